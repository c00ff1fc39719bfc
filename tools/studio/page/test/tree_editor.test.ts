import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Locator } from 'playwright-core';

import { behaviourOfAda, FilesPage, withYard } from './files_page';

class TreePage extends FilesPage {
  node = (name: string) => this.graph.getByRole('group', { name, exact: true });
  field = (name: string) => this.panel.getByRole('textbox', { name, exact: true });
  isSelected = (name: string) => this.node(name).and(this.page.locator('[aria-current=true]')).waitFor();

  async drop(source: Locator, target: Locator, spot: 'before' | 'around' | 'middle' = 'middle'): Promise<void> {
    const edges = { before: { x: 40, y: 2 }, around: { x: 4, y: 14 } };
    await source.dragTo(target, spot === 'middle' ? {} : { targetPosition: edges[spot] });
  }

  async add(name: string, target: Locator, spot?: 'before' | 'around'): Promise<void> {
    await this.panel.getByPlaceholder('Search nodes').fill(name);
    await this.drop(this.panel.getByRole('listitem', { name, exact: true }), target, spot);
    await this.isSelected(name);
  }

  async set(field: string, text: string): Promise<void> {
    await this.field(field).fill(text);
    await this.field(field).press('Enter');
  }
}

await test('a tree is drawn by mouse, fixed, saved and followed by an NPC', () =>
  withYard({}, async (studio) => {
    const editor = new TreePage(studio.page);
    const { keyboard } = studio.page;
    await editor.show();
    await editor.shows('CallingPatrol');
    await editor.button('Trees').click();
    await editor.button('New tree').click();
    await editor.name('New tree', 'Errand');
    await editor.message(/holds one node, not 0/).waitFor();

    await editor.add('Fallback', editor.graph.getByText('Drop a node here'));
    await editor.panel.getByRole('combobox', { name: 'Type' }).selectOption('Sequence');
    await editor.add('Wait', editor.node('Sequence'));
    await editor.enter('seconds', '600');
    await editor.add('WalkTo', editor.node('Wait'));
    await editor.enter('place', '9 5');
    await editor.set('State', '<b>Walk</b>');
    await editor.drop(editor.node('WalkTo'), editor.node('Wait'), 'before');
    await editor.add('ForceSuccess', editor.node('WalkTo'), 'around');
    await editor.set('Skip if', 'ff_GetHeath < 0.5');
    await editor.add('ff_Flee', editor.node('ForceSuccess'), 'before');
    await keyboard.press('Delete');
    await editor.node('ff_Flee').waitFor({ state: 'detached' });
    await editor.button('Undo').click();
    await editor.node('ff_Flee').waitFor();
    await editor.button('Redo').click();

    await editor.message(/ff_GetHeath.*did you mean/).click();
    await editor.isSelected('ForceSuccess');
    await editor.set('Skip if', 'ff_GetHealth < 0.5');
    await editor.says('No errors or warnings');
    await editor.button('Give to an NPC').click();
    await editor.answer('Give Errand to an NPC', 'Ada');
    await editor.says('Ada now follows Errand');
    assert.deepEqual(await behaviourOfAda(studio), { name: 'Errand', states: ['Default', '<b>Walk</b>'] });
    assert.equal(
      studio.read('trees/Errand.xml'),
      `<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Errand">
  <BehaviorTree ID="Errand">
    <Sequence>
      <ForceSuccess _skipIf="ff_GetHealth &lt; 0.5">
        <WalkTo place="9 5" _state="&lt;b>Walk&lt;/b>"/>
      </ForceSuccess>
      <Wait seconds="600"/>
    </Sequence>
  </BehaviorTree>
</root>
`,
    );
  }));

const scout = `<root BTCPP_format="4">
    <include path="parts/Common.xml"/>
    <BehaviorTree ID="Scout">
        <Sequence>
            <!-- Then rest -->
            <SubTree ID="Rest"/>
            <ff_Stand _skipIf="hp &gt; 1 &amp;&amp;
                               tick &gt; 2"/>
        </Sequence>
    </BehaviorTree>
    <BehaviorTree ID="Rest">
        <SubTree ID="Pause" long="3"/>
    </BehaviorTree>
</root>
`;

const common = `<root BTCPP_format="4">
  <BehaviorTree ID="Stay"><ff_Stand/></BehaviorTree>
  <BehaviorTree ID="Pause"><Wait seconds="{long}"/></BehaviorTree>
</root>
`;

await test('subtrees are stepped into and out of, across files that each keep their edits and their layout', () =>
  withYard({ 'trees/Scout.xml': scout, 'trees/parts/Common.xml': common }, async (studio) => {
    const editor = new TreePage(studio.page);
    const { keyboard } = studio.page;
    await editor.show();
    await editor.shows('CallingPatrol');
    await editor.open('Trees', 'Scout');
    await editor.node('ff_Stand').click();
    await editor.set('Skip if', (await editor.field('Skip if').inputValue()).replace('2', '5'));
    await keyboard.press('Alt+ArrowUp');

    await editor.node('Rest').dblclick();
    await editor.button('Step into Pause').click();
    await editor.shows('parts/Common');
    await editor.says('No errors or warnings');
    await editor.node('Wait').click();
    await editor.set('seconds', '{long * 2}');
    await editor.button('Save').click();
    await editor.says('Saved.');
    assert.equal(studio.read('trees/parts/Common.xml'), common.replace('{long}', '{long * 2}'));

    await editor.button('Step out').click();
    await editor.shows('Scout');
    await editor.isSelected('Pause');
    await editor.graph.getByRole('navigation').getByRole('button', { name: 'Scout' }).click();
    await editor.isSelected('Rest');
    await editor.button('Undo').click();
    await editor.button('Save').click();
    await editor.says('Saved.');
    assert.equal(studio.read('trees/Scout.xml'), scout.replace('&gt; 2', '&gt; 5'));

    await editor.button('New subtree').click();
    await editor.enter('ID', 'Hide');
    await editor.add('Stay', editor.graph.getByText('Drop a node here'));
    await editor.replaceText('<root><Behavior');
    await editor.says('The XML cannot be read as a tree');
    await editor.button('Undo').click();
    await editor.button('Save').click();
    await editor.says('Saved.');
    assert.match(studio.read('trees/Scout.xml'), /execute="Scout".*ID="Hide">\n {8}<SubTree ID="Stay"\/>/s);

    await editor.node('Stay').click();
    await editor.field('Name').fill('half typed');
    await studio.page.reload();
    await editor.show();
    await editor.graph.getByRole('combobox', { name: 'Tree' }).selectOption('Hide');
    await editor.node('Stay half typed').waitFor();
  }));
