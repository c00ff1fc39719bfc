import { createContext, useContext } from 'react';

import type { Project } from '../protocol';
import type { Word } from './library/words';
import type { OpenMachine, Selection, Snapshot } from './OpenMachine';
import type { Finding } from './useReview';

/** What every pane of an open machine draws from. */
interface Editing extends Snapshot {
  open: OpenMachine;
  /** Its part is one that the machine has. */
  selection: Selection;
  findings: Finding[];
  project: Project;
  words: Word[];
  /** Whether the editor is the tab that is shown. */
  active: boolean;
}

export const EditingContext = createContext<Editing | null>(null);

export function useEditing(): Editing {
  return useContext(EditingContext)!;
}
