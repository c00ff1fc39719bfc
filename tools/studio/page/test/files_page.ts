// What the tests of saving and of trees share: a small world, and the parts of the editor that serve any file.
import type { Locator, Page } from 'playwright-core';

import type { Scene } from '../src/protocol';
import { withStudio, type Studio } from './studio';

const yard = `<Scenario format="1" title="Yard">
  <Map heights="yard.pgm"/>
  <NPC><Name>Ada</Name><FSM>BasicFSM</FSM><Character>Traveller</Character><Position><X>2</X><Z>2</Z></Position></NPC>
</Scenario>`;

export function withYard(files: Record<string, string>, run: (studio: Studio) => Promise<void>): Promise<void> {
  const ground = `P5 16 16 255\n${'@'.repeat(16 * 16)}`;
  return withStudio({ arguments: ['yard.xml'], files: { 'yard.xml': yard, 'yard.pgm': ground, ...files } }, run);
}

export async function behaviourOfAda(studio: Studio): Promise<{ name: string; states: string[] }> {
  const { behaviours, npcs } = (await (await studio.ask('scene')).json()) as Scene;
  const { name, states } = behaviours[npcs[0].behaviour];
  return { name, states };
}

export class FilesPage {
  readonly panel: Locator;
  readonly xml: Locator;

  constructor(readonly page: Page) {
    this.panel = page.getByRole('tabpanel', { name: 'Editor' });
    this.xml = this.panel.getByRole('textbox', { name: 'XML' });
    page.on('dialog', (leaving) => void leaving.accept());
  }

  show = () => this.page.getByRole('tab', { name: 'Editor' }).click();
  button = (name: string) => this.panel.getByRole('button', { name, exact: true });
  dialog = (name: string) => this.page.getByRole('dialog', { name });
  answer = (question: string, name: string) => this.dialog(question).getByRole('button', { name }).click();
  says = (text: string | RegExp) => this.page.getByText(text).filter({ visible: true }).first().waitFor();
  shows = (name: string) => this.panel.getByRole('heading', { name, exact: true, level: 2 }).waitFor();
  holds = (text: string) => this.xml.getByText(text).first().waitFor();

  async open(list: 'Machines' | 'Trees', name: string): Promise<void> {
    await this.button(list).click();
    await this.panel.getByRole('region', { name: list }).getByRole('button', { name, exact: true }).click();
    await this.shows(name);
  }

  async replaceText(text: string): Promise<void> {
    await this.xml.press('ControlOrMeta+a');
    await this.page.keyboard.insertText(text);
  }

  async name(question: string, name: string): Promise<void> {
    const field = this.dialog(question).getByRole('textbox');
    await field.fill(name);
    await field.press('Enter');
  }
}
