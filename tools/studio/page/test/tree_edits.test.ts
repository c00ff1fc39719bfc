import { ChangeSet, Text } from '@codemirror/state';
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

import {
  addNode,
  addTree,
  deleteNode,
  isMove,
  moveNode,
  placeAfterMove,
  renameTree,
  setPort,
  setType,
  unwrapNode,
  wrapNode,
  type Edit,
} from '../src/tree/edits';
import {
  allNodes,
  culpritOf,
  includedPath,
  mainTreeOf,
  nodeAt,
  readTreeFile,
  type TreeFile,
  type TreeNode,
} from '../src/tree/treeFile';

const groot = `<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4"
      main_tree_to_execute="Main">
\t<BehaviorTree ID="Main">
\t\t<Sequence name='round'>
\t\t\t<!-- Look first -->
\t\t\t<SubTree ID="Look"
\t\t\t         _skipIf="a &lt; 1"/>
\t\t\t<Fallback>
\t\t\t\t<Action ID="Wait" seconds="2"/> <!-- long -->
\t\t\t</Fallback>
\t\t</Sequence>
\t</BehaviorTree>

\t<BehaviorTree ID="Look"><Sequence><One/><Two a="1"
 b="2"/><Sequence/></Sequence></BehaviorTree>

\t<!-- Description of Node Models (used by Groot) -->
\t<TreeNodesModel>
\t\t<SubTree ID="Look" editable="true"/>
\t</TreeNodesModel>
</root>
`;

function read(text: string): TreeFile {
  const file = readTreeFile(text);
  assert.ok(file, text);
  return file;
}

function edited(text: string, ...edits: Edit[]): string {
  const apply = (old: string, edit: Edit) =>
    ChangeSet.of(edit(read(old)), old.length)
      .apply(Text.of(old.split('\n')))
      .toString();
  return edits.reduce(apply, text);
}

await test('an edit changes only the characters that it must', () => {
  const cases: [Edit, string, string][] = [
    [setPort([0, 0, 0], '_skipIf', 'a < 2'), 'a &lt; 1', 'a &lt; 2'],
    [setPort([0, 0], '_onHalted', 'x := "y"'), "'round'", `'round' _onHalted="x := &quot;y&quot;"`],
    [setPort([0, 0, 1, 0], 'seconds', ''), ' seconds="2"', ''],
    [setType([0, 0, 1, 0], 'Sleep'), '"Wait"', '"Sleep"'],
    [setType([0, 0, 1], 'Parallel'), 'Fallback', 'Parallel'],
    [addNode([0, 0, 1, 1], { type: 'Flee' }), 'long -->', 'long -->\n\t\t\t\t<Flee/>'],
    [addNode([0, 0, 0], { type: 'SubTree', id: 'A&B' }), '<!-- Look', '<SubTree ID="A&amp;B"/>\n\t\t\t<!-- Look'],
    [deleteNode([1, 0, 0]), '<One/>', ''],
    [wrapNode([1, 0, 0], { type: 'Inverter' }), '<One/>', '<Inverter><One/></Inverter>'],
    [renameTree(1, 'Peek'), '"Look"', '"Peek"'],
    [renameTree(0, 'Top'), '"Main"', '"Top"'],
    [addTree('New'), 'e></BehaviorTree>', 'e></BehaviorTree>\n\t<BehaviorTree ID="New">\n\t</BehaviorTree>'],
  ];
  for (const [edit, before, after] of cases) {
    assert.equal(edited(groot, edit), groot.replaceAll(before, after));
  }
});

await test('a node that is moved takes its comments and its layout along', () => {
  const look = '\t\t\t<!-- Look first -->\n\t\t\t<SubTree ID="Look"\n\t\t\t         _skipIf="a &lt; 1"/>\n';
  const deeper = look.replaceAll('\t\t\t', '\t\t\t\t');
  const moved = edited(groot, moveNode([0, 0, 0], [0, 0, 1, 1]));
  assert.equal(moved, groot.replace(look, '').replace('long -->\n', `long -->\n${deeper}`));
  assert.equal(edited(moved, moveNode([0, 0, 0, 1], [0, 0, 0])), groot);
});

const folder = '../../../config/trees';
const shipped = readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, 'utf8'));

await test('wrapping any node and unwrapping it gives the text that there was', () => {
  for (const text of [groot, ...shipped]) {
    for (const { place } of allNodes(read(text)).filter((one) => one.place.length > 1)) {
      const wrapped = edited(text, wrapNode(place, { type: 'Wrapper' }));
      assert.equal(nodeAt(read(wrapped), place)?.type, 'Wrapper');
      assert.equal(edited(wrapped, unwrapNode(place)), text);
    }
  }
});

await test('every move gives the tree that moving in lists gives, and keeps each comment', () => {
  const shape = ({ type, children }: TreeNode): unknown => [type, children.map(shape)];
  const commentsOf = (text: string) => text.match(/<!--.*?-->/gs)?.sort();
  for (const text of [groot, readFileSync(`${folder}/Patrol.xml`, 'utf8')]) {
    const nodes = allNodes(read(text));
    const gaps = nodes.flatMap(({ node, place }) => [...node.children, null].map((_, index) => [...place, index]));
    for (const { place: from } of nodes.filter(({ place }) => place.length > 1)) {
      for (const to of gaps.filter((gap) => isMove(from, gap))) {
        const lists = read(text);
        const node = nodeAt(lists, from)!;
        const [oldParent, parent] = [from, to].map((place) => nodeAt(lists, place.slice(0, -1))!);
        parent.children.splice(to.at(-1)!, 0, { ...node });
        oldParent.children = oldParent.children.filter((child) => child !== node);

        const moved = read(edited(text, moveNode(from, to)));
        assert.deepEqual(moved.trees.map(shape), lists.trees.map(shape));
        assert.deepEqual(shape(nodeAt(moved, placeAfterMove(from, to))!), shape(node));
        assert.deepEqual(commentsOf(moved.text), commentsOf(text));
      }
    }
  }
});

await test('the main tree, an included file and the culprit of a message are found as the loader finds them', () => {
  const unnamed = read(groot.replace('main_tree_to_execute="Main"', ''));
  assert.equal(mainTreeOf(read(groot), 'trees/Look.xml'), 0);
  assert.equal(mainTreeOf(unnamed, 'trees/Look.xml'), 1);
  assert.equal(mainTreeOf(unnamed, 'trees/Other.xml'), 0);
  assert.equal(includedPath('trees/parts/Look.xml', '..\\shared/./Walk.xml'), 'trees/shared/Walk.xml');
  assert.deepEqual(culpritOf(read(groot), 15, 'unknown node "Two"; did you mean "One"?'), [1, 0, 1]);
  assert.equal(culpritOf(read(groot), 2, 'this release reads trees of format 4'), null);
});
