import { Pencil } from 'lucide-react';

import type { Detail } from '../../protocol';
import { Button, Section } from '../../shell/controls';
import { editMachine } from '../../shell/navigation';
import { behaviourAt, type Moment } from '../moment';
import { MachinePicker } from './MachinePicker';

export function Behaviour({ moment, detail, index }: { moment: Moment; detail: Detail; index: number }) {
  const behaviour = behaviourAt(moment, index);
  const path = behaviour?.machine;
  const aside = (
    <div className="behaviour-name">
      <span className="clipped">{behaviour?.name ?? 'none'}</span>
      {behaviour && <span className="badge">{behaviour.kind}</span>}
      {path && <Button icon={Pencil} tip="Edit this machine" onClick={() => editMachine(path)} />}
      {!moment.scene.isRecording && <MachinePicker npc={detail.handle} name={moment.scene.npcs[index].name} />}
    </div>
  );
  return (
    <Section title="Behaviour" aside={aside}>
      {detail.state}
    </Section>
  );
}
