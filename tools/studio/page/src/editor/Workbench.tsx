import { ReactFlowProvider } from '@xyflow/react';
import { useEffect, useMemo, useState } from 'react';

import type { Project } from '../protocol';
import { useStore } from '../store';
import { Canvas } from './canvas/Canvas';
import { CodePane } from './code/CodePane';
import { AssignDialog } from './dialogs/AssignDialog';
import { Dock } from './Dock';
import { EditingContext } from './editing';
import { FileBar } from './FileBar';
import { Inspector } from './inspector/Inspector';
import { Library } from './library/Library';
import { wordsOf } from './library/words';
import { MachineList } from './MachineList';
import { Messages } from './Messages';
import type { OpenMachine, Selection } from './OpenMachine';
import { SaveNotice } from './SaveNotice';
import { elementOf } from './text/parts';
import { useReview } from './useReview';
import type { Workspace } from './Workspace';

interface WorkbenchProps {
  workspace: Workspace;
  project: Project;
  open: OpenMachine;
  active: boolean;
  onWatch: (npc: number) => void;
}

const nothing: Selection = { part: null };

function useLeavingPrompt(isUnsaved: boolean): void {
  useEffect(() => {
    const prompt = (event: Event) => isUnsaved && event.preventDefault();
    window.addEventListener('beforeunload', prompt);
    return () => window.removeEventListener('beforeunload', prompt);
  }, [isUnsaved]);
}

/** All the panes of an open machine. */
export function Workbench({ workspace, project, open, active, onWatch }: WorkbenchProps) {
  const snapshot = useStore(open.snapshot);
  const { origin, text, machine, isUnsaved } = snapshot;
  const wanted = useStore(open.selection);
  const selection = wanted.part && !elementOf(machine, wanted.part) ? nothing : wanted;
  const verdict = useReview(origin.name, text);
  const words = useMemo(() => wordsOf(project), [project]);
  const [isAssigning, setIsAssigning] = useState(false);
  useLeavingPrompt(isUnsaved);

  const assign = async () => setIsAssigning(!isUnsaved || (await workspace.save(project)));
  const onAssigned = (npc: number) => {
    open.lastSave.set(null);
    onWatch(npc);
  };

  return (
    <EditingContext value={{ ...snapshot, open, selection, findings: verdict?.findings ?? [], words, active }}>
      <aside className="editor-shelf">
        <MachineList workspace={workspace} project={project} openPath={origin.path} />
        <Library />
      </aside>
      <div className="editor-middle">
        <FileBar onSave={(asCopy) => void workspace.save(project, asCopy)} onAssign={() => void assign()} />
        <ReactFlowProvider>
          <Canvas notice={<SaveNotice onAssign={() => void assign()} />} />
        </ReactFlowProvider>
        <Dock>
          <CodePane verdict={verdict} />
          <Messages verdict={verdict} />
        </Dock>
      </div>
      <Inspector />
      {isAssigning && (
        <AssignDialog machine={origin.name} onAssigned={onAssigned} onClose={() => setIsAssigning(false)} />
      )}
    </EditingContext>
  );
}
