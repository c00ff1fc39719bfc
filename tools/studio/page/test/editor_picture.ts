// Not a test: it takes docs/editor.png.
import { execFileSync } from 'node:child_process';

import { withStudio } from './studio';

await withStudio({ arguments: [] }, async ({ page }) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await page.getByRole('tab', { name: 'Editor' }).click();
  await page.getByRole('region', { name: 'Machines' }).getByRole('button', { name: 'Patrol', exact: true }).click();
  await page.getByRole('heading', { name: 'Patrol', exact: true }).waitFor();
  await button('Attack to RunAway').click();
  await page.getByRole('textbox', { name: 'Condition 3' }).fill('ff_GetHeath < 0.3');
  await page.getByRole('button', { name: 'unknown function' }).click();
  await page.mouse.move(0, 0);
  execFileSync('pngquant', ['--force', '--output', '../../../docs/editor.png', '-'], {
    input: await page.screenshot(),
  });
});
