import './inspector.css';

import { CircleAlert, Gamepad2, LocateFixed, X } from 'lucide-react';

import type { Detail } from '../../protocol';
import { Button } from '../../shell/controls';
import { useStore } from '../../store';
import { takeOver } from '../hero';
import { floorAt, floors } from '../map/floors';
import { behaviourAt, type Moment } from '../moment';
import { deselect, following } from '../selection';
import { NpcSwatch } from '../Swatch';
import { Behaviour } from './Behaviour';
import { Transitions, Why } from './Changes';
import { LastQuery } from './LastQuery';
import { Overview } from './Overview';
import { Ratings } from './Ratings';
import { Activity, Attributes, Doing, Memory, Seen, Statuses } from './sections';

interface Props {
  moment: Moment;
  detail: Detail;
  index: number;
}

function Heading({ moment, detail, index }: Props) {
  const { scene, frame, crowd } = moment;
  const { name, side } = scene.npcs[index];
  const isFollowing = useStore(following);
  const heights = useStore(floors);
  return (
    <header className="inspector-heading">
      <NpcSwatch moment={moment} index={index} />
      <div className="clipped spacer">
        <h2 className="clipped">{name}</h2>
        <p className="clipped faint number">
          {crowd.health[index] === 0 && 'dead · '}
          {detail.character} · side {side} · at {detail.cell.x}, {detail.cell.z}
          {heights.length > 1 && ` · floor ${floorAt(heights, crowd.y[index]) + 1}`}
        </p>
      </div>
      {!scene.isRecording && !scene.isGame && frame.possessed !== detail.handle && (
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
        <Why moment={moment} detail={detail} />
        <Behaviour moment={moment} detail={detail} index={index} />
        <Activity detail={detail} />
        <Ratings detail={detail} isAlive={moment.crowd.health[index] > 0} />
        <Doing moment={moment} detail={detail} />
        {detail.query && <LastQuery query={detail.query} tickRate={moment.scene.tickRate} />}
        <Transitions moment={moment} detail={detail} />
        {behaviourAt(moment, index)?.kind !== 'tree' && <Memory detail={detail} />}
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
