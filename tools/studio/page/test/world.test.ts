import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import type { Page } from 'playwright-core';

import { Camera } from '../src/world/map/camera';
import { eventually, program, type Studio, withStudio } from './studio';
import { button, inspector, litState, selectByName, shows, tickOf } from './world_page';

const crier = '<img src=x onerror=alert(1)>';
const cry = '<b>Hear ye</b> &amp; tremble';
const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

// The two start out of each other's sight, so nothing happens but the cry.
const files = {
  'yard.xml': `<Scenario title="Yard">
    <Map width="41" depth="21"/>
    <NPC>
      <Name>Orla</Name> <FSM>BasicFSM</FSM> <Character>Ton</Character> <Actions>Spells</Actions>
      <Position><X>2</X><Z>10</Z></Position>
    </NPC>
    <NPC>
      <Name>${escaped(crier)}</Name> <FSM>Crier</FSM> <Character>Frail</Character>
      <Position><X>20</X><Z>10</Z></Position>
    </NPC>
  </Scenario>`,
  'characters/Frail.xml': '<NPC><Side>9</Side><Attributes hp="10"/></NPC>',
  'machines/Crier.xml': `<Machine>
    <State name="Wait">
      <Enter><Call>ff_Stand</Call></Enter>
      <Transition to="Cry" when="time_in_state > 1"/>
    </State>
    <State name="Cry"><Enter><Call>ff_Say("${escaped(cry)}")</Call></Enter></State>
  </Machine>`,
};

async function pointOfCell(page: Page, x: number, z: number) {
  await button(page, 'Show the whole map').click();
  const { width, height } = (await page.getByRole('img', { name: 'Map' }).boundingBox())!;
  const camera = new Camera();
  camera.resize(width, height);
  camera.setMap(41, 21);
  return { x: camera.screenX(x + 0.5), y: camera.screenY(z + 0.5) };
}

async function clickCell(page: Page, x: number, z: number): Promise<void> {
  await page.getByRole('img', { name: 'Map' }).click({ position: await pointOfCell(page, x, z) });
}

async function selectOnTheMap({ page }: Studio): Promise<void> {
  const point = await pointOfCell(page, 20, 10);
  const opacitiesThere = (canvases: HTMLCanvasElement[], { x, y }: typeof point) =>
    canvases.map((canvas) => canvas.getContext('2d')!.getImageData(x, y, 1, 1).data[3]);
  await eventually(async () =>
    assert.deepEqual(await page.locator('.map-view canvas').evaluateAll(opacitiesThere, point), [255, 255]),
  );
  await clickCell(page, 20, 10);
  await shows(inspector(page).getByRole('heading', { level: 2 }), crier);
  await shows(litState(page), 'Wait');
}

async function pauseOnAState({ page }: Studio): Promise<void> {
  await button(inspector(page), 'Cry').click();
  await button(page, 'Remove the breakpoint').waitFor();
  await button(page, 'Play').click();
  await page.getByRole('alert').filter({ hasText: crier }).waitFor();
  await shows(litState(page), 'Cry');
  await button(page, 'Play').waitFor();
  const tick = await tickOf(page);
  assert.ok(tick > 30 && tick < 35, `it paused at tick ${tick}, and not just after one second`);
  await page
    .getByRole('region', { name: 'Recent transitions' })
    .getByRole('button', { name: /Wait.*Cry/ })
    .waitFor();
  await button(page, 'Remove the breakpoint').click();
}

async function readTheSpeech({ page }: Studio): Promise<void> {
  await page.keyboard.press('Escape');
  await shows(page.getByRole('region', { name: 'Speech' }).getByRole('paragraph'), cry);
  assert.equal(await page.locator('main img, main b').count(), 0);
}

async function scrubBack({ page }: Studio): Promise<void> {
  await selectByName(page, crier);
  await page.getByRole('slider', { name: 'Time' }).fill('10');
  await shows(page.getByRole('timer'), 'tick 10');
  await shows(litState(page), 'Wait');
  await button(page, 'One tick on').click();
  await shows(page.getByRole('timer'), 'tick 11');
}

async function readTheMemory({ page }: Studio): Promise<void> {
  const memory = page.getByRole('region', { name: 'Memory' });
  assert.equal(await memory.count(), 0);
  await selectByName(page, 'Orla');
  await shows(memory.locator('dt:text-is("glance.sees_enemy") + dd'), 'false');
}

async function takeOverAndFight({ page }: Studio): Promise<void> {
  await selectByName(page, 'Orla');
  await shows(litState(page), 'Stand');
  await button(page, 'Take over').click();
  await button(page.getByRole('dialog'), 'Play on from here').click();
  await page.getByRole('group', { name: 'Hero' }).getByRole('button', { name: 'Fireball' }).waitFor();
  await button(page, '4×').click();
  await clickCell(page, 12, 8);
  await inspector(page).getByText('at 12, 8').waitFor();
  await page.getByRole('region', { name: 'In sight' }).getByText(crier).waitFor();

  // A spell can fizzle.
  const dead = page.getByRole('region', { name: 'NPCs' }).getByText('dead');
  await eventually(async () => {
    await clickCell(page, 20, 10);
    await dead.waitFor({ timeout: 3000 });
  });
  await button(page, 'Let go').click();
}

async function compareCosts({ page }: Studio): Promise<void> {
  await page.getByRole('tab', { name: 'Cost' }).click();
  await page.getByRole('row', { name: /BasicFSM plugin 1 [\d.]+ [nµm]s/ }).waitFor();
  await page.getByRole('row', { name: /Crier.* machine 1/ }).waitFor();
  await page.getByRole('tab', { name: 'World' }).click();
}

async function giveAMachine({ page }: Studio): Promise<void> {
  await selectByName(page, 'Orla');
  await button(page, 'Give it a machine').click();
  await button(page.getByRole('dialog'), 'Crier').click();
  await shows(litState(page), 'Cry');
}

async function playARecording({ page, folder }: Studio): Promise<void> {
  execFileSync(program, ['run', 'yard.xml', '--ticks', '45', '--record', 'yard.rec'], { cwd: folder });
  await button(page, 'Yard').click();
  await button(page, 'yard.rec').click();
  await page.getByText('Recording', { exact: true }).waitFor();
  await button(page, 'Play').click();
  await shows(page.getByRole('timer'), 'tick 45');
  await selectByName(page, crier);
  await shows(litState(page), 'Cry');
  assert.equal(await button(page, 'Take over').count(), 0);
}

async function loseTheConnection(studio: Studio): Promise<void> {
  await studio.stop();
  await studio.page.getByText('The connection is lost').waitFor();
  const address = await studio.start();
  await studio.page.getByText('token is missing or out of date').waitFor();
  await studio.page.goto(address);
  await shows(studio.page.getByRole('timer'), 'tick 0');
}

void test('a designer watches a world, pauses on a state, goes back, fights, and opens a recording', () =>
  withStudio({ arguments: ['yard.xml'], files }, async (studio) => {
    await selectOnTheMap(studio);
    await pauseOnAState(studio);
    await readTheSpeech(studio);
    await scrubBack(studio);
    await readTheMemory(studio);
    await takeOverAndFight(studio);
    await compareCosts(studio);
    await giveAMachine(studio);
    await playARecording(studio);
    await loseTheConnection(studio);
  }));
