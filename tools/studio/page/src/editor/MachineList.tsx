import { Plus, Workflow } from 'lucide-react';

import type { Project } from '../protocol';
import { Button } from '../shell/controls';
import type { Workspace } from './Workspace';

interface MachineListProps {
  workspace: Workspace;
  project: Project;
  openPath?: string;
}

export function MachineList({ workspace, project, openPath }: MachineListProps) {
  return (
    <section className="machine-list" aria-label="Machines">
      <header>
        <h3 className="caption">Machines</h3>
        <Button icon={Plus} tip="New machine" keys="Shift+N" onClick={() => void workspace.create(project)} />
      </header>
      <ul>
        {workspace.list(project).map(({ name, path, installed, hasDraft }) => (
          <li key={path}>
            <button
              type="button"
              className="row"
              aria-label={name}
              aria-current={path === openPath}
              onClick={() => void workspace.switchTo(path, project)}
            >
              <Workflow size={14} className="faint" />
              <span className="clipped spacer">{name}</span>
              {installed && <span className="faint hint">installed</span>}
              {hasDraft && <span className="unsaved-dot" data-tip="It has unsaved edits" />}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
