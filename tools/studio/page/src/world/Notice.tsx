import { CirclePause, Play } from 'lucide-react';

import { Button } from '../shell/controls';
import { send } from './commands';
import type { Moment } from './moment';

/** Why the world has paused by itself. */
export function Notice({ moment: { frame } }: { moment: Moment }) {
  return (
    frame.notice && (
      <div className="notice floating" role="alert">
        <CirclePause size={16} className="warning" />
        <span>{frame.notice.text}</span>
        <Button icon={Play} variant="outline" onClick={() => void send({ do: 'play' })}>
          Go on
        </Button>
      </div>
    )
  );
}
