// An NPC's state, lit up in its behaviour's graph, where breakpoints are set too.

import { Pencil } from 'lucide-react';
import { useMemo, useState } from 'react';

import { type Graph, readGraph } from '../../graph/machine';
import { StateGraph } from '../../graph/StateGraph';
import type { Detail, Scene } from '../../protocol';
import { Button, Section, Segmented } from '../../shell/controls';
import { editMachine } from '../../shell/navigation';
import { LiveTree } from '../../tree/live/LiveTree';
import { toggleBreakpoint } from '../commands';
import { behaviourAt, type Moment } from '../moment';
import { MachinePicker } from './MachinePicker';
import { useSource } from './useSource';

type Running = Scene['behaviours'][number];

const ringRadius = 200;
const scopes = ['this NPC', 'any'] as const;

/** The states stand in a ring, where they stay as more transitions are seen. */
function seenGraph({ states }: Running, { graph }: Detail): Graph {
  const inRing = (name: string, index: number) => {
    const angle = (2 * Math.PI * index) / states.length;
    return { name, x: -ringRadius * Math.cos(angle), y: -ringRadius * Math.sin(angle) };
  };
  return { states: states.map(inRing), transitions: graph.map(({ from, to }) => ({ from, to })) };
}

function LiveGraph({ moment, detail, behaviour }: { moment: Moment; detail: Detail; behaviour: Running }) {
  const [scope, setScope] = useState<(typeof scopes)[number]>('this NPC');
  const source = useSource(detail);
  const text = source.at(0)?.text;
  const isMachine = behaviour.kind === 'machine';
  const { states } = behaviour;
  const written = useMemo(() => (isMachine && text ? readGraph(text, states) : null), [isMachine, text, states]);
  const graph = written ?? seenGraph(behaviour, detail);
  const active = detail.active.map(({ name }) => name);
  const holding = moment.frame.breakpoints.filter(
    (breakpoint) => breakpoint.behaviour === behaviour.name && [0, detail.handle].includes(breakpoint.npc),
  );
  const toggle = (state: string) =>
    toggleBreakpoint(
      holding.find((breakpoint) => breakpoint.state === state) ?? {
        behaviour: behaviour.name,
        state,
        npc: scope === 'any' ? 0 : detail.handle,
      },
    );
  return (
    <>
      {!isMachine && <LiveTree key={detail.handle} detail={detail} source={source} showsBlackboard />}
      <div className="live-graph">
        <StateGraph
          {...graph}
          current={active.length > 0 ? detail.state : null}
          active={isMachine ? active : undefined}
          marked={holding.map(({ state }) => state)}
          onPick={toggle}
        />
        {graph.transitions.length === 0 && graph.states.length > 1 && <p className="hint">Arrows appear in play</p>}
      </div>
      <div className="graph-foot faint">
        Click a state to pause on it, for
        <Segmented label="A breakpoint holds for" choices={scopes} value={scope} onChange={setScope} />
      </div>
      {isMachine && <LiveTree key={detail.handle} detail={detail} source={source} showsBlackboard={false} />}
    </>
  );
}

export function Behaviour({ moment, detail, index }: { moment: Moment; detail: Detail; index: number }) {
  const behaviour = behaviourAt(moment, index);
  const path = behaviour?.machine;
  const aside = (
    <div className="behaviour-name">
      <span className="clipped">{behaviour?.name ?? 'none'}</span>
      {behaviour && <span className="badge">{behaviour.kind}</span>}
      {path && <Button icon={Pencil} tip="Edit this machine" onClick={() => editMachine(path)} />}
      {!moment.scene.isRecording && <MachinePicker npc={detail.handle} name={moment.scene.npcs[index].name} />}
    </div>
  );
  return (
    <Section title="Behaviour" aside={aside}>
      {behaviour && <LiveGraph moment={moment} detail={detail} behaviour={behaviour} />}
    </Section>
  );
}
