// What the inspector shows while nobody is selected.

import { Gamepad2, MousePointerClick } from 'lucide-react';

import { clock, figure } from '../../format';
import type { Frame } from '../../protocol';
import { Button, EmptyState, Section } from '../../shell/controls';
import { takeOver } from '../hero';
import { type Moment, nameOf } from '../moment';
import { NpcRow } from '../NpcRow';

const mostLines = 8;

function Lines({ title, moment, lines }: { title: string; moment: Moment; lines: Frame['speech'] }) {
  const latestFirst = lines.slice(-mostLines).reverse();
  return (
    lines.length > 0 && (
      <Section title={title}>
        <ol className="lines rows">
          {latestFirst.map(({ npc, tick, text }, index) => (
            <li key={index}>
              <NpcRow moment={moment} npc={npc}>
                <span className="number faint">{clock(tick, moment.scene.tickRate)}</span>
              </NpcRow>
              <p className="soft">{text}</p>
            </li>
          ))}
        </ol>
      </Section>
    )
  );
}

export function Overview({ moment }: { moment: Moment }) {
  const { scene, frame, crowd } = moment;
  const living = crowd.health.reduce((sum, health) => sum + Math.sign(health), 0);
  const failedCasts = frame.failedCasts.map((cast) => ({ ...cast, text: `${cast.text}.` }));
  const events = [...frame.incidents, ...failedCasts].sort((first, second) => first.tick - second.tick);
  return (
    <div className="inspector-body">
      <EmptyState icon={MousePointerClick} title="Select an NPC">
        <p>Click one on the map or in the list, to see what it does and why.</p>
        {scene.hero !== 0 && !scene.isRecording && frame.possessed === 0 && (
          <Button icon={Gamepad2} variant="outline" onClick={() => void takeOver(scene.hero)}>
            <span className="clipped">Take over {nameOf(moment, scene.hero)}</span>
          </Button>
        )}
      </EmptyState>
      <Section title="World">
        <dl className="facts">
          {frame.story !== null && (
            <>
              <dt>Story</dt>
              <dd>{frame.story}</dd>
            </>
          )}
          <dt>Alive</dt>
          <dd>
            {figure(living)} of {figure(frame.npcCount)}
          </dd>
          <dt>Map</dt>
          <dd>{scene.width === 0 ? 'none' : `${figure(scene.width)} × ${figure(scene.depth)} cells`}</dd>
          <dt>Ticks</dt>
          <dd>{figure(scene.tickRate)} a second</dd>
        </dl>
      </Section>
      <Lines title="Faults" moment={moment} lines={frame.faults} />
      <Lines title="Events" moment={moment} lines={events} />
      <Lines title="Speech" moment={moment} lines={frame.speech} />
    </div>
  );
}
