// Not a test: it takes docs/tree-editor.png.
import { execFileSync } from 'node:child_process';

import { FilesPage } from './files_page';
import { withStudio } from './studio';

await withStudio({ arguments: [] }, async ({ page }) => {
  const editor = new FilesPage(page);
  await editor.show();
  await editor.shows('CallingPatrol');
  await editor.open('Trees', 'Champion');
  await editor.panel.getByRole('group', { name: 'Follow', exact: true }).click();
  await editor.says('No errors or warnings');
  await page.mouse.move(0, 0);
  execFileSync('pngquant', ['--force', '--output', '../../../docs/tree-editor.png', '-'], {
    input: await page.screenshot(),
  });
});
