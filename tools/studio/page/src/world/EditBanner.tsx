import { FileWarning } from 'lucide-react';

import { useStore } from '../store';
import { shown } from './feed';

/** Says that the world does not run what the disk has. */
export function EditBanner() {
  const refusal = useStore(shown)?.frame.reloadRefusal;
  return (
    refusal && (
      <div className="connection-banner" role="status">
        <FileWarning size={15} className="warning" />
        <strong>The world runs on without the latest edits.</strong>
        <span className="clipped" title={refusal}>
          {refusal}
        </span>
      </div>
    )
  );
}
