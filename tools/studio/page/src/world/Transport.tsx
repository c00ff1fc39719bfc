import './transport.css';

import { GitBranch, Pause, Play, Radio, RotateCcw, StepBack, StepForward } from 'lucide-react';
import type { CSSProperties } from 'react';

import { clock, figure } from '../format';
import type { Frame } from '../protocol';
import { Button, Segmented } from '../shell/controls';
import { useShortcuts } from '../shell/shortcuts';
import { useStore } from '../store';
import { isInThePast, leaveThePast, seek, seekBy, seeking, send } from './commands';
import { shown } from './feed';
import type { Moment } from './moment';

const speeds = [0.25, 0.5, 1, 2, 4, 16];

const labelOf = (speed: number) => `${speed}×`;

function setSpeed(speed: number | undefined): void {
  if (speed !== undefined) {
    void send({ do: 'speed', speed });
  }
}

/** Its marks are the selected NPC's transitions. */
function Timeline({ frame: { firstTick, lastTick, detail }, tick }: { frame: Frame; tick: number }) {
  const placeOf = (at: number) => ({ '--share': (at - firstTick) / (lastTick - firstTick || 1) }) as CSSProperties;
  return (
    <div className="timeline" style={placeOf(tick)}>
      {detail?.marks.map((mark, index) => mark >= firstTick && <i key={index} style={placeOf(mark)} />)}
      <input
        type="range"
        aria-label="Time"
        min={firstTick}
        max={lastTick}
        value={tick}
        disabled={firstTick === lastTick}
        onChange={({ target }) => seek(target.valueAsNumber)}
      />
    </div>
  );
}

function Controls({ moment }: { moment: Moment }) {
  const { frame, scene } = moment;
  const tick = useStore(seeking) ?? frame.tick;
  const toggle = () => void send({ do: frame.playing ? 'pause' : 'play' });
  const step = () => void send({ do: 'step' });
  useShortcuts('Time', [
    { keys: 'Space', label: 'Play or pause', run: toggle },
    { keys: 'ArrowRight', label: 'One tick on', run: step },
    { keys: 'ArrowLeft', label: 'One tick back', run: () => seekBy(-1) },
    { keys: 'Shift+ArrowRight', label: 'One second on', run: () => seekBy(scene.tickRate) },
    { keys: 'Shift+ArrowLeft', label: 'One second back', run: () => seekBy(-scene.tickRate) },
    { keys: ']', label: 'Faster', run: () => setSpeed(speeds.find((speed) => speed > frame.speed)) },
    { keys: '[', label: 'Slower', run: () => setSpeed(speeds.findLast((speed) => speed < frame.speed)) },
  ]);

  return (
    <footer className="transport toolbar">
      {!scene.isGame && <Button icon={RotateCcw} tip="Start again" onClick={() => void send({ do: 'restart' })} />}
      <Button
        icon={StepBack}
        tip="One tick back"
        keys="ArrowLeft"
        disabled={tick <= frame.firstTick}
        onClick={() => seekBy(-1)}
      />
      <Button
        icon={frame.playing ? Pause : Play}
        tip={frame.playing ? 'Pause' : 'Play'}
        keys="Space"
        variant="primary"
        onClick={toggle}
      />
      <Button icon={StepForward} tip="One tick on" keys="ArrowRight" disabled={frame.isLive} onClick={step} />
      <p className="transport-clock number">
        <strong>{clock(frame.tick, scene.tickRate)}</strong>
        <span className="faint" role="timer">
          tick {figure(frame.tick)}
        </span>
      </p>
      <Timeline frame={frame} tick={tick} />
      <span className="transport-end number faint">{clock(frame.lastTick, scene.tickRate)}</span>
      {scene.isGame ? (
        <Button
          icon={Radio}
          className="transport-live"
          tip="Show the game as it is now"
          pressed={frame.isLive}
          onClick={() => void send({ do: 'live' })}
        >
          Live
        </Button>
      ) : (
        !scene.isRecording && (
          <Button
            icon={GitBranch}
            tip="Play on from here, with the files as they are now"
            disabled={!isInThePast(moment)}
            onClick={() => void leaveThePast()}
          />
        )
      )}
      <Segmented
        label="Speed"
        choices={speeds.map(labelOf)}
        value={labelOf(frame.speed)}
        onChange={(label) => setSpeed(parseFloat(label))}
      />
    </footer>
  );
}

export function Transport() {
  const moment = useStore(shown);
  return moment && <Controls moment={moment} />;
}
