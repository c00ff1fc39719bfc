import assert from 'node:assert/strict';
import { test } from 'node:test';

import type { Scene } from '../src/protocol';
import { FilesPage, withYard } from './files_page';
import { eventually } from './studio';

const scout = `<root BTCPP_format="4">
  <include path="parts/Rest.xml"/>
  <BehaviorTree ID="Scout">
    <ReactiveSequence>
      <Script code="laps := 3"/><ff_Flee _skipIf="laps > 1"/>
      <ReactiveFallback>
        <ScriptCondition name="&lt;b>tired&lt;/b>" code="laps > 5"/>
        <SubTree ID="Rest" long="600"/>
        <ff_Stand/>
      </ReactiveFallback>
    </ReactiveSequence>
  </BehaviorTree>
</root>
`;

const rest = `<root BTCPP_format="4">
  <BehaviorTree ID="Rest"><Sequence><Wait seconds="{long}"/><ff_Say text="Up!"/></Sequence></BehaviorTree>
</root>
`;

await test('the inspector shows each node of the tree that runs, its subtrees and its blackboard', () =>
  withYard({ 'trees/Scout.xml': scout, 'trees/parts/Rest.xml': rest }, async (studio) => {
    const { page } = studio;
    const { npcs } = (await (await studio.ask('scene')).json()) as Scene;
    await studio.ask('control', { do: 'assign', npc: npcs[0].handle, machine: 'tree:Scout' });
    await page.getByRole('button', { name: /^Ada/ }).click();
    await page.getByRole('button', { name: 'Play', exact: true }).click();

    const tree = page.getByRole('region', { name: 'Tree', exact: true });
    const labels = () => tree.getByRole('listitem').evaluateAll((rows) => rows.map(({ ariaLabel }) => ariaLabel));
    const shows = (...expected: string[]) => eventually(async () => assert.deepEqual(await labels(), expected));
    const whole = [
      'ReactiveSequence: running',
      'Script: success',
      'ff_Flee: skipped',
      'ReactiveFallback: running',
      '<b>tired</b>: failure',
      'Rest: running',
      'ff_Stand: idle',
    ];
    await shows(...whole);
    await tree.getByRole('listitem', { name: 'ff_Flee' }).getByText('skip if laps > 1').waitFor();
    assert.match((await tree.getByRole('region', { name: 'Blackboard' }).textContent()) ?? '', /laps3/);

    await tree.getByRole('button', { name: 'Step into Rest' }).click();
    await shows('Sequence: running', 'Wait: running', 'ff_Say: idle');
    await tree.getByRole('listitem', { name: 'ff_Say' }).getByText('Up!').waitFor();
    await tree.getByRole('navigation').getByRole('button', { name: 'Scout' }).click();
    await shows(...whole);

    await tree.getByRole('button', { name: 'Step into Rest' }).click();
    await tree.getByRole('button', { name: 'Edit this tree' }).click();
    await new FilesPage(page).shows('parts/Rest');
  }));
