// Not a test: it takes docs/intruder.png.
import { execFileSync } from 'node:child_process';

import { withStudio } from './studio';

const tick = 268;

await withStudio({ arguments: ['intruder'] }, async ({ page }) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await page.getByText('State', { exact: true }).click();
  await button('16×').click();
  await button('Play').click();
  await page
    .getByRole('contentinfo')
    .getByText(/^[1-9]:\d\d/)
    .first()
    .waitFor();
  await page.getByRole('slider', { name: 'Time' }).fill(String(tick));
  await page.getByText(`tick ${tick.toLocaleString('en')}`).waitFor();
  await page.getByRole('region', { name: 'NPCs' }).getByRole('button', { name: 'Soldier4' }).click();
  await page.waitForTimeout(2000); // the ground sharpens over several frames
  execFileSync('pngquant', ['--force', '--output', '../../../docs/intruder.png', '-'], {
    input: await page.screenshot({ clip: { x: 252, y: 196, width: 816, height: 508 } }),
  });
});
