// The editor of machines, open on a small one.
import assert from 'node:assert/strict';
import type { Locator, Page } from 'playwright-core';

import { eventually, withStudio, type Studio } from './studio';

export const yard = `<Scenario format="1" title="Yard">
  <Map heights="yard.pgm"/>
  <NPC><Name>Ada</Name><FSM>BasicFSM</FSM><Character>Traveller</Character><Position><X>2</X><Z>2</Z></Position></NPC>
</Scenario>`;
export const flatGround = `P5 16 16 255\n${'@'.repeat(16 * 16)}`;

export const sentryFile = 'machines/Sentry.xml';
export const sentry = `<Machine format="1">
  <!-- It never sleeps. -->
  <State name="Wait" x="0" y="0">
    <Enter><Call>ff_Stand</Call></Enter>
    <Transition to="Roam" when="time_in_state > 1"/>
  </State>
  <State name="Roam" x="500" y="0">
    <Execute><Call>ff_Wander(4)</Call></Execute>
  </State>
</Machine>
`;

/** The editor, as its user sees and works it. */
export class Editor {
  readonly panel: Locator;
  readonly graph: Locator;
  readonly messages: Locator;
  readonly xml: Locator;

  constructor(readonly page: Page) {
    this.panel = page.getByRole('tabpanel', { name: 'Editor' });
    this.graph = this.panel.getByRole('region', { name: 'Graph' });
    this.messages = this.panel.getByRole('region', { name: 'Messages' });
    this.xml = this.panel.getByRole('textbox', { name: 'XML' });
  }

  show = () => this.page.getByRole('tab', { name: 'Editor' }).click();
  button = (name: string) => this.panel.getByRole('button', { name, exact: true });
  state = (name: string) => this.graph.getByRole('group', { name: `State ${name}`, exact: true });
  phase = (state: string, name: string) => this.state(state).getByRole('group', { name });
  message = (text: RegExp) => this.messages.getByRole('button', { name: text });
  says = (text: string | RegExp) => this.page.getByText(text).filter({ visible: true }).first().waitFor();
  focusOn = (name: string) =>
    this.page.getByRole('textbox', { name, exact: true }).and(this.page.locator(':focus')).waitFor();

  answer(question: string, name: string): Promise<void> {
    return this.page.getByRole('dialog', { name: question }).getByRole('button', { name }).click();
  }

  /** Into the field that has just been given the focus, over what is selected there. */
  async enter(field: string, text: string): Promise<void> {
    await this.focusOn(field);
    await this.page.keyboard.insertText(text);
    await this.page.keyboard.press('Enter');
  }

  async retype(field: string, text: string): Promise<void> {
    await this.focusOn(field);
    await this.page.keyboard.press('ControlOrMeta+a');
    await this.enter(field, text);
  }

  /** By the keys. `fill` selects behind CodeMirror's back, which may put its own cursor back before the text comes. */
  async replaceText(text: string): Promise<void> {
    await this.xml.press('ControlOrMeta+a');
    await this.page.keyboard.insertText(text);
  }

  /** Waits until saving has written this. */
  async saves(studio: Studio, expected: string): Promise<void> {
    await this.page.keyboard.press('ControlOrMeta+s');
    await eventually(() => assert.equal(studio.read(sentryFile), expected));
    await this.panel.getByText('Unsaved', { exact: true }).waitFor({ state: 'detached' });
  }

  async addState(name: string, x: number, y: number): Promise<void> {
    await this.graph.dblclick({ position: { x, y } });
    await this.enter('Name', name);
    await this.state(name).waitFor();
  }

  async rename(from: string, to: string): Promise<void> {
    await this.state(from).locator('strong').dblclick();
    await this.enter('Name', to);
    await this.state(to).waitFor();
  }

  async drag(word: string, search: string, target: Locator): Promise<void> {
    await this.panel.getByPlaceholder('Search functions').fill(search);
    await this.panel.getByRole('listitem', { name: word, exact: true }).dragTo(target);
  }

  async join(from: string, to: string): Promise<Locator> {
    await this.state(from).locator('.react-flow__handle').dragTo(this.state(to).locator('strong'));
    await this.button(`${from} to ${to}`).waitFor();
    return this.button(`${from} to ${to}`);
  }
}

export function withSentry(run: (editor: Editor, studio: Studio) => Promise<void>): Promise<void> {
  const files = { 'yard.xml': yard, 'yard.pgm': flatGround, [sentryFile]: sentry };
  return withStudio({ arguments: ['yard.xml'], files }, async (studio) => {
    const editor = new Editor(studio.page);
    await editor.show();
    await editor.state('Wait').waitFor();
    await run(editor, studio);
  });
}
