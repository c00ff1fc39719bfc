import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Locator } from 'playwright-core';

import { sentry, sentryFile, withSentry, type Editor } from './editor_page';
import { eventually } from './studio';

const withoutPlaces = (text: string) => text.replace(/ [xy]="-?\d+"/g, '');

async function boxOf(locator: Locator) {
  return (await locator.boundingBox()) ?? assert.fail('it is not shown');
}

async function liesWithin(inner: Locator, outer: Locator): Promise<boolean> {
  const [small, large] = [await boxOf(inner), await boxOf(outer)];
  const [left, top] = [small.x - large.x, small.y - large.y];
  return left > 0 && top > 0 && left + small.width < large.width && top + small.height < large.height;
}

/** `hover` waits until the view has come to rest. */
async function dragState(editor: Editor, name: string, target: () => Promise<{ x: number; y: number }>) {
  await editor.state(name).locator('strong').hover();
  const { x, y } = await target();
  await editor.page.mouse.down();
  await editor.page.mouse.move(x, y, { steps: 4 });
  await editor.page.mouse.up();
}

await test('a statechart is drawn by mouse and keys, with one history, and an NPC runs it with all its states lit', () =>
  withSentry(async (editor, studio) => {
    const { page } = editor;
    const choose = (name: string, label: string) =>
      editor.panel.getByRole('combobox', { name, exact: true }).selectOption({ label });
    const select = async (name: string) => {
      await editor.button('Fit to the view').click();
      await editor.state(name).locator('strong').click();
    };
    const add = async (key: string, name: string) => {
      await page.keyboard.press(key);
      await editor.enter('Name', name);
      await editor.graph.locator('strong', { hasText: name }).waitFor();
    };

    await dragState(editor, 'Roam', async () => {
      const { x, y } = await boxOf(editor.state('Wait'));
      return { x: x + 60, y: y + 60 };
    });
    await editor.state('Roam').getByRole('img', { name: 'Wait starts here' }).waitFor();
    await eventually(async () => assert.ok(await liesWithin(editor.state('Roam'), editor.state('Wait'))));
    await dragState(editor, 'Roam', async () => {
      const { x, y, width, height } = await boxOf(editor.graph);
      return { x: x + width / 2, y: y + height - 30 };
    });
    await editor.graph.getByRole('img', { name: 'Wait starts here' }).waitFor({ state: 'detached' });
    await editor.button('Undo').click();
    await editor.button('Undo').click();
    await editor.panel.getByText('Unsaved', { exact: true }).waitFor({ state: 'detached' });

    await select('Roam');
    await add('i', 'Legs');
    await add('i', 'Stand');
    await select('Legs');
    await add('i', 'Walk');
    await page.keyboard.press('s');
    await editor.state('Walk').getByRole('img', { name: 'Legs starts here' }).waitFor();
    await editor.panel.getByRole('textbox', { name: 'Lasting action' }).pressSequentially('WalkT');
    await editor.panel.getByRole('option', { name: /^WalkTo ?\(/ }).click();
    await editor.state('Walk').getByText('WalkTo(0, 0)').waitFor();
    await select('Walk');
    await add('h', 'Resume');
    await editor.panel.getByRole('checkbox', { name: 'Deep' }).click();
    await select('Roam');
    await page.keyboard.press('p');
    await add('i', 'Voice');

    await page.keyboard.press('Escape');
    await editor.button('Add a parameter').click();
    await editor.enter('Parameter 1 name', 'patience');
    await editor.panel.getByRole('textbox', { name: 'Parameter 1 default' }).click();
    await editor.retype('Parameter 1 default', '0.2');
    await editor.button('Add a variable').click();
    await editor.enter('Variable 1 name', 'naps');
    await choose('Add a transition', 'Resume');
    await editor.focusOn('Condition 1');
    await editor.button('Events, time and steps').click();
    await editor.panel.getByRole('textbox', { name: 'Transition 1 on' }).click();
    await editor.enter('Transition 1 on', 'alarm');
    await editor.button('Any state to Resume').getByText('alarm').waitFor();

    await select('Wait');
    await choose('Target 1 of transition 1', 'Stand');
    await editor.button('Events, time and steps').click();
    await choose('Target 2 of transition 1', 'Voice');
    await editor.panel.getByRole('textbox', { name: 'Transition 1 after' }).click();
    await editor.enter('Transition 1 after', 'patience');
    await editor.button('Set').click();
    await editor.enter('Transition 1 set 1 name', 'naps');
    await editor.panel.getByRole('textbox', { name: 'Transition 1 set 1 value' }).click();
    await editor.enter('Transition 1 set 1 value', 'naps + 1');
    await editor.button('Wait to Stand; Voice').getByText('patience').waitFor();

    await page.keyboard.press('l');
    await eventually(async () => assert.ok(await liesWithin(editor.state('Walk'), editor.state('Legs'))));
    await editor.button('Save').click();
    await editor.button('Choose an NPC…').click();
    assert.equal(
      withoutPlaces(studio.read(sentryFile)),
      `<Machine format="1">
  <Parameter name="patience" default="0.2"/>
  <Variable name="naps"/>
  <Transition to="Resume" on="alarm"/>
  <!-- It never sleeps. -->
  <State name="Wait">
    <Enter><Call>ff_Stand</Call></Enter>
    <Transition to="Stand; Voice" when="time_in_state > 1" after="patience">
      <Set name="naps" to="naps + 1"/>
    </Transition>
  </State>
  <Parallel name="Roam">
    <Execute><Call>ff_Wander(4)</Call></Execute>
    <State name="Legs" start="Walk">
      <History name="Resume" deep="true"/>
      <State name="Stand"/>
      <State name="Walk" do="WalkTo(0, 0)"/>
    </State>
    <State name="Voice"/>
  </Parallel>
</Machine>
`,
    );

    await editor.answer('Give Sentry to an NPC', 'Ada');
    await page.getByRole('button', { name: 'Enlarge the graph' }).click();
    const enlarged = page.getByRole('dialog', { name: 'States' });
    await enlarged.getByText('Any state').waitFor();
    await enlarged.getByRole('button', { name: 'Stand' }).click();
    await enlarged.getByRole('button', { name: 'Stand', pressed: true }).waitFor();
    await enlarged.getByRole('button', { name: 'Close' }).click();
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await eventually(async () => {
      const lit = await page.locator('.state-pill[aria-current=true]').allTextContents();
      assert.deepEqual(lit, ['Roam', 'Legs', 'Stand', 'Voice']);
    });
    await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
  }));

await test('small slips of the hand and odd spellings change nothing that they should not', () =>
  withSentry(async (editor, studio) => {
    const { page } = editor;
    const wrapped = sentry
      .replace('time_in_state > 1', 'time_in_state &gt; 1\n\t\tand ff_GetHealth > 0.5')
      .replaceAll('Roam', 'Run away');
    await editor.replaceText(wrapped);
    await editor.button('Wait to Run away').dblclick();
    await editor.enter('Condition 1', '0.75');
    await editor.saves(studio, wrapped.replace('0.5', '0.75'));

    const lua = editor.panel.getByRole('textbox', { name: 'Lua' });
    await editor.button('Lua').click();
    await editor.state('Run away').locator('strong').click();
    await lua.getByText('StateName').waitFor();

    await editor.state('Wait').locator('.react-flow__handle').click();
    await editor.join('Run away', 'Run away');
    await editor.enter('Condition 1', 'ff_Arrived');
    await lua.getByText('ff_Arrived').waitFor();
    assert.equal(await editor.button('Wait to Wait').count(), 0);

    await editor.button('Save').click();
    await editor.panel.getByText('Unsaved', { exact: true }).waitFor({ state: 'detached' });
    await editor.button('New machine').click();
    await editor.focusOn('Machine name');
    await page.keyboard.insertText('Errand');
    await page.getByRole('button', { name: 'Create' }).hover();
    await page.mouse.down();
    await page.mouse.up();
    await editor.says('Double-click to add a state');
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await editor.addState('Only', 200, 200);
    assert.equal(await editor.graph.locator('.state-card').count(), 1);

    await editor.button('Lua').click();
    await editor.drag('ff_Stand', 'stand', editor.phase('Only', 'Enter'));
    await lua.getByText('ff_Stand').waitFor();
    await studio.stop();
    await editor.says('The connection is lost');
    await editor.rename('Only', 'Alone');
    await editor.says('The Lua will be shown when the studio is back');
    assert.equal(await lua.count(), 0);
  }));

await test('a state includes a machine, which opens from it, and whose states are lit in the world', () =>
  withSentry(async (editor, studio) => {
    const { page } = editor;
    await editor.state('Wait').locator('strong').click();
    await editor.panel.getByRole('combobox', { name: 'Machine', exact: true }).selectOption('Patrol');
    await editor.state('Wait').getByText('Patrol').waitFor();
    await editor.button('Save').click();
    await editor.button('Choose an NPC…').click();
    assert.equal(studio.read(sentryFile), sentry.replace('y="0"', 'y="0" machine="Patrol"'));
    await editor.answer('Give Sentry to an NPC', 'Ada');
    await eventually(async () =>
      assert.deepEqual(await page.locator('.state-pill[aria-current=true]').allTextContents(), ['Wait', 'Patrol']),
    );
    await editor.show();
    await editor.button('Open Patrol').click();
    await editor.state('Refill').waitFor();
  }));
