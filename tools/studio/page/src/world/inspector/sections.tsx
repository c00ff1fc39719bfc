// The inspector's plain lists of facts.

import { Fragment } from 'react';

import { clock, counted, figure } from '../../format';
import type { Cell, Detail } from '../../protocol';
import { Meter, Section } from '../../shell/controls';
import { relationColours } from '../map/colours';
import { type Moment, nameOf } from '../moment';
import { NpcRow } from '../NpcRow';

interface Props {
  moment: Moment;
  detail: Detail;
}

const mostSeen = 12;
const longestWithoutTip = 16;
const indent = 10;

const variableColours = new Map([
  ['hp', 'var(--success)'],
  ['mana', 'var(--accent)'],
  ['energy', 'var(--warning)'],
]);

/** Their maximum is only a limit, and so a bar would say nothing. */
const traits = ['level', 'power', 'defense', 'live', 'kill'];

const cellText = ({ x, z }: Cell) => `${x}, ${z}`;

export function Attributes({ detail: { variables } }: { detail: Detail }) {
  const held = variables.filter(({ max }) => max > 0);
  const pools = held.filter(({ name }) => !traits.includes(name));
  return (
    <section className="section attributes" aria-label="Attributes">
      {pools.map(({ name, value, max }) => (
        <div key={name} data-tip={`${name}: ${figure(value)} of ${figure(max)}`}>
          <span className="clipped faint">{name}</span>
          <span className="number">{figure(value)}</span>
          <Meter share={value / max} colour={variableColours.get(name) ?? 'var(--text-soft)'} />
        </div>
      ))}
      <p>
        {held
          .filter(({ name }) => traits.includes(name))
          .map(({ name, value }) => (
            <span key={name} className="number">
              <span className="faint">{name}</span> {figure(value)}
            </span>
          ))}
      </p>
    </section>
  );
}

function taskText(moment: Moment, { task }: Detail): string {
  if (!task) {
    return 'none';
  }
  const aim = task.target === 0 ? task.places.length > 0 && `next ${cellText(task.next)}` : nameOf(moment, task.target);
  const time = task.secondsLeft !== null && `${figure(Math.ceil(task.secondsLeft))} s left`;
  return [task.kind, task.places.length > 1 && counted(task.places.length, 'place'), aim, time]
    .filter(Boolean)
    .join(' · ');
}

function pathText({ movement, path, wayPoints }: Detail): string {
  const [left, noun] = wayPoints.length > 0 ? [wayPoints, 'way-point'] : [path, 'step'];
  const end = left.at(-1);
  const goal = end && cellText({ x: Math.floor(end.x), z: Math.floor(end.z) });
  return goal ? `${movement} · ${counted(left.length, noun)} to ${goal}` : movement;
}

export function Doing({ moment, detail }: Props) {
  const { target, casting, claim } = detail;
  const failure = moment.frame.failedCasts.findLast(({ npc }) => npc === detail.handle);
  return (
    <Section title="Doing">
      <dl className="facts">
        <dt>Task</dt>
        <dd>{taskText(moment, detail)}</dd>
        <dt>Path</dt>
        <dd>{pathText(detail)}</dd>
        <dt>Target</dt>
        <dd>
          {target === 0 ? 'none' : nameOf(moment, target)}
          {casting !== null && ` · casting ${casting}`}
        </dd>
        {failure && (
          <>
            <dt>Cast</dt>
            <dd className="warning">
              {failure.text} <span className="faint">at {clock(failure.tick, moment.scene.tickRate)}</span>
            </dd>
          </>
        )}
        {claim && (
          <>
            <dt>Holds</dt>
            <dd>
              {claim.object}, slot {claim.slot} · {claim.arrived ? 'is there' : 'is not there yet'}
            </dd>
          </>
        )}
      </dl>
    </Section>
  );
}

function Fields({ fields }: { fields: Detail['fields'] }) {
  return (
    <dl className="facts fields">
      {fields.map(({ name, text }, index) => (
        <Fragment key={index}>
          <dt className="clipped">{name}</dt>
          <dd className="clipped" data-tip={text.length > longestWithoutTip ? text : undefined}>
            {text}
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

/** Nothing, if it would only repeat the state that the graph shows. */
export function Activity({ detail: { active } }: { detail: Detail }) {
  if (active.length <= 1) {
    return null;
  }
  return (
    <Section title="Active now">
      {active.map(({ name, kind, depth }, index) => (
        <p key={index} className="clipped" style={{ paddingLeft: depth * indent }}>
          {name} {kind !== name && <span className="faint">{kind}</span>}
        </p>
      ))}
    </Section>
  );
}

export function Statuses({ detail: { statuses } }: { detail: Detail }) {
  if (statuses.length === 0) {
    return null;
  }
  return (
    <Section title="Statuses and cooldowns">
      <Fields fields={statuses} />
    </Section>
  );
}

export function Memory({ detail: { fields } }: { detail: Detail }) {
  if (fields.length === 0) {
    return null;
  }
  return (
    <Section title="Memory">
      <Fields fields={fields} />
    </Section>
  );
}

export function Seen({ moment, detail: { seen, sight, fieldOfView } }: Props) {
  const reach = `${counted(sight, 'cell')}, ${fieldOfView < 360 ? `${figure(fieldOfView)}°` : 'all round'}`;
  return (
    <Section title="In sight" aside={<span className="faint">{reach}</span>}>
      {seen.length === 0 && <p className="hint">Nobody.</p>}
      <div className="rows">
        {seen.slice(0, mostSeen).map(({ npc, relation }) => (
          <NpcRow key={npc} moment={moment} npc={npc}>
            <span className="badge" style={{ color: relationColours[relation] }}>
              {relation}
            </span>
          </NpcRow>
        ))}
      </div>
      {seen.length > mostSeen && <p className="hint">And {figure(seen.length - mostSeen)} more.</p>}
    </Section>
  );
}
