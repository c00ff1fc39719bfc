import './world.css';

import { LoaderCircle, TriangleAlert } from 'lucide-react';

import { EmptyState } from '../shell/controls';
import { useStore } from '../store';
import { failure, shown } from './feed';
import { HeroBar } from './HeroBar';
import { Inspector } from './inspector/Inspector';
import { MapView } from './MapView';
import { Notice } from './Notice';
import { Sidebar } from './sidebar/Sidebar';

/** The map stays mounted behind another tab, and so keeps its view and its painted ground. */
export function World({ active }: { active: boolean }) {
  const moment = useStore(shown);
  const problem = useStore(failure);
  if (problem !== null) {
    return (
      <EmptyState icon={TriangleAlert} title="The world cannot be shown">
        {problem}
      </EmptyState>
    );
  }
  if (!moment) {
    return <EmptyState icon={LoaderCircle} title="Waiting for the world" />;
  }
  return (
    <div className="world">
      {active && <Sidebar moment={moment} />}
      <MapView active={active}>
        <Notice moment={moment} />
        {active && moment.frame.possessed !== 0 && <HeroBar moment={moment} />}
      </MapView>
      {active && <Inspector moment={moment} />}
    </div>
  );
}
