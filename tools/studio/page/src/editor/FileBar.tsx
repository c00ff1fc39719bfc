import { Copy, History, Redo2, Save, Undo2, UserRoundPlus } from 'lucide-react';
import { useState } from 'react';

import { Button } from '../shell/controls';
import { useShortcuts } from '../shell/shortcuts';
import { useStore } from '../store';
import { VersionsDialog } from './dialogs/VersionsDialog';
import { useDocument } from './documentContext';
import { finishTyping } from './typing';
import { causes } from './versions';
import type { Workspace } from './Workspace';

interface FileBarProps {
  workspace: Workspace;
  onAssign: () => void;
}

function VersionsButton({ workspace }: { workspace: Workspace }) {
  const { origin } = useDocument();
  const [isShown, setIsShown] = useState(false);
  const versions = useStore(workspace.versions.all).filter(({ path }) => path === origin.path);
  const lasting = versions.filter(({ cause }) => causes[cause].lasts).length;
  return (
    <>
      <Button icon={History} tip="Versions" aria-label="Versions" onClick={() => setIsShown(true)}>
        {lasting > 0 ? <span className="badge accent">{lasting}</span> : undefined}
      </Button>
      {isShown && <VersionsDialog workspace={workspace} versions={versions} onClose={() => setIsShown(false)} />}
    </>
  );
}

export function FileBar({ workspace, onAssign }: FileBarProps) {
  const { open, origin, isUnsaved, canUndo, canRedo, active } = useDocument();
  const onSave = (asCopy: boolean) => void workspace.saving.save(open, asCopy);
  const saveByKey = (asCopy: boolean) => () => {
    finishTyping();
    onSave(asCopy);
  };
  useShortcuts(
    'File',
    [
      { keys: 'Mod+S', label: 'Save, and reload in the world', whileTyping: true, run: saveByKey(false) },
      { keys: 'Mod+Shift+S', label: 'Save a copy', whileTyping: true, run: saveByKey(true) },
      { keys: 'Mod+Z', label: 'Undo', whileTyping: true, run: open.undo },
      { keys: ['Mod+Shift+Z', 'Mod+Y'], label: 'Redo', whileTyping: true, run: open.redo },
      { keys: 'G', label: 'Give it to an NPC', run: onAssign },
    ],
    active,
  );

  return (
    <header className="file-bar toolbar">
      <h2 className="clipped">{origin.name}</h2>
      {origin.installed && (
        <span className="badge" data-tip="It comes with Ebertan. Saving puts a copy in the scenario.">
          Installed
        </span>
      )}
      {isUnsaved && <span className="badge warning">Unsaved</span>}
      <span className="spacer" />
      <Button icon={Undo2} tip="Undo" keys="Mod+Z" disabled={!canUndo} onClick={open.undo} />
      <Button icon={Redo2} tip="Redo" keys="Mod+Shift+Z" disabled={!canRedo} onClick={open.redo} />
      <VersionsButton workspace={workspace} />
      <span className="divider" />
      <Button
        icon={UserRoundPlus}
        aria-label="Give to an NPC"
        tip="Save it, and have an NPC follow it"
        keys="G"
        onClick={onAssign}
      >
        <span className="wordy">Give to an NPC</span>
      </Button>
      <Button icon={Copy} tip="Save a copy" keys="Mod+Shift+S" onClick={() => onSave(true)} />
      <Button
        icon={Save}
        aria-label="Save"
        variant={isUnsaved ? 'primary' : 'outline'}
        tip="Save, and reload in the world"
        keys="Mod+S"
        onClick={() => onSave(false)}
      >
        <span className="wordy">Save</span>
      </Button>
    </header>
  );
}
