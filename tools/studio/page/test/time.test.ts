import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import type { Page } from 'playwright-core';

import { Editor, sentry, sentryFile } from './editor_page';
import { eventually, program, withStudio } from './studio';
import { button, inspector, litState, playPast, seek, selectByName, shows, tickOf } from './world_page';

const npc = (name: string, x: number, more: string) =>
  `<NPC><Name>${name}</Name>${more}<Position><X>${x}</X><Z>4</Z></Position></NPC>`;
const yard = (...elements: string[]) =>
  `<Scenario title="Yard"><Map width="40" depth="9"/>${elements.join('')}</Scenario>`;
const zap = (damage: number) => `<Actions><Action name="Zap" damage="${damage}" seconds="0.5"/></Actions>`;
const blinker = (first: string) => `<Machine>
  <State name="${first}"><Enter><Call>ff_Stand</Call></Enter><Transition to="Off" after="0.2"/></State>
  <State name="Off"><Enter><Call>ff_Stand</Call></Enter><Transition to="${first}" after="0.2"/></State>
</Machine>`;
const lastTick = async (page: Page) => Number(await page.getByRole('slider', { name: 'Time' }).getAttribute('max'));

const eastwards = '<Task><Place x="30" z="4"/></Task>';
const files = {
  'yard.xml': yard(
    npc('Orla', 2, `<FSM>BasicFSM</FSM><Character>Ton</Character><Actions>Zaps</Actions>${eastwards}`),
    npc('Post', 6, '<FSM>Blinker</FSM><Character>Stout</Character>'),
  ),
  'actions/Zaps.xml': zap(40),
  'characters/Stout.xml': '<NPC><Side>9</Side><Attributes hp="2000"/></NPC>',
  'machines/Blinker.xml': blinker('On'),
  'machines/Still.xml': '<Machine><State name="Off"><Enter><Call>ff_Stand</Call></Enter></State></Machine>',
};

await test('the past stays as it was, has all its marks, and loses its future only when asked', () =>
  withStudio({ arguments: ['yard.xml'], files }, async (studio) => {
    const { page } = studio;
    const attributes = () => page.getByRole('region', { name: 'Attributes' }).innerText();
    await selectByName(page, 'Post');
    const unhurt = await attributes();
    await button(page, '4×').click();
    await playPast(page, 200);
    await seek(page, 150);
    const hurt = await attributes();
    assert.notEqual(hurt, unhurt);

    studio.write('actions/Zaps.xml', '<Actions');
    await page.getByRole('status').getByText('Zaps.xml:1').waitFor();
    studio.write('actions/Zaps.xml', zap(5000));
    await page.getByText('without the latest edits').waitFor({ state: 'detached' });
    await seek(page, 0);
    assert.ok((await page.locator('.timeline i').count()) > 25);
    await seek(page, 150);
    assert.equal(await attributes(), hurt);

    const end = await lastTick(page);
    await selectByName(page, 'Orla');
    await button(page, 'Take over').click();
    await button(page.getByRole('dialog', { name: 'Drop what came after?' }), 'Cancel').click();
    await seek(page, end);
    await button(page, 'Take over').click();
    await page.getByRole('group', { name: 'Hero' }).waitFor();
    await eventually(async () => assert.ok((await tickOf(page)) > end + 5));
    await seek(page, end + 2);
    await page.getByRole('img', { name: 'Map' }).click({ position: { x: 60, y: 200 } });
    await button(page.getByRole('dialog', { name: 'Drop what came after?' }), 'Play on from here').click();
    await eventually(async () => assert.equal(await lastTick(page), end + 2));
  }));

await test('a breakpoint stays with its NPC, and a recording that was cut short says so', () =>
  withStudio({ arguments: ['yard.xml'], files }, async (studio) => {
    const { page, folder } = studio;
    await selectByName(page, 'Post');
    await button(inspector(page), 'Off').click();
    await button(page, 'Remove the breakpoint').waitFor();
    await button(page, 'Give it a machine').click();
    await Promise.all([
      page.getByText('Post now follows Still').waitFor(),
      button(page.getByRole('dialog'), 'Still').click(),
    ]);
    await inspector(page).locator('.behaviour-name > .clipped', { hasText: 'Still' }).waitFor();
    await button(page, 'Play').click();
    await page.getByRole('alert').getByText('Post entered Off.').waitFor();
    await shows(page.getByRole('timer'), 'tick 1');

    execFileSync(program, ['run', 'yard.xml', '--ticks', '60', '--record', 'whole.rec'], { cwd: folder });
    studio.write('crash.rec', readFileSync(join(folder, 'whole.rec')).subarray(0, -20));
    await button(page, 'Yard').click();
    await button(page.getByRole('dialog'), 'crash.rec').click();
    await page.getByText('Recording, cut short').waitFor();
    await button(page.getByRole('banner'), 'crash.rec').waitFor();
    await selectByName(page, 'Post');
    await eventually(async () => assert.ok((await page.locator('.timeline i').count()) > 7));
    await button(page, 'Play').click();
    await page.getByRole('alert').getByText('it was cut short').waitFor();
  }));

await test('a script is taken up when its file changes, and the story names its winner', () => {
  const script = (move: string) => `states = { "Idle", "Going" } function think(me, senses, intent) ${move} end`;
  const race = {
    'yard.xml': yard(
      '<Object name="shrine" x="6" z="4"/><Story>tale</Story>',
      npc('Ada', 2, '<Script>walker.lua</Script><Character>Ton</Character>'),
    ),
    'tale.xml': `<Story><GameState><Name>Pilgrimage</Name>
      <Substates><Substate object="shrine">there</Substate></Substates></GameState></Story>`,
    'scripts/walker.lua': script(''),
  };
  return withStudio({ arguments: ['yard.xml'], files: race }, async (studio) => {
    const { page } = studio;
    await selectByName(page, 'Ada');
    await button(page, 'Play').click();
    await shows(litState(page), 'Idle');
    studio.write('scripts/walker.lua', script('intent.state, intent.move, intent.goal = "Going", "to", {x=6, z=4}'));
    await page.getByRole('alert').getByText('The story has ended in Pilgrimage. Ada has won.').waitFor();
  });
});

await test('a machine with an error opens in the editor at the start, and the world once it is fixed', () => {
  const broken = {
    'yard.xml': yard(npc('Ada', 2, '<FSM>Sentry</FSM><Character>Ton</Character>')),
    'machines/Another.xml': blinker('On'),
    [sentryFile]: sentry.replace('ff_Stand', 'ff_Stnad'),
  };
  return withStudio({ arguments: ['yard.xml'], files: broken }, async (studio) => {
    const editor = new Editor(studio.page);
    await editor.message(/unknown function "ff_Stnad"/).waitFor();
    await editor.replaceText(sentry);
    await editor.saves(studio, sentry);
    await studio.page.getByRole('tab', { name: 'World' }).click();
    await selectByName(studio.page, 'Ada');
    await shows(litState(studio.page), 'Wait');
  });
});
