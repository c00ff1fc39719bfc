import { Replace, Workflow } from 'lucide-react';
import { useState } from 'react';

import { api, assignment, kindOf, messageOf } from '../../api';
import type { Project } from '../../protocol';
import { Button } from '../../shell/controls';
import { Dialog } from '../../shell/Dialog';
import { toast } from '../../shell/Toasts';
import { send } from '../commands';

export function MachinePicker({ npc, name }: { npc: number; name: string }) {
  const [machines, setMachines] = useState<Project['machines'] | null>(null);
  const list = () =>
    api.project().then(
      (project) => setMachines([...project.machines, ...project.trees]),
      (error) => toast('error', messageOf(error)),
    );
  const give = async ({ name: machine, path }: Project['machines'][number]) => {
    setMachines(null);
    if (await send(assignment(npc, machine, kindOf(path)))) {
      toast('success', `${name} now follows ${machine}`);
    }
  };
  return (
    <>
      <Button icon={Replace} tip="Give it a machine" onClick={() => void list()} />
      {machines && (
        <Dialog title={`Give ${name} a machine`} onClose={() => setMachines(null)}>
          {machines.map((machine) => (
            <button key={machine.path} className="row" onClick={() => void give(machine)}>
              <Workflow size={15} className="faint" />
              <span className="clipped spacer">{machine.name}</span>
              {kindOf(machine.path) === 'tree' && <span className="badge">tree</span>}
              {machine.installed && <span className="badge">installed</span>}
            </button>
          ))}
          <p className="hint">This lasts only for this run. The scenario’s file is not changed.</p>
        </Dialog>
      )}
    </>
  );
}
