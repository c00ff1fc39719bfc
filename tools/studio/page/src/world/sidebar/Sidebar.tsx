import './sidebar.css';

import type { Moment } from '../moment';
import { Breakpoints } from './Breakpoints';
import { Legend } from './Legend';
import { Roster } from './Roster';

export function Sidebar({ moment }: { moment: Moment }) {
  return (
    <aside className="world-sidebar">
      <Legend moment={moment} />
      <Roster moment={moment} />
      <Breakpoints moment={moment} />
    </aside>
  );
}
