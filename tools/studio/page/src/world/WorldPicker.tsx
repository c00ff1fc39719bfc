import { Clapperboard, FileCode, FolderOpen, Gamepad2 } from 'lucide-react';
import { useState } from 'react';

import { api, messageOf } from '../api';
import { Button } from '../shell/controls';
import { Dialog } from '../shell/Dialog';
import { toast } from '../shell/Toasts';
import { useStore } from '../store';
import { isolated } from './colouring';
import { send } from './commands';
import { shown } from './feed';
import { deselect } from './selection';

const isScenario = (path: string) => path.toLowerCase().endsWith('.xml');

function Choices({ paths, hasGame, onClose }: { paths: string[]; hasGame: boolean; onClose: () => void }) {
  const [opening, setOpening] = useState<string | null>(null);
  const open = async (path: string) => {
    setOpening(path);
    if (await send(path === '' ? { do: 'live' } : { do: 'open', path })) {
      deselect();
      isolated.set(null);
    }
    onClose();
  };
  return (
    <Dialog title={hasGame ? 'Open a recording' : 'Open a scenario or a recording'} onClose={onClose}>
      {hasGame && (
        <button className="row" disabled={opening !== null} onClick={() => void open('')}>
          <Gamepad2 size={15} className="faint" />
          The running game
        </button>
      )}
      {paths.map((path) => (
        <button key={path} className="row" disabled={opening !== null} onClick={() => void open(path)}>
          {isScenario(path) ? <FileCode size={15} className="faint" /> : <Clapperboard size={15} className="faint" />}
          <span className="clipped spacer">{path}</span>
          {path === opening && <span className="faint">Opening…</span>}
        </button>
      ))}
      <p className="hint">
        These are in the scenario’s folder. <code>ebertan run --record FILE</code> makes a recording.
      </p>
    </Dialog>
  );
}

export function WorldPicker() {
  const scene = useStore(shown)?.scene;
  const hasGame = scene?.hasGame ?? false;
  const [paths, setPaths] = useState<string[] | null>(null);
  const list = () =>
    api.worlds().then(
      (worlds) => setPaths(worlds.paths.filter((path) => !hasGame || !isScenario(path))),
      (error) => toast('error', messageOf(error)),
    );
  return (
    <>
      {scene?.isGame && <span className="badge accent">Game</span>}
      {scene?.isRecording && <span className="badge accent">{scene.isCutShort ? 'Recording, cut short' : 'Recording'}</span>}
      <Button
        icon={FolderOpen}
        className="world-picker"
        tip={hasGame ? 'Open a recording' : 'Open a scenario or a recording'}
        onClick={() => void list()}
      >
        <span className="clipped">{(scene?.isRecording ? scene.file : scene?.title) || 'Open…'}</span>
      </Button>
      {paths && <Choices paths={paths} hasGame={hasGame} onClose={() => setPaths(null)} />}
    </>
  );
}
