import { useState } from 'react';

import { Button } from '../../shell/controls';
import { Dialog } from '../../shell/Dialog';
import { useDocument } from '../documentContext';
import { causes, type Version } from '../versions';
import type { Workspace } from '../Workspace';
import { Difference } from './Difference';

interface VersionsDialogProps {
  workspace: Workspace;
  /** Those of the open file. */
  versions: Version[];
  onClose: () => void;
}

const clock = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function VersionsDialog({ workspace, versions, onClose }: VersionsDialogProps) {
  const { open, origin, text } = useDocument();
  const [picked, setPicked] = useState(versions.find(({ cause }) => causes[cause].lasts)?.id);
  const shown = versions.find(({ id }) => id === picked) ?? versions.at(0);
  const restore = (version: Version) => {
    workspace.saving.restore(open, version.text);
    onClose();
  };
  const footer = shown && (
    <>
      <Button variant="outline" onClick={() => workspace.versions.drop(shown)}>
        Delete this version
      </Button>
      <Button variant="primary" disabled={shown.text === text} onClick={() => restore(shown)}>
        Restore
      </Button>
    </>
  );
  return (
    <Dialog title={`Versions of ${origin.name}`} wide onClose={onClose} footer={footer}>
      <p>
        This browser keeps the texts that were replaced, on the screen or on the disk.{' '}
        {shown ? 'Restoring one changes no file until you save.' : 'This file has no other versions.'}
      </p>
      <ul className="versions">
        {versions.map(({ id, cause, time }) => (
          <li key={id}>
            <button type="button" className="row" aria-current={id === shown?.id} onClick={() => setPicked(id)}>
              <span className="clipped spacer">{causes[cause].label}</span>
              <span className="faint number">{clock.format(time)}</span>
            </button>
          </li>
        ))}
      </ul>
      {shown && <Difference from={text} to={shown.text} names={['On the screen', 'This version']} />}
    </Dialog>
  );
}
