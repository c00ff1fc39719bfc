import { createContext, useContext } from 'react';

import type { AnyDocument, FindingOf, SelectionOf, TextSnapshot } from './OpenDocument';

/** What the panes that serve machines and trees alike draw from. */
interface Document extends TextSnapshot {
  open: AnyDocument;
  selection: SelectionOf<unknown>;
  findings: FindingOf<unknown>[];
  /** Whether the editor is the tab that is shown. */
  active: boolean;
}

export const DocumentContext = createContext<Document | null>(null);

export function useDocument(): Document {
  return useContext(DocumentContext)!;
}
