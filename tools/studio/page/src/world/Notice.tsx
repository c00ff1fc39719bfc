import { CirclePause, Play } from 'lucide-react';

import { Button } from '../shell/controls';
import { send } from './commands';
import type { Moment } from './moment';

/** Why the world has paused by itself. A recording that has ended or failed cannot go on. */
export function Notice({ moment: { scene, frame } }: { moment: Moment }) {
  return (
    frame.notice && (
      <div className="notice floating" role="alert">
        <CirclePause size={16} className="warning" />
        <span>{frame.notice.text}</span>
        <Button
          hidden={scene.isRecording && frame.notice.npc === 0}
          icon={Play}
          variant="outline"
          onClick={() => void send({ do: 'play' })}
        >
          Go on
        </Button>
      </div>
    )
  );
}
