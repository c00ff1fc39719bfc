// Not a test: it takes docs/colony.png.
import { execFileSync } from 'node:child_process';

import { withStudio } from './studio';

const tick = 2400;

await withStudio({ arguments: ['colony'] }, async ({ page }) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await page.getByText('State', { exact: true }).click();
  await button('16×').click();
  await button('Play').click();
  await page
    .getByRole('contentinfo')
    .getByText(/^(1:[3-5]|[2-9]:\d)\d/)
    .first()
    .waitFor();
  await page.getByRole('slider', { name: 'Time' }).fill(String(tick));
  await page.getByText(`tick ${tick.toLocaleString('en')}`).waitFor();
  await page.waitForTimeout(2000); // the ground sharpens over several frames
  execFileSync('pngquant', ['--force', '--output', '../../../docs/colony.png', '-'], {
    input: await page.screenshot({ clip: { x: 0, y: 44, width: 1084, height: 680 } }),
  });
});
