// The parameters and the variables of the machine.
import { Plus } from 'lucide-react';
import { useState } from 'react';

import { wholeMachine } from '../../graph/machine';
import { Button, Section } from '../../shell/controls';
import { declare } from '../commands';
import { useEditing } from '../editing';
import { partsFrom, type ListedPart } from '../text/parts';
import { Entry } from './Entry';
import { Choice, Code, Flag, Name, Property, useWords } from './fields';

const types = ['number', 'boolean', 'name', 'place', 'point', 'npc'];

function Declaration({ part }: { part: ListedPart }) {
  const [isShown, setIsShown] = useState(false);
  const words = useWords('condition');
  const isParameter = part.list === 'Parameter';
  const label = `${part.list} ${part.index + 1}`;
  const row = (name: string, hint: string) => (
    <Property title={name}>
      <Code part={part} name={name} label={`${label} ${name}`} hint={hint} words={isParameter ? [] : words} />
    </Property>
  );
  const more = { tip: isParameter ? 'Type, range and help' : 'Type', isShown, toggle: () => setIsShown(!isShown) };
  return (
    <Entry part={part} noun={part.list.toLowerCase()} more={more}>
      <div className="destination">
        <Name part={part} label={`${label} name`} />
      </div>
      {isParameter ? row('default', 'unset') : row('start', '0, nothing or nobody')}
      {isShown && (
        <Property title="type">
          <Choice
            part={part}
            name="type"
            label={`${label} type`}
            unset={isParameter ? 'a number' : 'the type of its start value'}
            choices={types}
          />
        </Property>
      )}
      {isShown && isParameter && (
        <>
          <Property title="list">
            <Flag part={part} name="list" label={`${label} is a list`} />
          </Property>
          {row('min', 'none')}
          {row('max', 'none')}
          {row('help', 'a short description of the parameter')}
        </>
      )}
    </Entry>
  );
}

export function Declarations({ list }: { list: 'Parameter' | 'Variable' }) {
  const { open, machine } = useEditing();
  const parts = partsFrom(machine, { state: wholeMachine, list, index: 0 });
  const add = <Button icon={Plus} tip={`Add a ${list.toLowerCase()}`} onClick={() => declare(open, list)} />;
  return (
    <Section title={`${list}s`} aside={add}>
      <ol className="entries">
        {parts.map((part) => (
          <Declaration key={part.index} part={part} />
        ))}
      </ol>
      {parts.length === 0 && (
        <p className="faint hint">
          {list === 'Parameter' ? 'Settings that each NPC can be given' : 'Values that each NPC keeps'}
        </p>
      )}
    </Section>
  );
}
