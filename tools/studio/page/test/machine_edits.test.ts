import { ChangeSet, Text } from '@codemirror/state';
import assert from 'node:assert/strict';
import { test } from 'node:test';

import {
  addCall,
  addCondition,
  addSet,
  addState,
  addTransition,
  confineStart,
  deletePart,
  emptyMachine,
  freeStateName,
  moveInto,
  placeStates,
  renameState,
  renameValue,
  reorder,
  setCall,
  setParallel,
  setProperty,
  startAt,
  type Edit,
} from '../src/editor/text/edits';
import { arrowsOf } from '../src/editor/canvas/arrows';
import { wordsOf } from '../src/editor/library/words';
import { culpritOf, type ListedPart } from '../src/editor/text/parts';
import { phases, readGraph, readMachine, startsOf, wholeMachine, type Machine } from '../src/graph/machine';

const sentry = `<?xml version="1.0"?>
<!-- A sentry -->
<machine format='1' START='Wait'>
\t<!-- At its post -->
\t<State name='Wait'   x="10" y="20">
\t\t<Enter>
\t\t\t<Call>ff_Stand</Call> <!-- first -->
\t\t\t<!-- second -->
\t\t\t<Call>ff_Say("Wait") <!-- within --></Call>
\t\t</Enter>
\t\t<Transition to="Chase" when="hp &lt; 5 or ff_WasHit"/>
\t</State>

\t<State name="Chase"><Exit><Call>ff_Flee</Call></Exit><Transition to="Wait"/></State>
</machine>
`;

const firstTransition: ListedPart = { state: 0, list: 'Transition', index: 0 };

function read(text: string): Machine {
  return readMachine(text) ?? assert.fail(`this is no machine:\n${text}`);
}

function edited(text: string, ...edits: Edit[]): string {
  const applied = (before: string, edit: Edit) =>
    ChangeSet.of(edit(read(before)), before.length)
      .apply(Text.of(before.split('\n')))
      .toString();
  return edits.reduce(applied, text);
}

const startOf = (text: string) => startsOf(read(text), read(text).whole).at(0)?.name;

const commentsOf = (text: string) => text.match(/<!--.*?-->/g)?.sort();

await test('a machine drawn from nothing is laid out as a person would write it', () => {
  const text = edited(
    emptyMachine,
    addState('Wait', { x: 0, y: 10.4 }),
    addState('Run', { x: 300, y: 0 }),
    addTransition(0, 'Run'),
    addCall({ state: 0, list: 'Exit' }, 'ff_Say("Go")'),
    addCall({ state: 0, list: 'Enter' }, 'ff_Stand'),
    addCondition(firstTransition, 'hp > 0'),
  );
  const expected = `<?xml version="1.0" encoding="UTF-8"?>
<Machine format="1">
  <State name="Wait" x="0" y="10">
    <Enter>
      <Call>ff_Stand</Call>
    </Enter>
    <Exit>
      <Call>ff_Say("Go")</Call>
    </Exit>
    <Transition to="Run" when="hp > 0"/>
  </State>
  <State name="Run" x="300" y="0"/>
</Machine>
`;
  assert.equal(text, expected);
});

await test('moving a state changes its numbers and nothing else', () => {
  assert.equal(edited(sentry, placeStates([{ x: 70, y: 20 }, null])), sentry.replace('x="10"', 'x="70"'));
});

await test('a new name is followed by the transitions and the start, but not by speech', () => {
  const expected = sentry.replaceAll("'Wait'", "'Rest'").replace('to="Wait"', 'to="Rest"');
  assert.equal(edited(sentry, renameState(0, 'Rest')), expected);
});

await test('a deleted state takes the transitions into it and the start along, and leaves its comments', () => {
  const text = edited(sentry, deletePart({ state: 0 }));
  assert.doesNotMatch(text, /Wait|START/);
  assert.deepEqual(commentsOf(text), commentsOf(sentry));
  assert.equal(startOf(text), 'Chase');
});

await test('calls change places with their comments', () => {
  const text = edited(sentry, reorder({ state: 0, list: 'Enter', index: 0 }, 1));
  assert.match(text, /<Enter>\s+<!-- second -->\s+<Call>ff_Say.*\n\t{3}<Call>ff_Stand<\/Call> <!-- first -->\n/);
});

await test('a further condition narrows the whole of the one before', () => {
  const { when } = read(edited(sentry, addCondition(firstTransition, 'ff_Arrived'))).states[0].transitions[0];
  assert.equal(when, '(hp < 5 or ff_WasHit) and ff_Arrived');
});

await test('names and speech stay text', () => {
  for (const odd of [`"/><State name="x`, `it's`, '<!-- no', 'a ]]> b', '&amp; & &#65;', 'two\nlines', '$& Žofie 🐺']) {
    const text = edited(
      sentry,
      renameState(0, odd),
      addState(`${odd}2`, { x: 0, y: 0 }),
      addCall({ state: 2, list: 'Execute' }, odd),
      setProperty(firstTransition, 'when', odd),
    );
    const { states } = read(text);
    const names = states.map(({ name }) => name);
    assert.deepEqual(names, [odd, 'Chase', `${odd}2`]);
    assert.deepEqual(
      [startOf(text), states[0].transitions[0].when, states[1].transitions[0].to, states[2].steps.Execute[0].text],
      [odd, odd, odd, odd],
    );
    assert.doesNotMatch(text, /]]>|<!-- no/);
  }
});

await test('no run of edits loses a comment or breaks the XML', () => {
  let seed = 1;
  const below = (count: number) => (seed = (seed * 48271) % 2147483647) % count;
  const oneOf = <Item>(items: readonly Item[]) => items[below(items.length)];
  for (let run = 0; run < 60; ++run) {
    let text = sentry;
    for (let step = 0; step < 25; ++step) {
      const state = below(4);
      const call = { state, list: oneOf(phases), index: below(2) };
      const transition = { state, list: 'Transition' as const, index: below(2) };
      const edit = oneOf([
        addState(`New${step}`, { x: step, y: run }),
        renameState(state, `Named${step}`),
        startAt(state),
        addState(`Inner${step}`, { x: 0, y: 0 }, state, oneOf(['State', 'History'] as const)),
        moveInto(state, below(5) - 1),
        setParallel(state, below(2) === 0),
        addSet(oneOf([call, transition]), 'naps', '1'),
        addCall({ state: state, list: call.list }, 'ff_Flee'),
        setCall(call, oneOf(['', 'ff_Say("<")'])),
        addTransition(state, oneOf(['Wait', 'Chase'])),
        setProperty(transition, 'when', oneOf(['', 'hp < 1'])),
        reorder(oneOf([call, transition]), oneOf([-1, 1] as const)),
        deletePart(oneOf([call, transition, { state }])),
      ]);
      text = edited(text, edit);
      assert.deepEqual(commentsOf(read(text).text), commentsOf(sentry), text);
    }
  }
});

await test('a message finds its culprit, even among several on one line', () => {
  const machine = read(sentry);
  assert.deepEqual(culpritOf(machine, 11, 'the condition does not parse'), firstTransition);
  assert.deepEqual(culpritOf(machine, 14, 'unknown function "ff_Flee"'), { state: 1, list: 'Exit', index: 0 });
  assert.deepEqual(culpritOf(machine, 14, 'the state "Chase" cannot be reached'), { state: 1 });
  assert.equal(culpritOf(machine, 3, 'the machine has no states'), null);
});

const asTyped = `<Machine xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:noNamespaceSchemaLocation="file:///an%20odd/ebertan.xsd">
  <STATE Name=" Čekej " X="12,5" Y="−1,5e2"><enter><Call>ff_Say("R & D")</CALL></Enter>
    <Transition to="Run" when="hp < 5"></transition ></state>
  <State name="Run" x="+7" y=""><Exit><call><![CDATA[ff_Say("</Call>")]]></Call></EXIT></State>
</machine>
`;

await test('a machine is read in every spelling that the loader takes', () => {
  const [wait, run] = read(asTyped).states;
  assert.deepEqual([wait.name, wait.place, run.place], ['Čekej', { x: 12.5, y: -150 }, null]);
  assert.deepEqual([wait.steps.Enter[0].text, run.steps.Exit[0].text], ['ff_Say("R & D")', 'ff_Say("</Call>")']);
  assert.deepEqual([wait.transitions[0].to, wait.transitions[0].when], ['Run', 'hp < 5']);
});

await test('an edit leaves the schema and all other spellings as they were typed', () => {
  const expected = asTyped.replace('.xsd"', '.xsd" start="Run"').replace('ff_Say("R & D")', 'ff_Stand');
  assert.equal(edited(asTyped, startAt(1), setCall({ state: 0, list: 'Enter', index: 0 }, 'ff_Stand')), expected);
});

await test('a text that is not a whole machine is not read', () => {
  for (const text of ['', '<Machine>', '<Machine><State></Machine>', '<Machine a=1/>', '<Scenario/>']) {
    assert.equal(readMachine(text), null, text);
  }
});

const chart = `<Machine start="Walk">
  <Parameter name="leash" default="12"/>
  <Variable name="alarms" start="if(in_state('Calm'), 0, 1)"/>
  <Transition to="Calm" on="peace"/>
  <State name="Calm" start="Walk">
    <Enter><Call>ff_Stand</Call><Set name="alarms" to="0"/><Call>ff_Say("in_state('Calm')")</Call></Enter>
    <Exit><Set name="alarms" to="1"/><Call>ff_Flee</Call></Exit>
    <History name="State4" start="Walk"/>
    <State name="Walk"><Transition to="Legs; Arms" after="2"/></State>
    <Transition to="Fight" on="alarm" when="hp > 5"><Set name="alarms" to="alarms + 1"/></Transition>
    <Transition to="Fight" when="ff_WasHit"/>
    <Transition to="Walk"/>
    <Transition to="Errand.Go" after="9"/>
  </State>
  <Parallel name="Fight">
    <State name="Legs"><Transition to="Calm" when="not IN_STATE( 'Calm' ) and in_state('Errand.Go')"/></State>
    <State name="Arms" tree="Duel"><Transition to="State4"/></State>
  </Parallel>
  <State name="Errand" machine="Courier"><With name="leash" to="leash"/></State>
</Machine>
`;

const [calm, walk, fight, legs, errand] = [0, 2, 3, 4, 6];

await test('a statechart is read at every depth, with an arrow for each transition', () => {
  const machine = read(chart);
  assert.deepEqual(
    machine.states.map(({ name, parent }) => `${parent?.name}/${name}`),
    ['/Calm', 'Calm/State4', 'Calm/Walk', '/Fight', 'Fight/Legs', 'Fight/Arms', '/Errand'],
  );
  assert.equal(startOf(chart), 'Walk');
  assert.equal(freeStateName(machine), 'State7');
  assert.deepEqual(
    arrowsOf(machine).map(({ source, targets, isListed }) => [
      source.name,
      targets.map(({ name }) => name).join(),
      isListed,
    ]),
    [
      ['', 'Calm', true],
      ['Calm', 'Fight', false],
      ['Calm', 'Fight', false],
      ['Calm', 'Walk', true],
      ['Calm', 'Errand', false],
      ['Walk', 'Legs,Arms', false],
      ['Legs', 'Calm', false],
      ['Arms', 'State4', false],
    ],
  );
  assert.deepEqual(culpritOf(machine, 9, 'the state "Walk" calls no function'), { state: walk });
  assert.deepEqual(culpritOf(machine, 3, 'the start'), { state: wholeMachine, list: 'Variable', index: 0 });
  assert.deepEqual(culpritOf(machine, 10, '<Set> cannot set "alarms"'), { ...firstTransition, step: 0 });
});

await test('the graph of a running machine has the states of one that it includes', () => {
  const graph = readGraph(chart, ['Calm', 'Errand', 'Errand.Go']);
  assert.deepEqual(graph?.states.at(-1), { name: 'Errand.Go', parent: 'Errand' });
  assert.deepEqual(graph.transitions[0], { from: null, to: 'Calm', label: 'on peace' });
  assert.deepEqual(graph.transitions[4], { from: 'Calm', to: 'Errand.Go', label: 'after 9' });
});

await test('a new name is followed at any depth, by in_state, and by the states of an included machine', () => {
  const rested = chart.replace(/(?<!Say\("in_state\(')Calm/g, 'Rest');
  assert.equal(edited(chart, renameState(calm, 'Rest')), rested);
  assert.equal(edited(chart, renameState(legs, 'Feet')), chart.replaceAll('Legs', 'Feet'));
  assert.equal(edited(chart, renameState(errand, 'Post')), chart.replaceAll('Errand', 'Post'));
  assert.equal(edited(chart, renameState(calm, "it's"), renameState(calm, 'Calm')), chart);
});

await test('the new name of a variable is followed by expressions and sets, and by nothing that only looks like it', () => {
  const before = `<Machine><Variable name="post"/><State name="post" do="WalkTo(Post)"><With name="post" to="post"/>
    <Transition to="post" when="senses.post &gt; post(1) or post"><Set name="post" to="'post'..post"/></Transition>
  </State></Machine>`;
  const after = `<Machine><Variable name="home"/><State name="post" do="WalkTo(home)"><With name="post" to="home"/>
    <Transition to="post" when="senses.post &gt; post(1) or home"><Set name="home" to="'post'..home"/></Transition>
  </State></Machine>`;
  assert.equal(edited(before, renameValue({ state: wholeMachine, list: 'Variable', index: 0 }, 'home')), after);
});

await test('a deleted state takes along the transitions into its inner states, from any depth', () => {
  assert.doesNotMatch(edited(chart, deletePart({ state: fight })), /Fight|Legs|Arms/);
  assert.match(edited(chart, deletePart({ state: legs })), /<Transition to="Arms" after="2"/);
  assert.doesNotMatch(edited(chart, deletePart({ state: walk })), /Walk/);
  const text = edited(chart, deletePart({ state: calm }));
  assert.doesNotMatch(text, /<Transition|Walk/);
  assert.match(text, /<Parameter.*<Variable.*"Legs".*"Arms".*<With/s);
});

await test('edits of steps and transitions keep all else, and its order', () => {
  assert.match(edited(chart, reorder({ state: 0, list: 'Enter', index: 0 }, 1)), /<Enter><Set [^>]*><Call>ff_Stand/);
  assert.equal(
    edited(chart, deletePart({ state: 0, list: 'Exit', index: 1 })),
    chart.replace('<Call>ff_Flee</Call>', ''),
  );
  assert.equal(
    edited(chart, deletePart({ ...firstTransition, step: 0 })),
    chart.replace('<Set name="alarms" to="alarms + 1"/>', ''),
  );
  assert.equal(edited(chart, setProperty(firstTransition, 'when', 'hp > 6')), chart.replace('hp > 5', 'hp > 6'));
  assert.match(edited(chart, reorder(firstTransition, 1)), /ff_WasHit"\/>\s+<Transition.*hp > 5"><Set.*<\/Transition>/);
  const grown = edited(chart, addTransition(0, 'Fight'), addState('New', { x: 0, y: 0 }));
  assert.equal(grown.replace(/ *(<Transition to="Fight"\/>|<State name="New".*)\n/g, ''), chart);
});

await test('a state moves in and out with its comments, indented to fit, and the machine still starts in it', () => {
  const apart = `<Machine>
  <!-- At its post -->
  <State name="Wait">
    <Transition to="Run" when="ff_WasHit
                               or hp &lt; 5"/>
  </State> <!-- always -->
  <State name="Run"/>
</Machine>`;
  const within = `<Machine start="Wait">
  <State name="Run">
    <!-- At its post -->
    <State name="Wait">
      <Transition to="Run" when="ff_WasHit
                                 or hp &lt; 5"/>
    </State> <!-- always -->
  </State>
</Machine>`;
  assert.equal(edited(apart, moveInto(0, 1)), within);
  const lines = apart.split('\n');
  assert.equal(
    edited(within, startAt(1), moveInto(1, wholeMachine)),
    ['<Machine start="Wait">', '  <State name="Run">', '  </State>', ...lines.slice(1, 6), '</Machine>'].join('\n'),
  );
  assert.equal(edited(within, moveInto(0, 1)), within);
  assert.match(
    edited(chart, confineStart(1, fight), moveInto(1, fight)),
    /<History name="State4"\/>\n {2}<\/Parallel>/,
  );
  assert.equal(edited(chart, moveInto(walk, errand), moveInto(1, wholeMachine)), chart);
});

await test('a state is made parallel by its tags alone', () => {
  assert.equal(edited(chart, setParallel(fight, false)), chart.replaceAll('Parallel', 'State'));
  assert.equal(edited(chart, setParallel(fight, false), setParallel(fight, true)), chart);
  assert.match(edited(chart, setParallel(calm, true)), /<Parallel name="Calm">/);
});

await test('an edit of a value changes only the letters that differ, however the others are spelt', () => {
  const spelt = (when: string, call: string) =>
    `<Machine><State name="A"><Enter><Call>${call}</Call></Enter><Transition to="A" when="${when}"/></State></Machine>`;
  const when = ' hp &gt; 5\n\t\tor &#109;ana < 2 ';
  const call = '\n\tff_Say(1, <!-- why -->\n\t<![CDATA["<a"]]>)\n';
  const firstCall: ListedPart = { state: 0, list: 'Enter', index: 0 };
  const cases: [Edit, string][] = [
    [setProperty(firstTransition, 'when', 'hp > 6\n\t\tor mana < 3'), spelt(' hp &gt; 6\n\t\tor &#109;ana < 3 ', call)],
    [addCondition(firstTransition, 'x < 1'), spelt(' (hp &gt; 5\n\t\tor &#109;ana < 2) and x &lt; 1 ', call)],
    [setCall(firstCall, 'ff_Say(2, \n\t"<a<")'), spelt(when, call.replace('1', '2').replace('<a', '<a<'))],
  ];
  for (const [edit, expected] of cases) {
    assert.equal(edited(spelt(when, call), edit), expected);
  }
  const joined = edited(spelt('a & b', ''), setProperty(firstTransition, 'when', 'a &lt; b'));
  assert.equal(read(joined).states[0].transitions[0].when, 'a &lt; b');
});

await test('a function that takes an NPC is offered', () => {
  const offered = (['query', 'command'] as const).map((kind) => ({
    name: kind,
    kind,
    help: '',
    library: 'game',
    result: 'boolean',
    parameters: [{ name: 'who', type: 'npc', help: '' }],
  }));
  const lists = { machines: [], trees: [], behaviours: [], nodes: [], senses: [], variables: [], actions: [] };
  const project = { title: '', folder: '', functions: offered, ...lists };
  assert.deepEqual(
    wordsOf(project).flatMap(({ source, kind, text }) => (source === 'game' ? `${kind} ${text}` : [])),
    ['action command(senses.target)', 'condition query(senses.target)'],
  );
});
