import { CircleCheck, TriangleAlert, X } from 'lucide-react';

import { Button } from '../shell/controls';
import { useStore } from '../store';
import { useDocument } from './documentContext';

/** What came of the last save. */
export function SaveNotice({ onAssign }: { onAssign: () => void }) {
  const { open, findings } = useDocument();
  const saved = useStore(open.lastSave);
  if (!saved) {
    return null;
  }
  const hasErrors = findings.some(({ level }) => level === 'error');
  const isUsable = saved.reload === 'done' || (saved.reload === 'unused' && !hasErrors);
  const cause = hasErrors ? ' until the errors are fixed.' : `: ${saved.message}`;
  const outcomes = {
    done: `Saved, and reloaded in the running world. ${saved.message}`,
    refused: `Saved, but the world keeps the version that it has${cause}`,
    unused: hasErrors
      ? 'Saved, but no NPC can follow it until its errors are fixed.'
      : 'Saved. No NPC follows it yet.',
  };
  return (
    <div className="notice floating" role="status">
      {isUsable ? <CircleCheck size={15} className="success" /> : <TriangleAlert size={15} className="warning" />}
      <span>{outcomes[saved.reload]}</span>
      {isUsable && saved.reload === 'unused' && (
        <Button variant="primary" onClick={onAssign}>
          Choose an NPC…
        </Button>
      )}
      <Button icon={X} aria-label="Dismiss" onClick={() => open.lastSave.set(null)} />
    </div>
  );
}
