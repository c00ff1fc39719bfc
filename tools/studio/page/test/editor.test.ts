import assert from 'node:assert/strict';
import { test } from 'node:test';

import type { Scene } from '../src/protocol';
import { readFrame } from '../src/world/moment';
import { sentry, sentryFile, withSentry } from './editor_page';
import { eventually, type Studio } from './studio';

async function whereAdaIs(studio: Studio) {
  const { behaviours, npcs } = (await (await studio.ask('scene')).json()) as Scene;
  const { crowd } = readFrame(await (await studio.ask('frame?after=0&npc=0')).arrayBuffer());
  const { name, states } = behaviours[npcs[0].behaviour];
  return { machine: name, state: states[crowd.state[0]], x: Math.floor(crowd.x[0]), z: Math.floor(crowd.z[0]) };
}

await test('a machine is drawn by mouse, fixed, saved and followed by an NPC', () =>
  withSentry(async (editor, studio) => {
    const { page } = editor;
    const rest = '<b>Rest</b> & "sit"';
    await editor.button('New machine').click();
    await editor.enter('Machine name', 'Errand');
    await editor.message(/has no states/).waitFor();

    await editor.addState('Walk', 200, 200);
    await editor.addState(rest, 700, 380);
    await editor.message(/warning.*cannot be reached from "Walk"/).waitFor();
    await editor.message(/warning.*"Walk" calls no function/).click();
    await editor.state('Walk').and(page.locator('[aria-current=true]')).waitFor();
    await editor.xml.locator('.marked-line', { hasText: 'name="Walk"' }).waitFor();

    await editor.drag('ff_GoTo', 'walks place', editor.phase('Walk', 'Enter'));
    await editor.retype('Enter call 1', 'ff_GoTwo(9, 5)');
    await editor.drag('ff_Stand', 'stand', editor.phase(rest, 'Execute'));
    const arrow = await editor.join('Walk', rest);
    await editor.enter('Condition 1', 'time_in_state >');
    await editor.message(/the condition does not parse/).waitFor();
    await page.keyboard.press('ControlOrMeta+z');
    await arrow.getByText('always').waitFor();
    await editor.drag('senses.movement', 'progress move', arrow);
    await arrow.getByText("senses.movement = 'no_path'").waitFor();
    await page.keyboard.press('ControlOrMeta+z');
    await arrow.getByText('always').waitFor();
    await editor.drag('ff_Arrived', 'arrived', arrow);

    await editor.message(/unknown function "ff_GoTwo"; did you mean "ff_GoTo"/).click();
    await page.keyboard.press('F2');
    await editor.retype('Enter call 1', 'ff_GoTo(9, 5)');
    await editor.says('No errors or warnings');

    await editor.button('Save').click();
    await editor.button('Choose an NPC…').click();
    await editor.answer('Give Errand to an NPC', 'Ada');
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await page.locator('.state-pill[aria-current=true]', { hasText: rest }).waitFor();
    assert.deepEqual(await whereAdaIs(studio), { machine: 'Errand', state: rest, x: 9, z: 5 });

    await editor.show();
    await editor.drag('ff_RunTo', 'runs', editor.phase(rest, 'Execute'));
    await editor.enter('Execute call 2', '7');
    await page.keyboard.press('ControlOrMeta+s');
    await editor.says('reloaded in the running world');
    await eventually(async () =>
      assert.deepEqual(await whereAdaIs(studio), { machine: 'Errand', state: rest, x: 0, z: 7 }),
    );

    await editor.addState('Idle', 200, 450);
    await editor.message(/warning.*"Idle" cannot be reached/).waitFor();
    await page.keyboard.press('ControlOrMeta+s');
    await editor.says('reloaded in the running world');

    await editor.drag('ff_GoTo', 'walks place', editor.phase('Idle', 'Enter'));
    await editor.retype('Enter call 1', 'ff_GoTo');
    await page.keyboard.press('ControlOrMeta+s');
    await editor.says('the world keeps the version that it has until the errors are fixed');
  }));

await test('the graph and the code are one text with one history, and nothing is lost unasked', () =>
  withSentry(async (editor, studio) => {
    const { page } = editor;
    await editor.replaceText(sentry.replace('ff_Stand', 'ff_Flee'));
    await editor.phase('Wait', 'Enter').getByText('ff_Flee').waitFor();
    await editor.state('Roam').locator('strong').click();
    await page.keyboard.press('Delete');
    await editor.answer('Delete the state Roam?', 'Delete');
    await editor.state('Roam').waitFor({ state: 'detached' });
    await editor.button('Undo').click();
    await editor.button('Wait to Roam').waitFor();
    await editor.button('Undo').click();
    await editor.phase('Wait', 'Enter').getByText('ff_Stand').waitFor();
    await editor.button('Redo').click();

    await editor.state('Roam').locator('strong').hover();
    await page.mouse.down();
    await page.mouse.move(900, 550, { steps: 4 });
    await page.mouse.up();
    await editor.xml.getByText(/name="Roam" x="\d+" y="[1-9]/).waitFor();
    await page.keyboard.press('l');
    await editor.xml.getByText(/name="Roam" x="\d+" y="0"/).waitFor();
    await page.keyboard.press('ControlOrMeta+z');
    await page.keyboard.press('ControlOrMeta+z');

    await editor.button('Lua').click();
    await editor.state('Wait').locator('strong').click();
    await editor.panel.getByRole('textbox', { name: 'Lua' }).getByText('ff_Flee').waitFor();

    await editor.button('Patrol').click();
    await editor.answer('Save Sentry?', 'Cancel');
    const theirs = sentry.replaceAll('Roam', 'Theirs');
    studio.write(sentryFile, theirs);
    await editor.button('Save').click();
    await editor.answer('Sentry has changed on disk', 'Load from disk');
    await editor.state('Theirs').waitFor();
    await editor.button('Undo').click();
    await editor.state('Roam').waitFor();
    assert.equal(studio.read(sentryFile), theirs);

    studio.write(sentryFile, `${theirs}\n`);
    await editor.button('Save').click();
    await editor.answer('Sentry has changed on disk', 'Overwrite');
    await editor.says('No NPC follows it yet');
    assert.equal(studio.read(sentryFile), sentry.replace('ff_Stand', 'ff_Flee'));
  }));

await test('a statechart opens, is edited in its graph and its text, and runs', () =>
  withSentry(async (editor, studio) => {
    const { page } = editor;
    const chart = `<Machine format="1">
  <Variable name="naps" start="0"/>
  <Transition to="Wait" on="halt"/>
  <State name="Wait" x="0" y="0">
    <Enter><Set name="naps" to="naps + 1"/></Enter>
    <State name="Doze"><Enter><Call>ff_Stand</Call></Enter><Transition to="Roam" after="1"/></State>
  </State>
  <State name="Roam" x="500" y="0">
    <Execute><Call>ff_Wander(naps * 2)</Call></Execute>
    <Transition to="Doze" on="noise"/>
  </State>
</Machine>
`;
    await editor.replaceText(chart.replace('ff_Stand', 'ff_Stnad'));
    await editor.button('Roam to Doze').getByText('noise').waitFor();
    await editor.message(/unknown function "ff_Stnad"/).click();
    await editor.xml.locator('.marked-line', { hasText: 'name="Doze"' }).waitFor();

    await editor.replaceText(chart);
    await editor.button('Fit to the view').click();
    const arrow = await editor.join('Roam', 'Wait');
    await editor.enter('Condition 2', 'naps > 9');
    await arrow.getByText('naps').waitFor();
    await editor.says('No errors or warnings');

    await editor.replaceText(chart);
    await editor.rename('Roam', 'Stroll');
    await editor.rename('Wait', 'Rest');
    await editor.button('Save').click();
    await editor.button('Choose an NPC…').click();
    assert.equal(studio.read(sentryFile), chart.replaceAll('Roam', 'Stroll').replaceAll('Wait', 'Rest'));

    await editor.answer('Give Sentry to an NPC', 'Ada');
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await page.locator('.state-pill[aria-current=true]', { hasText: 'Stroll' }).waitFor();
    await page.getByRole('region', { name: 'Why' }).getByText(/to Stroll after 1/).waitFor();
  }));

await test('a change on disk is taken up, and an installed machine is saved as a copy', () =>
  withSentry(async (editor, studio) => {
    const { page } = editor;
    await page.getByRole('tab', { name: 'World' }).click();
    studio.write(sentryFile, sentry.replaceAll('Roam', 'Theirs'));
    await editor.show();
    await editor.state('Theirs').waitFor();

    await editor.button('Patrol').click();
    await editor.button('Attack to RunAway').click();
    await page.keyboard.press('Alt+ArrowUp');
    await editor.button('Save').click();
    await editor.answer('Save a copy in the scenario', 'Save');
    await editor.says('No NPC follows it yet');
    assert.match(studio.read('machines/Patrol.xml'), /to="RunAway".*\n.*to="Refill" when="ff_EnemyDead"/);
  }));

await test('unsaved edits outlast the connection, the server and the page', () =>
  withSentry(async (editor, studio) => {
    const { page } = editor;
    await studio.stop();
    await editor.says('The connection is lost');
    await editor.rename('Roam', 'Stroll');
    await editor.button('Save').click();
    await editor.says('Sentry is not saved');

    await page.goto(await studio.start());
    await editor.says('No errors or warnings');
    const prompts: string[] = [];
    page.on('dialog', (dialog) => {
      prompts.push(dialog.type());
      void dialog.accept();
    });
    await page.reload();
    assert.deepEqual(prompts, ['beforeunload']);
    await editor.show();
    await editor.state('Stroll').waitFor();
    assert.equal(studio.read(sentryFile), sentry);

    await editor.button('Save').click();
    await editor.says('No NPC follows it yet');
    assert.equal(studio.read(sentryFile), sentry.replaceAll('Roam', 'Stroll'));
  }));
