import './inspector.css';

import { CircleAlert, Gamepad2, LocateFixed, X } from 'lucide-react';

import type { Detail } from '../../protocol';
import { Button } from '../../shell/controls';
import { useStore } from '../../store';
import { takeOver } from '../hero';
import type { Moment } from '../moment';
import { deselect, following } from '../selection';
import { NpcSwatch } from '../Swatch';
import { Behaviour } from './Behaviour';
import { Overview } from './Overview';
import { Ratings } from './Ratings';
import { Activity, Attributes, Doing, Memory, Seen, Statuses, Transitions } from './sections';

interface Props {
  moment: Moment;
  detail: Detail;
  index: number;
}

function Heading({ moment, detail, index }: Props) {
  const { scene, frame, crowd } = moment;
  const { name, side } = scene.npcs[index];
  const isFollowing = useStore(following);
  return (
    <header className="inspector-heading">
      <NpcSwatch moment={moment} index={index} />
      <div className="clipped spacer">
        <h2 className="clipped">{name}</h2>
        <p className="clipped faint number">
          {detail.character} · side {side} · at {Math.floor(crowd.x[index])}, {Math.floor(crowd.z[index])}
        </p>
      </div>
      {!scene.isRecording && frame.possessed !== detail.handle && (
        <Button icon={Gamepad2} tip="Take over" onClick={() => void takeOver(detail.handle)} />
      )}
      <Button
        icon={LocateFixed}
        tip="Follow"
        keys="F"
        pressed={isFollowing}
        onClick={() => following.set(!isFollowing)}
      />
      <Button icon={X} tip="Select nobody" keys="Escape" onClick={deselect} />
    </header>
  );
}

function Npc({ moment, detail, index }: Props) {
  return (
    <>
      <Heading moment={moment} detail={detail} index={index} />
      <div className="inspector-body">
        {detail.fault !== null && (
          <p className="fault" role="alert">
            <CircleAlert size={15} className="error" />
            {detail.fault}
          </p>
        )}
        <Attributes detail={detail} />
        <Statuses detail={detail} />
        <Behaviour moment={moment} detail={detail} index={index} />
        <Activity moment={moment} detail={detail} />
        <Ratings detail={detail} />
        <Doing moment={moment} detail={detail} />
        <Memory detail={detail} />
        <Transitions moment={moment} detail={detail} />
        <Seen moment={moment} detail={detail} />
      </div>
    </>
  );
}

export function Inspector({ moment }: { moment: Moment }) {
  const { detail } = moment.frame;
  const index = moment.indexOf.get(detail?.handle ?? 0);
  return (
    <aside className="inspector" aria-label="Inspector">
      {detail && index !== undefined ? (
        <Npc moment={moment} detail={detail} index={index} />
      ) : (
        <Overview moment={moment} />
      )}
    </aside>
  );
}
