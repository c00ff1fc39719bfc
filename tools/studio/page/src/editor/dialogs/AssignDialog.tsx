import { useEffect, useState } from 'react';

import { api, assignment, messageOf } from '../../api';
import { figure } from '../../format';
import type { Scene } from '../../protocol';
import { SearchField } from '../../shell/controls';
import { Dialog } from '../../shell/Dialog';
import { toast } from '../../shell/Toasts';
import { leaveThePast } from '../../world/commands';
import { useDocument } from '../documentContext';

interface AssignDialogProps {
  /** Asked once the NPC is chosen. */
  mayGive: () => Promise<boolean>;
  onAssigned: (npc: number) => void;
  onClose: () => void;
}

const mostShown = 50;

export function AssignDialog({ mayGive, onAssigned, onClose }: AssignDialogProps) {
  const { open, origin } = useDocument();
  const tag = open.kind === 'tree' ? 'Tree' : 'FSM';
  const [scene, setScene] = useState<Scene | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const [search, setSearch] = useState('');
  useEffect(() => {
    api.scene().then(setScene, (error) => setFailure(messageOf(error)));
  }, []);

  const assign = async (npc: number, name: string) => {
    if (!(await mayGive()) || !(await leaveThePast())) {
      return;
    }
    try {
      await api.control(assignment(npc, origin.name, open.kind));
      toast('success', `${name} now follows ${origin.name}`);
      onClose();
      onAssigned(npc);
    } catch (error) {
      setFailure(messageOf(error));
    }
  };
  const found = scene?.npcs.filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase())) ?? [];

  return (
    <Dialog title={`Give ${origin.name} to an NPC`} onClose={onClose}>
      <div className="dialog-form">
        <p className="soft">
          This lasts until the world is restarted. To keep it, write{' '}
          <code>{`<${tag}>${origin.name}</${tag}>`}</code> in the scenario.
        </p>
        <SearchField
          placeholder="Search NPCs"
          data-autofocus
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        {failure && (
          <p className="objection" role="alert">
            {failure}
          </p>
        )}
        <ul className="npc-choices">
          {found.slice(0, mostShown).map(({ handle, name, behaviour }) => (
            <li key={handle}>
              <button type="button" className="row" onClick={() => void assign(handle, name)}>
                <span className="clipped spacer">{name}</span>
                {behaviour >= 0 && <span className="badge">{scene?.behaviours[behaviour].name}</span>}
              </button>
            </li>
          ))}
          {found.length > mostShown && <li className="row faint">and {figure(found.length - mostShown)} more</li>}
          {scene && found.length === 0 && <li className="nothing">None found</li>}
        </ul>
      </div>
    </Dialog>
  );
}
