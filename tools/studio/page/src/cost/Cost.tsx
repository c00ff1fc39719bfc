import './cost.css';

import { Gauge, Play } from 'lucide-react';

import { counted, duration, figure, memory } from '../format';
import type { Frame } from '../protocol';
import { Button, EmptyState, Meter } from '../shell/controls';
import { useStore } from '../store';
import { send } from '../world/commands';
import { shown } from '../world/feed';
import { Swatch } from '../world/Swatch';
import { byKind, type Row, rowsOf } from './figures';
import { trends } from './trends';

const kindColours = new Map([
  ['plugin', '#7c9cff'],
  ['machine', '#55d19a'],
  ['tree', '#5fd0e0'],
  ['lua', '#f2b955'],
  ['luajit', '#ff8f6b'],
  ['csharp', '#c792f2'],
]);

const colourOf = (kind: string) => kindColours.get(kind) ?? '#a6aebd';
const timeText = (ns: number | null) => (ns === null ? '–' : duration(ns));

function Kinds({ kinds }: { kinds: Row[] }) {
  const pluginNs = kinds.find(({ kind }) => kind === 'plugin')?.thinkNs;
  return kinds.map((row) => (
    <div key={row.kind} className="cost-card">
      <h3 className="caption">
        <Swatch colour={colourOf(row.kind)} /> {row.kind}
      </h3>
      <p className="number">
        <strong>{timeText(row.thinkNs)}</strong> a decision
      </p>
      <p className="faint">
        {counted(row.npcs, 'NPC')}
        {row.kind !== 'plugin' && pluginNs && row.thinkNs ? ` · ${figure(row.thinkNs / pluginNs)}× the plugins` : ''}
      </p>
    </div>
  ));
}

/** From zero to its own highest. */
function Trend({ samples, colour }: { samples: number[]; colour: string }) {
  const highest = Math.max(...samples, 1);
  const points = samples.map((ns, index) => `${index},${1 - ns / highest}`);
  return (
    <svg className="trend" viewBox={`0 0 ${Math.max(samples.length - 1, 1)} 1`} preserveAspectRatio="none" aria-hidden>
      <polyline points={points.join(' ')} stroke={colour} />
    </svg>
  );
}

function Behaviours({ rows }: { rows: Row[] }) {
  const samples = useStore(trends);
  const costliest = Math.max(...rows.map(({ thinkNs }) => thinkNs ?? 0));
  return (
    <table className="cost-table" aria-label="Behaviours">
      <thead className="caption">
        <tr>
          <th className="name">Behaviour</th>
          <th className="kind">Kind</th>
          <th className="amount">NPCs</th>
          <th className="amount">Decision</th>
          <th />
          <th className="history">Lately</th>
          <th className="amount" title="The decision, with filling the senses and checking the intent">
            Whole think
          </th>
          <th className="amount">Memory each</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            <th className="clipped">{row.name}</th>
            <td>
              <span className="badge" style={{ color: colourOf(row.kind) }}>
                {row.kind}
              </span>
            </td>
            <td className="amount soft">{figure(row.npcs)}</td>
            <td className="amount">{timeText(row.thinkNs)}</td>
            <td>
              <Meter share={(row.thinkNs ?? 0) / costliest} colour={colourOf(row.kind)} />
            </td>
            <td>
              <Trend samples={samples.get(row.name) ?? []} colour={colourOf(row.kind)} />
            </td>
            <td className="amount">{timeText(row.wholeThinkNs)}</td>
            <td className="amount soft">{memory(row.bytesPerNpc)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Phases({ phases, tickMs }: { phases: Frame['phases']; tickMs: number }) {
  return (
    <table className="cost-table" aria-label="Phases">
      <thead className="caption">
        <tr>
          <th className="name">Phase of the tick</th>
          <th className="kind" />
          <th className="amount">Share</th>
          <th className="amount">Time</th>
          <th />
        </tr>
      </thead>
      <tbody>
        {phases.map(({ name, ms }) => (
          <tr key={name}>
            <th colSpan={2}>{name}</th>
            <td className="amount soft">{Math.round((100 * ms) / tickMs)}%</td>
            <td className="amount">{duration(1e6 * ms)}</td>
            <td>
              <Meter share={ms / tickMs} colour="var(--text-faint)" />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Cost() {
  const moment = useStore(shown);
  const tickMs = moment?.frame.phases.reduce((sum, { ms }) => sum + ms, 0);
  if (!moment || !tickMs) {
    return (
      <EmptyState icon={Gauge} title="Nothing is measured yet">
        <p>Behaviours are timed while the world plays.</p>
        <Button icon={Play} variant="primary" onClick={() => void send({ do: 'play' })}>
          Play
        </Button>
      </EmptyState>
    );
  }
  const { scene, frame } = moment;
  const rows = rowsOf(scene, frame.costs);
  return (
    <div className="cost">
      <header>
        <h2>Cost per NPC</h2>
        <p className="faint">Timed in this world, over the last second of play.</p>
      </header>
      <div className="cost-cards">
        <div className="cost-card">
          <h3 className="caption">Whole tick</h3>
          <p className="number">
            <strong>{duration(1e6 * tickMs)}</strong> for {counted(frame.npcCount, 'NPC')}
          </p>
          <p className="faint">
            {figure((tickMs * scene.tickRate) / 10)}% of the time, at {scene.tickRate} ticks a second
          </p>
        </div>
        <Kinds kinds={byKind(rows)} />
      </div>
      <Behaviours rows={rows} />
      <Phases phases={frame.phases} tickMs={tickMs} />
      <p className="hint">
        A behaviour with few NPCs looks more expensive than it is: they alone pay for its calls, its interpreter
        and its caches gone cold between ticks. <code>ebertan bench SCENARIO</code> gives steadier figures.
      </p>
    </div>
  );
}
