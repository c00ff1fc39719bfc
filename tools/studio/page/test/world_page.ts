// The World tab, as its user sees and works it.
import assert from 'node:assert/strict';
import type { Locator, Page } from 'playwright-core';

import { eventually } from './studio';

export const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true });
export const inspector = (page: Page) => page.getByRole('complementary', { name: 'Inspector' });
export const litState = (page: Page) => inspector(page).locator('.state-pill[aria-current=true]');
export const tickOf = async (page: Page) =>
  Number((await page.getByRole('timer').innerText()).replace(/\D/g, ''));
export const shows = (locator: Locator, text: string) =>
  eventually(async () => assert.equal(await locator.innerText(), text));

export async function selectByName(page: Page, name: string): Promise<void> {
  await page.getByRole('region', { name: 'NPCs' }).getByRole('button', { name }).click();
  await shows(inspector(page).getByRole('heading', { level: 2 }), name);
}

export async function seek(page: Page, tick: number): Promise<void> {
  await page.getByRole('slider', { name: 'Time' }).fill(String(tick));
  await eventually(async () => assert.equal(await tickOf(page), tick));
}

export async function playPast(page: Page, tick: number): Promise<void> {
  await button(page, 'Play').click();
  await eventually(async () => assert.ok((await tickOf(page)) > tick));
  await button(page, 'Pause').click();
  await button(page, 'Play').waitFor();
}
