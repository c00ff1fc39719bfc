// The trees that an NPC runs, as its last think left them.
import './liveTree.css';

import { Check, ChevronRight, Dot, Minus, Pencil, Play, X } from 'lucide-react';
import { Fragment, useMemo, useState } from 'react';

import type { Detail, LiveNode } from '../../protocol';
import { Button } from '../../shell/controls';
import { editMachine } from '../../shell/navigation';
import { settingsOf } from '../nodeKinds';
import { outlineOf, readSources, trailTo, type OutlineNode } from './outline';

interface LiveTreeProps {
  detail: Detail;
  /** The files that it runs. Until they have come, the nodes are shown without their ports. */
  source: readonly { path: string; text: string }[];
  /** Of a machine that runs trees, the fields are no blackboard. */
  showsBlackboard: boolean;
}

const statusIcons = { running: Play, success: Check, failure: X, skipped: Minus, idle: Dot };

function Status({ status }: { status: LiveNode['status'] }) {
  const Icon = statusIcons[status];
  return <Icon size={12} strokeWidth={3} data-status={status} aria-hidden />;
}

function Row({ node, onEnter }: { node: OutlineNode; onEnter: (key: string) => void }) {
  const { live, written, children, key } = node;
  const { name, kind, status } = live;
  const isSubtree = kind === 'SubTree';
  const type = (isSubtree ? written?.id : kind) ?? name;
  const settings = written ? settingsOf(written) : [];
  const told = settings.map(({ label, value }) => `${label} ${value}`).join(' · ');
  const brief = settings.map(({ label, value, isCondition }) => (isCondition ? `${label} ${value}` : value));
  const content = (
    <>
      <Status status={status} />
      <span className="clipped spacer">
        {name} {type !== name && <span className="faint">{type} </span>}
        <code>{brief.join(' · ')}</code>
      </span>
    </>
  );
  const common = { className: 'live-node', 'data-status': status, 'data-tip': told || undefined };
  return (
    <li aria-label={`${name}: ${status}`}>
      {isSubtree ? (
        <button type="button" aria-label={`Step into ${name}`} onClick={() => onEnter(key)} {...common}>
          {content}
          <ChevronRight size={14} />
        </button>
      ) : (
        <div {...common}>{content}</div>
      )}
      {!isSubtree && children.length > 0 && <Rows nodes={children} onEnter={onEnter} />}
    </li>
  );
}

function Rows({ nodes, onEnter }: { nodes: OutlineNode[]; onEnter: (key: string) => void }) {
  return (
    <ol>
      {nodes.map((node) => (
        <Row key={node.key} node={node} onEnter={onEnter} />
      ))}
    </ol>
  );
}

function Outline({ root }: { root: OutlineNode }) {
  const [entered, setEntered] = useState('');
  const trail = trailTo([root], entered);
  const shown = trail.at(-1)?.children ?? [root];
  const crumbs = [{ key: '', name: root.tree ?? 'Tree' }, ...trail.map(({ key, live }) => ({ key, name: live.name }))];
  const inFolder = /^.*[/\\]trees[/\\](.*)$/i.exec(shown[0].live.file)?.[1].replaceAll('\\', '/');
  return (
    <div className="live-outline">
      <nav aria-label="Trail">
        {crumbs.map(({ key, name }, index) => (
          <Fragment key={key}>
            {index > 0 && <ChevronRight size={12} className="faint" />}
            <button
              type="button"
              className="clipped"
              aria-current={index === trail.length}
              onClick={() => setEntered(key)}
            >
              {name}
            </button>
          </Fragment>
        ))}
        <span className="spacer" />
        {inFolder && <Button icon={Pencil} tip="Edit this tree" onClick={() => editMachine(`trees/${inFolder}`)} />}
      </nav>
      <Rows key={entered} nodes={shown} onEnter={setEntered} />
    </div>
  );
}

function Blackboard({ fields }: Pick<Detail, 'fields'>) {
  return (
    <section className="blackboard" aria-label="Blackboard">
      <h3 className="caption">Blackboard</h3>
      <dl>
        {fields.map(({ name, text }, index) => (
          <Fragment key={index}>
            <dt className="clipped faint">{name}</dt>
            <dd className="number">{text}</dd>
          </Fragment>
        ))}
      </dl>
      {fields.length === 0 && <p className="hint">It has no entries.</p>}
    </section>
  );
}

/** Nothing, if it runs no tree. */
export function LiveTree({ detail, source, showsBlackboard }: LiveTreeProps) {
  const sources = useMemo(() => readSources(source), [source]);
  const roots = outlineOf(detail.nodes, sources);
  return (
    roots.length > 0 && (
      <section className="live-tree" aria-label="Tree">
        {roots.map((root) => (
          <Outline key={root.key} root={root} />
        ))}
        <p className="live-legend faint">
          {(['running', 'success', 'failure', 'skipped', 'idle'] as const).map((status) => (
            <span key={status}>
              <Status status={status} /> {status}
            </span>
          ))}
        </p>
        {showsBlackboard && <Blackboard fields={detail.fields} />}
      </section>
    )
  );
}
