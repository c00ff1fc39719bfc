// Not a test: it prints what the page spends on a drawn frame of `ebertan studio crowd`. docs/studio.md has the figures.
import process from 'node:process';
import type { Page } from 'playwright-core';

import { withStudio } from './studio';

const framesToTime = 300;

/** Gives the milliseconds of each of the next callbacks that the page's own code asks for. */
function timeDrawing(count: number): Promise<number[]> {
  const request = window.requestAnimationFrame.bind(window);
  const times: number[] = [];
  return new Promise((resolve) => {
    window.requestAnimationFrame = (draw) =>
      request((nowMs) => {
        const start = performance.now();
        draw(nowMs);
        if (times.push(performance.now() - start) === count) {
          window.requestAnimationFrame = request;
          resolve(times);
        }
      });
  });
}

async function measure(page: Page, view: string): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const startMs = Date.now();
  const times = (await page.evaluate(timeDrawing, framesToTime)).sort((first, second) => first - second);
  const { metrics } = await devtools.send('Performance.getMetrics');
  const seconds = (Date.now() - startMs) / 1000;
  await devtools.detach();

  const threadMs = (1000 * metrics.find(({ name }) => name === 'TaskDuration')!.value) / framesToTime;
  const [median, slow] = [0.5, 0.95].map((share) => times[share * framesToTime].toFixed(1));
  process.stdout.write(
    `${view}: drawing ${median} ms (95th percentile ${slow}), all of the page's thread ${threadMs.toFixed(1)} ms, ` +
      `${(framesToTime / seconds).toFixed(0)} frames a second\n`,
  );
}

await withStudio({ arguments: ['crowd'] }, async ({ page }) => {
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await measure(page, 'the whole map');
  await page.getByRole('region', { name: 'NPCs' }).getByRole('button').first().click();
  await page.getByRole('button', { name: 'Follow' }).click();
  await measure(page, 'following one NPC');
});
