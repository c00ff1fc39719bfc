import { createContext, useContext } from 'react';

import type { FindingOf, SelectionOf } from '../editor/OpenDocument';
import type { Kind } from './nodeKinds';
import type { OpenTree, Step } from './OpenTree';
import type { Place, TreeFile } from './treeFile';
import type { Subtree } from './useSubtrees';

/** What every pane of an open tree draws from. */
export interface TreeEditing {
  open: OpenTree;
  file: TreeFile;
  /** The index of the tree that is drawn. The file may have none. */
  tree: number;
  trail: Step[];
  /** Its part is one that the file has. */
  selection: SelectionOf<Place>;
  findings: FindingOf<Place>[];
  kinds: Map<string, Kind>;
  subtrees: Subtree[];
  stepInto: (place: Place) => void;
  /** Back to the step of the trail that has this index. */
  stepOut: (step: number) => void;
}

export const TreeContext = createContext<TreeEditing | null>(null);

export function useTree(): TreeEditing {
  return useContext(TreeContext)!;
}
