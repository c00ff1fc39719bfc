import { TriangleAlert, X } from 'lucide-react';
import { useState } from 'react';

import { figure } from '../../format';
import { Button } from '../../shell/controls';
import { useStore } from '../../store';
import { shown } from '../feed';
import { nameOf } from '../moment';
import { reveal, selected } from '../selection';

/** Tells of the latest fault until it is dismissed. That of the selected NPC is in the inspector. */
export function FaultNotice() {
  const moment = useStore(shown);
  const chosen = useStore(selected);
  const [dismissed, setDismissed] = useState('');
  const latest = moment?.frame.faults.at(-1);
  const identity = JSON.stringify(latest);
  if (!moment || !latest || identity === dismissed || (chosen !== 0 && latest.npc === chosen)) {
    return null;
  }
  const others = moment.crowd.faulted.reduce((sum, flag) => sum + flag, latest.npc === 0 ? 0 : -1);
  const who = latest.npc === 0 ? 'The task script' : nameOf(moment, latest.npc);
  return (
    <div className={`fault-notice floating ${moment.frame.notice ? 'lower' : ''}`} role="alert" aria-label="Fault">
      <TriangleAlert size={16} className="error" />
      <div className="spacer">
        <p className="clipped">
          {others > 0 ? `${who} and ${figure(others)} more have faulted` : `${who} has faulted`}
        </p>
        <p className="clipped soft" data-tip={latest.text}>
          {latest.text.split('\n')[0]}
        </p>
      </div>
      {latest.npc !== 0 && (
        <Button variant="outline" onClick={() => reveal(latest.npc)}>
          Show
        </Button>
      )}
      <Button icon={X} tip="Dismiss" onClick={() => setDismissed(identity)} />
    </div>
  );
}
