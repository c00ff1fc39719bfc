import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Editor, sentryFile } from './editor_page';
import { eventually, withStudio } from './studio';
import { button, inspector, litState, seek, selectByName, shows, tickOf } from './world_page';

const sentry = (second: string) => `<Machine>
  <State name="Wait" x="0" y="0">
    <Enter><Call>ff_Stand</Call></Enter>
    <Transition to="${second}" when="IsNight and time_in_state > 1"/>
  </State>
  <State name="${second}" x="400" y="0">
    <Execute><Call>ff_Wander(4)</Call></Execute>
    <Transition to="Wait" after="1"/>
  </State>
</Machine>
`;

const files = {
  'yard.xml': `<Scenario title="Yard"><Map width="16" depth="16"/>
    <NPC><Name>Ada</Name><FSM>Sentry</FSM><Character>Traveller</Character><Position><X>8</X><Z>8</Z></Position></NPC>
  </Scenario>`,
  [sentryFile]: sentry('Roam'),
};

await test('a running game is watched, stopped on, gone back in and edited, and never waits', () =>
  withStudio({ arguments: ['yard.xml'], isGame: true, files }, async (studio) => {
    const { page } = studio;
    const live = button(page, 'Live');
    const isLive = (expected: boolean) => live.and(page.locator(`[aria-pressed=${expected}]`)).waitFor();
    await isLive(true);
    await selectByName(page, 'Ada');
    assert.equal(await button(page, 'Take over').count(), 0);

    await button(inspector(page), 'Roam').click();
    await page.getByRole('alert').getByText('Ada entered Roam.').waitFor();
    await isLive(false);
    await shows(litState(page), 'Roam');
    await inspector(page).getByText(/IsNight and/).first().waitFor();
    const stoppedAt = await tickOf(page);
    const slider = page.getByRole('slider', { name: 'Time' });
    await eventually(async () => assert.ok(Number(await slider.getAttribute('max')) > stoppedAt + 10));
    assert.equal(await tickOf(page), stoppedAt);
    await button(page, 'Remove the breakpoint').click();

    await seek(page, 3);
    await shows(litState(page), 'Wait');
    await live.click();
    await eventually(async () => assert.ok((await tickOf(page)) > stoppedAt + 10));

    await page.getByRole('tab', { name: 'Cost' }).click();
    await page.getByRole('row', { name: /Sentry.* machine 1 [\d.]+ [nµm]s/ }).waitFor();

    const editor = new Editor(page);
    await editor.show();
    await editor.says('No errors or warnings');
    await editor.replaceText(sentry('Stroll'));
    await editor.saves(studio, sentry('Stroll'));
    await editor.says('reloaded in the running world');
    await page.getByRole('tab', { name: 'World' }).click();
    await button(inspector(page), 'Stroll').waitFor();
    await seek(page, stoppedAt);
    await shows(litState(page), 'Roam');

    const { origin } = new URL(page.url());
    assert.equal((await fetch(`${origin}/api/scene`)).status, 401);
  }));
