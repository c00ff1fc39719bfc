// Not a test: it takes docs/editor.png.
import { execFileSync } from 'node:child_process';

import { Editor } from './editor_page';
import { withStudio } from './studio';

await withStudio({ arguments: ['warlord'] }, async ({ page }) => {
  const editor = new Editor(page);
  await page.setViewportSize({ width: 1680, height: 1050 });
  await editor.show();
  await editor.button('Warlord').click();
  await editor.state('Battle').waitFor();
  await editor.button('Lay out').click();
  await editor.button('Barrage to Rage').dblclick();
  await editor.retype('Condition 1', 'ff_GetHeath < 0.35');
  await editor.message(/unknown function/).click();
  await page.mouse.move(0, 0);
  execFileSync('pngquant', ['--force', '--output', '../../../docs/editor.png', '-'], {
    input: await page.screenshot(),
  });
});
