// What the inspector and the map tell of NPCs: causes, ratings, faults, casts, queries and claims.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import type { Locator, Page } from 'playwright-core';

import type { Scene } from '../src/protocol';
import { statusColour } from '../src/world/map/badges';
import { Camera } from '../src/world/map/camera';
import { rgbOf } from '../src/world/map/colours';
import { readFrame } from '../src/world/moment';
import { eventually, program, type Studio, withStudio } from './studio';

const [width, depth] = [90, 60];

const npc = (name: string, x: number, z: number, character: string, rest = '') =>
  `<NPC><Name>${name}</Name><Character>${character}</Character><Position><X>${x}</X><Z>${z}</Z></Position>${rest}</NPC>`;

const casting = (action: string) => `<FSM>Caster</FSM><Actions>Tricks</Actions><Parameters spell="${action}"/>`;

const hider = (start: string) => `<Machine>
  <State name="Wait"><Transition to="Hide" when="${start}"/></State>
  <State name="Hide"><Enter><Call>ff_AskForPlace("Ring", position)</Call></Enter></State>
</Machine>`;

// Each group is out of the others' sight.
const files = {
  'park.xml': `<Scenario title="Park">
    <Map width="${width}" depth="${depth}"/>
    <Object name="Bench" x="48" z="54" tags="bench"/>
    ${npc('Orla', 10, 10, 'Wizard', '<FSM>BasicFSM</FSM><Actions>Spells</Actions><Task><Place x="1" z="1"/></Task>')}
    ${[8, 10, 12].map((z) => npc(`Bully${z}`, 14, z, 'Other', '<FSM>Bully</FSM>')).join('')}
    ${npc('Mort', 45, 5, 'Wizard', '<FSM>BasicFSM</FSM><Actions>Spells</Actions>')}
    ${npc('Reaper', 47, 5, 'Other', casting('Doom'))}
    ${npc('Bungler', 80, 5, 'Other', casting('Dud'))}
    ${npc('Clumsy', 82, 5, 'Other', casting('Oops'))}
    ${npc('Sniper', 80, 30, 'Other', casting('Dart'))}
    ${npc('Runner', 84, 30, 'Wizard', '<FSM>Runner</FSM>')}
    ${npc('Witch', 10, 30, 'Other', casting('Hex'))}
    ${npc('Victim', 16, 30, 'Wizard')}
    ${npc('Glitch', 10, 50, 'Other', '<Script>glitch.lua</Script>')}
    ${npc('Hider', 45, 30, 'Other', '<FSM>Hider</FSM>')}
    ${npc('Sitter', 40, 54, 'Other', '<Tree>Sitter</Tree>')}
  </Scenario>`,
  'characters/Wizard.xml': '<NPC><Side>1</Side><Attributes hp="500" mana="500"/><Senses sight="8"/></NPC>',
  'characters/Other.xml': '<NPC><Side>2</Side><Attributes hp="100"/><Senses sight="8"/></NPC>',
  'actions/Tricks.xml': `<Actions>
    <Action name="Doom" damage="9999" seconds="0.2" speed="0" range="9"/>
    <Action name="Dud" heal="1" seconds="0.2" success="0"/>
    <Action name="Oops" heal="1" seconds="0.2" success="0" backfire="1"/>
    <Action name="Dart" damage="1" seconds="0.1" speed="6" range="6"/>
    <Action name="Hex" cooldown="60" damage="1" seconds="0.1" speed="0" range="9"><Status name="cursed" seconds="60"/></Action>
  </Actions>`,
  'machines/Caster.xml': `<Machine><Parameter name="spell" type="name"/>
    <State name="Cast"><Execute><Call>ff_Cast(spell)</Call></Execute></State></Machine>`,
  'machines/Bully.xml': '<Machine><State name="Press"><Execute><Call>ff_Approach(3)</Call></Execute></State></Machine>',
  'machines/Runner.xml': '<Machine><State name="Run" do="RunTo(place(84, 58))"/></Machine>',
  'machines/Hider.xml': hider('tick > 3'),
  'queries/Ring.xml': '<Query><Grid radius="4"/><Distance to="subject" min="3" weight="1"/></Query>',
  'trees/Sitter.xml': `<root BTCPP_format="4"><BehaviorTree ID="Sitter"><Sequence>
    <ScriptCondition name="healthy" code="hp > 5"/>
    <OccupyFor name="sit" tag="bench" seconds="60"/>
    <AlwaysSuccess name="after"/>
  </Sequence></BehaviorTree></root>`,
  'scripts/glitch.lua': 'function think(me, senses) if senses.tick == 5 then error("out of ideas") end end',
};

const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true });
const inspector = (page: Page) => page.getByRole('complementary', { name: 'Inspector' });
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const tells = (locator: Locator, text: RegExp) => eventually(async () => assert.match(await locator.innerText(), text));

async function select(page: Page, name: string): Promise<void> {
  await region(page, 'NPCs').getByRole('button', { name }).click();
  await inspector(page).getByRole('heading', { level: 2, name }).waitFor();
}

async function step(studio: Studio, from: number, to: number): Promise<void> {
  for (let tick = from; tick < to; ++tick) {
    await studio.ask('control', { do: 'step' });
  }
  await tells(studio.page.getByRole('timer'), new RegExp(`^tick ${to}$`));
}

async function cameraOfTheWholeMap(page: Page): Promise<Camera> {
  await button(page, 'Show the whole map').click();
  const box = (await page.getByRole('img', { name: 'Map' }).boundingBox())!;
  const camera = new Camera();
  camera.resize(box.width, box.height);
  camera.setMap(width, depth);
  return camera;
}

/** Waits for a pixel of about that colour within a few cells of a place. */
async function findColour(page: Page, x: number, z: number, colour: readonly number[]): Promise<void> {
  const camera = await cameraOfTheWholeMap(page);
  const square = { left: camera.screenX(x - 4), top: camera.screenY(z - 4), side: 9 * camera.zoom, colour };
  const hasIt = (canvas: HTMLCanvasElement, { left, top, side, colour }: typeof square) => {
    const { data } = canvas.getContext('2d')!.getImageData(left, top, side, side);
    return data.some(
      (_, at) => at % 4 === 0 && colour.every((channel, index) => Math.abs(data[at + index] - channel) < 12),
    );
  };
  await eventually(async () => assert.ok(await page.getByRole('img', { name: 'Map' }).evaluate(hasIt, square)));
}

async function noticeAFault({ page }: Studio): Promise<void> {
  const notice = page.getByRole('alert', { name: 'Fault' });
  await tells(notice, /Glitch has faulted[^]*out of ideas/);
  await region(page, 'NPCs').getByRole('button', { name: 'Glitch Fault faulted' }).waitFor();
  await findColour(page, 10, 50, [255, 117, 117]);
  await button(notice, 'Show').click();
  await tells(inspector(page).getByRole('alert'), /out of ideas/);
}

async function readReasonsAndRatings({ page }: Studio): Promise<void> {
  await select(page, 'Orla');
  await tells(region(page, 'Why'), /mobbed: 3 attackers/);
  await tells(region(page, 'Recent transitions'), /RunAway[^]*mobbed: 3 attackers[^]*Go[^]*has a task/);
  await tells(region(page, 'Action ratings'), /RunAway allows no others/);
  assert.deepEqual(await page.locator('.ratings li > :first-child').allInnerTexts(), ['Heal']);

  await select(page, 'Mort');
  await tells(region(page, 'Action ratings'), /It is dead/);
  assert.equal(await inspector(page).locator('[aria-current=true]').count(), 0);
}

async function readOfFailedCasts({ page }: Studio): Promise<void> {
  for (const [name, words] of [
    ['Bungler', /Dud fizzles/],
    ['Clumsy', /Oops backfires/],
    ['Sniper', /Dart misses/],
  ] as const) {
    await select(page, name);
    await tells(region(page, 'Doing'), words);
  }
}

async function seeAQueryAndAClaim({ page }: Studio): Promise<void> {
  await select(page, 'Hider');
  await tells(region(page, 'Why'), /Wait to Hide when tick > 3\s+tick = 4/);
  // Of the 49 cells within 4, 25 are nearer than 3.
  await tells(
    region(page, 'Last query'),
    /24 places, with scores from 3 to 4\s+25 dropped: distance to the subject is below 3/,
  );
  await findColour(page, 45, 30, [141, 255, 196]);
  await select(page, 'Sitter');
  await tells(region(page, 'Doing'), /Bench, slot 0/);
}

async function seeAStatus({ page }: Studio): Promise<void> {
  await findColour(page, 16, 30, rgbOf(statusColour('cursed')));
  await select(page, 'Victim');
  await tells(region(page, 'Statuses and cooldowns'), /cursed/);
}

async function seeTheMachineThatRuns(studio: Studio): Promise<void> {
  const { page } = studio;
  studio.write('machines/Hider.xml', hider('ff_NoSuchThing()'));
  await eventually(async () => {
    const { frame } = readFrame(await (await studio.ask('frame?after=0&npc=0')).arrayBuffer());
    assert.match(frame.reloadRefusal ?? '', /ff_NoSuchThing/);
  });
  await page.reload();
  await select(page, 'Hider');
  await region(page, 'Behaviour').locator('[data-tip*="tick > 3"]').waitFor({ state: 'attached' });
}

/** In the first ticks of a step an NPC is still drawn in the cell that it is leaving. */
async function compareCells(studio: Studio, from: number, to: number): Promise<void> {
  await select(studio.page, 'Runner');
  for (let tick = from + 1; tick <= to; ++tick) {
    await step(studio, tick - 1, tick);
    const run = spawnSync(program, ['run', 'park.xml', '--ticks', String(tick), '--json'], {
      cwd: studio.folder,
    });
    const { npcs } = JSON.parse(run.stdout.toString()) as { npcs: { name: string; x: number; z: number }[] };
    const { x, z } = npcs.find(({ name }) => name === 'Runner')!;
    assert.match(await inspector(studio.page).locator('.inspector-heading').innerText(), new RegExp(`at ${x}, ${z}$`));
  }
}

async function walkRoundSomeone(studio: Studio, from: number): Promise<void> {
  const { page } = studio;
  await select(page, 'Bungler');
  const { npcs } = (await (await studio.ask('scene')).json()) as Scene;
  await studio.ask('control', { do: 'possess', npc: npcs.find(({ name }) => name === 'Bungler')!.handle });
  await studio.ask('control', { do: 'walk', x: 84, z: 5 });
  const cells = new Set<string>();
  for (let tick = from; !cells.has('84, 5') && tick < from + 100; tick += 2) {
    await step(studio, tick, tick + 2);
    cells.add((await inspector(page).locator('.inspector-heading').innerText()).split(' at ')[1]);
  }
  assert.ok(cells.has('84, 5') && !cells.has('82, 5'), [...cells].join('; '));
}

async function pressKeysOnControls({ page }: Studio): Promise<void> {
  await button(page, 'One tick on').focus();
  await page.keyboard.press('Space');
  await tells(page.getByRole('timer'), /^tick 1$/);
  await button(page, 'State').focus();
  await page.keyboard.press('Space');
  await page.getByRole('button', { name: 'State', exact: true, pressed: true }).waitFor();
  await button(page, 'Side').click();
  await page.keyboard.press('ArrowRight');
  await tells(page.getByRole('timer'), /^tick 2$/);
}

void test('the studio says why, and shows faults, failed casts, queries and claims', () =>
  withStudio({ arguments: ['park.xml'], files }, async (studio) => {
    await pressKeysOnControls(studio);
    await step(studio, 2, 45);
    await noticeAFault(studio);
    await readReasonsAndRatings(studio);
    await readOfFailedCasts(studio);
    await seeAQueryAndAClaim(studio);
    await seeAStatus(studio);
    await compareCells(studio, 45, 55);
    await walkRoundSomeone(studio, 55);
    await seeTheMachineThatRuns(studio);
  }));
