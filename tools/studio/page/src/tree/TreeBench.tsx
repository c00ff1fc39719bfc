import './tree.css';

import { useEffect, useMemo } from 'react';

import { XmlCode } from '../editor/code/CodePane';
import type { SelectionOf } from '../editor/OpenDocument';
import { useReview } from '../editor/useReview';
import { Workbench, type BenchProps } from '../editor/Workbench';
import { clamp } from '../format';
import { toast } from '../shell/Toasts';
import { useStore } from '../store';
import { TreeCanvas } from './canvas/TreeCanvas';
import { TreeInspector } from './inspector/TreeInspector';
import { kindsOf } from './nodeKinds';
import { OpenTree, type Step } from './OpenTree';
import { Palette } from './Palette';
import { TreeContext } from './treeEditing';
import { nodeAt, type Place } from './treeFile';
import { useSubtrees } from './useSubtrees';

const nothing: SelectionOf<Place> = { part: null };

export function TreeBench(props: BenchProps<OpenTree>) {
  const { workspace, project, open } = props;
  const { origin, text, tree: file } = useStore(open.snapshot);
  const { tree: wantedTree, trail } = useStore(open.shown);
  const tree = clamp(wantedTree, 0, Math.max(file.trees.length - 1, 0));
  const wanted = useStore(open.selection);
  const selection = wanted.part && !nodeAt(file, wanted.part) ? nothing : wanted;
  const within = trail.at(0)?.path;
  const verdict = useReview(open, { path: origin.path, text, within: within === origin.path ? undefined : within });
  const { subtrees, findSubtree } = useSubtrees(workspace, project, origin.path, file, within);
  const kinds = useMemo(() => kindsOf(project.nodes), [project]);
  useEffect(() => open.offer([...kinds.values()]), [open, kinds]);

  const goTo = async (path: string, place: Place, way: Step[]) => {
    const other = path === origin.path ? open : await workspace.visit(path, project);
    if (other instanceof OpenTree) {
      other.arriveAt(place, way);
    }
  };
  const stepInto = async (place: Place) => {
    const node = nodeAt(file, place);
    const subtree = node?.type === 'SubTree' && (await findSubtree(node.id));
    if (subtree) {
      await goTo(subtree.path, [subtree.index], [...trail, { path: origin.path, place, within: file.trees[tree].id }]);
    } else if (subtree === undefined) {
      toast('warning', `There is no tree ${node?.id} in this file, or in one of trees/ that it includes`);
    }
  };
  const editing = {
    ...{ open, file, tree, trail, selection, kinds, subtrees },
    findings: verdict?.findings ?? [],
    stepInto: (place: Place) => void stepInto(place),
    stepOut: (step: number) => void (trail[step] && goTo(trail[step].path, trail[step].place, trail.slice(0, step))),
  };
  return (
    <TreeContext value={editing}>
      <Workbench
        {...{ ...props, selection, verdict }}
        library={<Palette />}
        canvas={(notice) => <TreeCanvas notice={notice} />}
        code={
          <section className="code-pane" aria-label="Code">
            <header className="pane-bar">
              <h3 className="caption">XML</h3>
              <span className="faint clipped">{origin.path}</span>
            </header>
            <XmlCode verdict={verdict} hidden={false} />
          </section>
        }
        inspector={<TreeInspector />}
      />
    </TreeContext>
  );
}
