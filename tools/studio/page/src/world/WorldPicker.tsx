import { Clapperboard, FileCode, FolderOpen } from 'lucide-react';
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

function Choices({ paths, onClose }: { paths: string[]; onClose: () => void }) {
  const [opening, setOpening] = useState<string | null>(null);
  const open = async (path: string) => {
    setOpening(path);
    if (await send({ do: 'open', path })) {
      deselect();
      isolated.set(null);
    }
    onClose();
  };
  return (
    <Dialog title="Open a scenario or a recording" onClose={onClose}>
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
  const [paths, setPaths] = useState<string[] | null>(null);
  const list = () =>
    api.worlds().then(
      (worlds) => setPaths(worlds.paths),
      (error) => toast('error', messageOf(error)),
    );
  return (
    <>
      {scene?.isRecording && <span className="badge accent">Recording</span>}
      <Button
        icon={FolderOpen}
        className="world-picker"
        tip="Open a scenario or a recording"
        onClick={() => void list()}
      >
        <span className="clipped">{scene?.title || 'Open…'}</span>
      </Button>
      {paths && <Choices paths={paths} onClose={() => setPaths(null)} />}
    </>
  );
}
