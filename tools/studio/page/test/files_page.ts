// What the tests of saving and of trees share: a small world, and the parts of the editor that serve any file.
import type { Page } from 'playwright-core';

import type { Scene } from '../src/protocol';
import { Editor, flatGround, yard } from './editor_page';
import { withStudio, type Studio } from './studio';

export function withYard(files: Record<string, string>, run: (studio: Studio) => Promise<void>): Promise<void> {
  return withStudio({ arguments: ['yard.xml'], files: { 'yard.xml': yard, 'yard.pgm': flatGround, ...files } }, run);
}

export async function behaviourOfAda(studio: Studio): Promise<{ name: string; states: string[] }> {
  const { behaviours, npcs } = (await (await studio.ask('scene')).json()) as Scene;
  const { name, states } = behaviours[npcs[0].behaviour];
  return { name, states };
}

export class FilesPage extends Editor {
  constructor(page: Page) {
    super(page);
    page.on('dialog', (leaving) => void leaving.accept());
  }

  dialog = (name: string) => this.page.getByRole('dialog', { name });
  shows = (name: string) => this.panel.getByRole('heading', { name, exact: true, level: 2 }).waitFor();
  holds = (text: string) => this.xml.getByText(text).first().waitFor();

  async open(list: 'Machines' | 'Trees', name: string): Promise<void> {
    await this.button(list).click();
    await this.panel.getByRole('region', { name: list }).getByRole('button', { name, exact: true }).click();
    await this.shows(name);
  }

  async name(question: string, name: string): Promise<void> {
    const field = this.dialog(question).getByRole('textbox');
    await field.fill(name);
    await field.press('Enter');
  }
}
