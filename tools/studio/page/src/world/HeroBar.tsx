import { Gamepad2 } from 'lucide-react';

import { Button, Keys } from '../shell/controls';
import { useShortcuts } from '../shell/shortcuts';
import { useStore } from '../store';
import { act, attackOf, chosenAttack, heroOf, letGo } from './hero';
import { type Moment, nameOf } from './moment';
import { reveal } from './selection';

const slotKeys = [...'123456789'];

export function HeroBar({ moment }: { moment: Moment }) {
  const { possessed } = moment.frame;
  const hero = heroOf(moment);
  const chosen = useStore(chosenAttack);
  useShortcuts('Hero', [
    { keys: 'Click', label: 'Walk there, or attack' },
    { keys: slotKeys, label: 'The first action; 2 to 9 for the others', run: ({ key }) => act(slotKeys.indexOf(key)) },
  ]);

  return (
    <div className="hero-bar floating" role="group" aria-label="Hero">
      <header>
        <Gamepad2 size={16} />
        <strong className="clipped">{nameOf(moment, possessed)}</strong>
        <span className="faint clipped spacer">
          {hero ? 'Click the ground to walk, or an NPC to attack' : 'waits for your orders'}
        </span>
        {!hero && <Button onClick={() => reveal(possessed)}>Select</Button>}
        <Button variant="outline" onClick={letGo}>
          Let go
        </Button>
      </header>
      {hero && (
        <div className="hero-actions">
          {hero.ratings.map(({ action }, slot) => (
            <Button
              key={action}
              variant="outline"
              pressed={action === attackOf(hero, chosen)}
              data-casting={action === hero.casting}
              onClick={() => act(slot)}
            >
              {slot < slotKeys.length && <Keys keys={slotKeys[slot]} />}
              {action}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
