import './editor.css';
import './files.css';

import { CircleAlert, Workflow } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';

import { api, connection, messageOf } from '../api';
import type { Project } from '../protocol';
import { Button, EmptyState } from '../shell/controls';
import { machineSaves, machineToEdit } from '../shell/navigation';
import { useShortcuts } from '../shell/shortcuts';
import { useStore } from '../store';
import { TreeBench } from '../tree/TreeBench';
import { NameDialog } from './dialogs/NameDialog';
import { DocumentList } from './DocumentList';
import { MachineBench } from './MachineBench';
import { finishTyping } from './typing';
import { Workspace } from './Workspace';

interface EditorProps {
  active: boolean;
  /** Shows an NPC in the world. */
  onWatch: (npc: number) => void;
}

/** It is read again whenever it may have changed: after a save, and when the user or the server comes back. */
function useProject(active: boolean) {
  const [project, setProject] = useState<Project | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const link = useStore(connection);
  const saves = useStore(machineSaves);
  useEffect(() => {
    if (!active) {
      return;
    }
    const read = () => void api.project().then(setProject, (error) => setFailure(messageOf(error)));
    read();
    window.addEventListener('focus', read);
    return () => window.removeEventListener('focus', read);
  }, [active, link, saves]);
  return { project, failure };
}

function useLeavingPrompt(workspace: Workspace): void {
  useEffect(() => {
    const prompt = (event: Event) => {
      finishTyping();
      if (workspace.hasUnsavedEdits()) {
        event.preventDefault();
      }
    };
    window.addEventListener('beforeunload', prompt);
    return () => window.removeEventListener('beforeunload', prompt);
  }, [workspace]);
}

function FolderEditor({ project, active, onWatch }: EditorProps & { project: Project }) {
  const [workspace] = useState(() => new Workspace(project.folder));
  const [hasResumed, setHasResumed] = useState(false);
  const open = useStore(workspace.current);
  const request = useStore(machineToEdit);
  const hasBegun = useRef(false);
  const create = () => void workspace.create('machine');
  useLeavingPrompt(workspace);
  useShortcuts(
    'Files',
    [
      { keys: 'Shift+N', label: 'New machine', run: create },
      { keys: 'Shift+T', label: 'New tree', run: () => void workspace.create('tree') },
    ],
    active,
  );

  useEffect(() => {
    const isFirst = !hasBegun.current;
    hasBegun.current = true;
    if (request) {
      machineToEdit.set(null);
      void workspace.switchTo(request.path, project).then(() => setHasResumed(true));
    } else if (isFirst) {
      void workspace.resume(project).then(() => setHasResumed(true));
    } else {
      void workspace.refresh();
    }
  }, [workspace, project, request]);

  if (open) {
    const props = { workspace, project, active, onWatch };
    return open.kind === 'tree' ? (
      <TreeBench key={open.id} open={open} {...props} />
    ) : (
      <MachineBench key={open.id} open={open} {...props} />
    );
  }
  return (
    hasResumed && (
      <>
        <aside className="editor-shelf">
          <DocumentList workspace={workspace} project={project} />
        </aside>
        <EmptyState icon={Workflow} title="Nothing is open">
          <Button variant="primary" onClick={create}>
            New machine
          </Button>
        </EmptyState>
      </>
    )
  );
}

export function Editor(props: EditorProps) {
  const { project, failure } = useProject(props.active);
  return (
    <div className="editor">
      {project && <FolderEditor key={project.folder} project={project} {...props} />}
      {!project && failure && (
        <EmptyState icon={CircleAlert} title="The machines and trees cannot be listed">
          {failure}
        </EmptyState>
      )}
      <NameDialog />
    </div>
  );
}
