import assert from 'node:assert/strict';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import type { Page } from 'playwright-core';

import { behaviourOfAda, FilesPage, withYard } from './files_page';
import { eventually, type Studio } from './studio';

const file = 'machines/Sentry.xml';

const machine = (state: string, call = 'ff_Stand') =>
  `<Machine format="1">\n  <State name="${state}"><Enter><Call>${call}</Call></Enter></State>\n</Machine>\n`;

const tree = (state: string, node = 'ff_Stand') =>
  `<root BTCPP_format="4">\n  <BehaviorTree ID="Scout" _state="${state}"><${node}/></BehaviorTree>\n</root>\n`;

function withSentry(run: (editor: FilesPage, studio: Studio) => Promise<void>): Promise<void> {
  return withYard({ [file]: machine('First'), 'trees/Scout.xml': tree('First') }, async (studio) => {
    const editor = new FilesPage(studio.page);
    await editor.show();
    await editor.shows('Sentry');
    await run(editor, studio);
  });
}

async function secondTab(page: Page): Promise<FilesPage> {
  const opened = page.context().waitForEvent('page');
  await page.evaluate(() => void window.open(location.href, '_blank', 'noopener'));
  const editor = new FilesPage(await opened);
  editor.page.setDefaultTimeout(60_000);
  await editor.show();
  return editor;
}

async function restore(editor: FilesPage, version: string): Promise<void> {
  await editor.button('Versions').click();
  await editor.answer('Versions of', version);
  await editor.dialog('Versions of').getByRole('button', { name: 'Restore', exact: true }).click();
}

await test('a conflict shows the difference, and no answer to it loses a version', () =>
  withSentry(async (editor, studio) => {
    const question = 'Sentry has changed on disk';
    const conflict = async (mine: string, theirs: string) => {
      await editor.replaceText(machine(mine));
      await editor.holds(mine);
      studio.write(file, machine(theirs));
      await editor.button('Save').click();
      const lines = editor.dialog(question).getByRole('region', { name: 'Difference' });
      await lines.locator('[data-side=from] mark', { hasText: theirs }).waitFor();
      await lines.locator('[data-side=to] mark', { hasText: mine }).waitFor();
    };

    await conflict('Mine', 'Theirs');
    await editor.answer(question, 'Load from disk');
    await editor.holds('Theirs');
    await editor.open('Machines', 'Patrol');
    await editor.page.reload();
    await editor.show();
    await editor.shows('Patrol');
    await editor.open('Machines', 'Sentry');
    await restore(editor, 'Yours, before you loaded from disk');
    await editor.holds('Mine');
    assert.equal(studio.read(file), machine('Theirs'));

    await conflict('Winner', 'Loser');
    await editor.answer(question, 'Overwrite');
    await editor.says('No NPC follows it yet');
    assert.equal(studio.read(file), machine('Winner'));
    await restore(editor, 'before you overwrote it');
    await editor.holds('Loser');

    await conflict('Left', 'Right');
    await editor.answer(question, 'Keep both');
    await editor.answer('Save yours under another name', 'Save');
    await editor.shows('Sentry copy');
    assert.deepEqual([studio.read(file), studio.read('machines/Sentry copy.xml')], [machine('Right'), machine('Left')]);
  }));

await test('a version that is replaced or deleted on disk, or discarded, can still be had', () =>
  withSentry(async (editor, studio) => {
    const whileAway = async (change: () => void) => {
      await editor.page.getByRole('tab', { name: 'World' }).click();
      change();
      await editor.show();
    };
    await whileAway(() => studio.write(file, machine('Second')));
    await editor.holds('Second');
    await restore(editor, 'Before it changed on disk');
    await editor.holds('First');

    await editor.replaceText(machine('Rash'));
    await editor.button('Patrol').click();
    await editor.answer('Save Sentry?', 'Discard');
    await editor.shows('Patrol');
    await editor.open('Machines', 'Sentry');
    await editor.holds('Second');
    await restore(editor, 'Edits that you discarded');
    await editor.button('Save').click();
    await editor.says('No NPC follows it yet');

    await whileAway(() => rmSync(join(studio.folder, file)));
    await editor.panel.getByText('Unsaved', { exact: true }).waitFor();
    await editor.button('Save').click();
    await editor.says('No NPC follows it yet');
    assert.equal(studio.read(file), machine('Rash'));
  }));

await test('each tab has its own draft, and that of a closed tab goes to the next', () =>
  withSentry(async (first, studio) => {
    await first.replaceText(machine('One'));
    await first.holds('One');
    const second = await secondTab(first.page);
    await second.holds('First');
    await second.replaceText(machine('Two'));
    await second.button('Save').click();
    await second.says('No NPC follows it yet');

    await first.page.reload();
    await first.show();
    await first.holds('One');
    await first.button('Save').click();
    await first.answer('Sentry has changed on disk', 'Cancel');
    assert.equal(studio.read(file), machine('Two'));

    await second.replaceText(machine('Orphan'));
    await second.holds('Orphan');
    await second.page.close();
    const tabCount = () => first.page.evaluate(async () => (await navigator.locks.query()).held?.length);
    await eventually(async () => assert.equal(await tabCount(), 1));
    await first.page.reload();
    await first.show();
    await first.holds('One');
    await restore(first, 'Unsaved in another tab');
    await first.holds('Orphan');
  }));

await test('an NPC is given the version on the screen, or nothing', () =>
  withSentry(async (editor, studio) => {
    const kinds = [
      { list: 'Machines', name: 'Sentry', path: file, text: machine },
      { list: 'Trees', name: 'Scout', path: 'trees/Scout.xml', text: tree },
    ] as const;
    for (const { list, name, path, text } of kinds) {
      const question = `Give ${name} to an NPC`;
      const give = () => editor.button('Give to an NPC').click();
      const chooseAda = async (state: string) => {
        await editor.answer(question, 'Ada');
        await editor.panel.waitFor({ state: 'hidden' });
        assert.deepEqual(await behaviourOfAda(studio), { name, states: [state] });
        await editor.show();
        await editor.holds(state);
      };
      await editor.open(list, name);
      await editor.replaceText(text('Unsaved'));
      await give();
      await chooseAda('Unsaved');

      studio.write(path, text('Changed'));
      await give();
      await editor.dialog(question).waitFor();
      await editor.holds('Changed');
      await chooseAda('Changed');

      await editor.replaceText(text('Late'));
      await give();
      await editor.dialog(question).waitFor();
      studio.write(path, text('Later'));
      await editor.answer(question, 'Ada');
      await editor.says(`${name} was not given to the NPC, because it has changed on disk`);
      await editor.holds('Later');
      await give();
      await chooseAda('Later');

      await editor.replaceText(text('Broken', 'ff_Nonsense'));
      await give();
      await editor.says(`No NPC can follow ${name} until its errors are fixed`);
      assert.equal(studio.read(path), text('Broken', 'ff_Nonsense'));
      assert.deepEqual(await behaviourOfAda(studio), { name, states: ['Later'] });

      await editor.replaceText(text('Mended'));
      await give();
      await chooseAda('Mended');
    }
  }));

await test('a name that would hide another behaviour or its settings is refused', () =>
  withSentry(async (editor, studio) => {
    const question = 'Save a copy in the scenario';
    await editor.button('Save a copy').click();
    for (const [name, objection] of [
      ['basicfsm', 'machines/BasicFSM.xml is not a machine'],
      ['WARLORD', 'There is a machine named Warlord already'],
      ['scout', 'It would hide the tree Scout'],
    ]) {
      await editor.name(question, name);
      await editor.dialog(question).getByText(objection).waitFor();
    }
    await editor.answer(question, 'Cancel');

    await editor.button('New machine').click();
    await editor.name('New machine', 'BasicFSM');
    await editor.dialog('New machine').getByText('Choose another name').waitFor();
    assert.deepEqual(readdirSync(join(studio.folder, 'machines')), ['Sentry.xml']);
  }));
