import { ListTree, Plus, Workflow } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';

import { kindOf } from '../api';
import type { Project } from '../protocol';
import { Button, Segmented } from '../shell/controls';
import type { Workspace } from './Workspace';

interface DocumentListProps {
  workspace: Workspace;
  project: Project;
  openPath?: string;
}

const kindIcons = { machine: Workflow, tree: ListTree };

export function DocumentList({ workspace, project, openPath = '' }: DocumentListProps) {
  const [kind, setKind] = useState(kindOf(openPath));
  const title = kind === 'tree' ? 'Trees' : 'Machines';
  const Icon = kindIcons[kind];
  const current = useRef<HTMLLIElement>(null);
  useEffect(() => void current.current?.scrollIntoView({ block: 'nearest' }), [openPath, kind]);

  const listed = workspace.list(project).filter(({ path }) => kindOf(path) === kind);
  return (
    <section className="machine-list" aria-label={title}>
      <header>
        <Segmented
          label="Kind"
          choices={['Machines', 'Trees']}
          value={title}
          onChange={(choice) => setKind(choice === 'Trees' ? 'tree' : 'machine')}
        />
        <Button
          icon={Plus}
          tip={`New ${kind}`}
          keys={kind === 'tree' ? 'Shift+T' : 'Shift+N'}
          onClick={() => void workspace.create(kind)}
        />
      </header>
      <ul>
        {listed.map(({ name, path, installed, hasDraft }) => (
          <li key={path} ref={path === openPath ? current : null}>
            <button
              type="button"
              className="row"
              aria-label={name}
              aria-current={path === openPath}
              onClick={() => void workspace.switchTo(path, project)}
            >
              <Icon size={14} className="faint" />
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
