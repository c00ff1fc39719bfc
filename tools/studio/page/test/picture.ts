// Not a test: it takes docs/studio.png.
import { execFileSync } from 'node:child_process';

import { withStudio } from './studio';

// Ton and Mikel have each dodged the other’s fire.
const tick = 1143;

await withStudio({ arguments: [] }, async (studio) => {
  const { page } = studio;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await button('16×').click();
  await button('Play').click();
  // The graph has only those transitions that have been made, so it first plays well beyond that tick.
  await page
    .getByRole('contentinfo')
    .getByText(/^[1-9]:\d\d/)
    .first()
    .waitFor();
  await page.getByRole('slider', { name: 'Time' }).fill(String(tick));
  await page.getByText(`tick ${tick.toLocaleString('en')}`).waitFor();
  await button('1×').click();
  await page.getByRole('region', { name: 'NPCs' }).getByRole('button', { name: 'Ton' }).click();
  await button('Zoom in').click();
  await button('RunAway').click();
  await button('Remove the breakpoint').waitFor();
  await page.getByRole('heading', { level: 1 }).click();
  await page.waitForTimeout(2000); // the ground sharpens over several frames
  execFileSync('pngquant', ['--force', '--output', '../../../docs/studio.png', '-'], {
    input: await page.screenshot(),
  });
});
