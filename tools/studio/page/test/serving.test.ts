import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withStudio } from './studio';

await test('the page shows the default world with nothing but what its own server has', () =>
  withStudio({ arguments: [] }, async ({ page }) => {
    const origin = new URL(page.url()).origin;
    const strays: string[] = [];
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== origin) {
        strays.push(request.url());
      }
    });
    page.on('response', (response) => {
      if (!response.ok()) {
        strays.push(`${response.url()}: ${response.status()}`);
      }
    });
    await page.getByRole('timer').waitFor();
    await Promise.all([page.waitForResponse(/\/api\/ground/), page.reload()]);
    await page.getByRole('timer').waitFor();
    const fonts = await page.evaluate(async () => [...(await document.fonts.ready)].map((font) => font.status));
    assert.ok(fonts.includes('loaded'));
    assert.deepEqual(strays, []);
  }));
