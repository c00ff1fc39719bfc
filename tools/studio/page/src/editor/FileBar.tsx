import { Copy, Redo2, Save, Undo2, UserRoundPlus } from 'lucide-react';

import { Button } from '../shell/controls';
import { useShortcuts } from '../shell/shortcuts';
import { useEditing } from './editing';

interface FileBarProps {
  onSave: (asCopy: boolean) => void;
  onAssign: () => void;
}

export function FileBar({ onSave, onAssign }: FileBarProps) {
  const { open, origin, isUnsaved, canUndo, canRedo, active } = useEditing();
  const saveByKey = (asCopy: boolean) => () => {
    // A name that is being typed counts only once its field is left.
    document.querySelector<HTMLElement>('input:focus')?.blur();
    onSave(asCopy);
  };
  useShortcuts(
    'Machine',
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
      <span className="divider" />
      <Button icon={UserRoundPlus} tip="Save it, and have an NPC follow it" keys="G" onClick={onAssign}>
        Give to an NPC
      </Button>
      <Button icon={Copy} tip="Save a copy" keys="Mod+Shift+S" onClick={() => onSave(true)} />
      <Button
        icon={Save}
        variant={isUnsaved ? 'primary' : 'outline'}
        tip="Save, and reload in the world"
        keys="Mod+S"
        onClick={() => onSave(false)}
      >
        Save
      </Button>
    </header>
  );
}
