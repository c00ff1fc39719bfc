import { useState, type ReactNode } from 'react';

import { messageOf } from '../api';
import type { Project } from '../protocol';
import { toast } from '../shell/Toasts';
import { useStore } from '../store';
import { AssignDialog } from './dialogs/AssignDialog';
import { DocumentContext } from './documentContext';
import { DocumentList } from './DocumentList';
import { Dock } from './Dock';
import { FileBar } from './FileBar';
import { checkGivable } from './giving';
import { Messages } from './Messages';
import type { AnyDocument, SelectionOf, TextSnapshot } from './OpenDocument';
import { SaveNotice } from './SaveNotice';
import type { Verdict } from './useReview';
import type { Workspace } from './Workspace';

export interface BenchProps<Open> {
  workspace: Workspace;
  project: Project;
  open: Open;
  active: boolean;
  onWatch: (npc: number) => void;
}

/** The panes that each kind of document has of its own. */
interface WorkbenchProps extends BenchProps<AnyDocument> {
  selection: SelectionOf<unknown>;
  verdict: Verdict<unknown> | null;
  library: ReactNode;
  /** `notice` floats over it. */
  canvas: (notice: ReactNode) => ReactNode;
  code: ReactNode;
  inspector: ReactNode;
}

/** All the panes of an open machine or tree. */
export function Workbench({ workspace, project, open, active, onWatch, selection, verdict, ...panes }: WorkbenchProps) {
  const snapshot = useStore(open.snapshot);
  // As it was shown when the dialog covered it.
  const [offered, setOffered] = useState<TextSnapshot | null>(null);
  const { saving } = workspace;

  const isGivable = async (shown: TextSnapshot): Promise<boolean> => {
    try {
      await checkGivable(shown);
      return true;
    } catch (error) {
      setOffered(null);
      toast('error', messageOf(error));
      await saving.follow(open);
      return false;
    }
  };
  const assign = async () => {
    await saving.follow(open);
    if (!open.snapshot.get().isUnsaved || (await saving.save(open))) {
      const shown = open.snapshot.get();
      setOffered((await isGivable(shown)) ? shown : null);
    }
  };
  const onAssigned = (npc: number) => {
    open.lastSave.set(null);
    onWatch(npc);
  };

  return (
    <DocumentContext value={{ ...snapshot, open, selection, findings: verdict?.findings ?? [], active }}>
      <aside className="editor-shelf">
        <DocumentList workspace={workspace} project={project} openPath={snapshot.origin.path} />
        {panes.library}
      </aside>
      <div className="editor-middle">
        <FileBar workspace={workspace} onAssign={() => void assign()} />
        {panes.canvas(<SaveNotice onAssign={() => void assign()} />)}
        <Dock>
          {panes.code}
          <Messages verdict={verdict} />
        </Dock>
      </div>
      {panes.inspector}
      {offered && (
        <AssignDialog mayGive={() => isGivable(offered)} onAssigned={onAssigned} onClose={() => setOffered(null)} />
      )}
    </DocumentContext>
  );
}
