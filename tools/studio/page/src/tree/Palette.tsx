import { useRef, useState } from 'react';

import { useDocument } from '../editor/documentContext';
import { keepOwnUndo } from '../editor/inspector/TextField';
import { SearchField } from '../shell/controls';
import { useShortcuts } from '../shell/shortcuts';
import { addToSelection } from './commands';
import { dragSource } from './dragging';
import type { Blank } from './edits';
import { iconOf, type Category } from './nodeKinds';
import { useTree } from './treeEditing';

interface Offer {
  blank: Blank;
  category: Category;
  ports: string;
  help: string;
}

const groups: [Category, string][] = [
  ['control', 'Controls'],
  ['decorator', 'Decorators'],
  ['condition', 'Conditions'],
  ['lasting', 'Lasting actions'],
  ['action', 'Actions'],
  ['query', 'Queries'],
  ['subtree', 'Subtrees'],
];

function useOffers(): Offer[] {
  const { kinds, subtrees, file, tree } = useTree();
  const namesOf = (ports: { name: string }[]) => ports.map(({ name }) => name).join(' ');
  const nodes = [...kinds.values()].filter(({ category }) => category !== 'subtree');
  const others = subtrees.filter(({ id }) => id !== file.trees.at(tree)?.id);
  return [
    ...nodes.map(({ name, ports, ...rest }) => ({ ...rest, blank: { type: name }, ports: namesOf(ports) })),
    ...others.map(({ id, path, ports }) => ({
      blank: { type: 'SubTree', id },
      category: 'subtree' as const,
      ports: namesOf(ports),
      help: `A tree of ${path}`,
    })),
  ];
}

function Entry({ blank, category, ports, help }: Offer) {
  const editing = useTree();
  const Icon = iconOf(blank.type, category);
  const name = blank.id ?? blank.type;
  return (
    <li
      data-category={category}
      aria-label={name}
      tabIndex={0}
      data-tip={help}
      onDoubleClick={() => addToSelection(editing, blank)}
      onKeyUp={({ key }) => key === 'Enter' && addToSelection(editing, blank)}
      {...dragSource(blank)}
    >
      <Icon size={13} />
      <span className="clipped">
        {name} <code className="faint">{ports}</code>
      </span>
    </li>
  );
}

export function Palette() {
  const { active, isBroken } = useDocument();
  const [search, setSearch] = useState('');
  const field = useRef<HTMLInputElement>(null);
  useShortcuts(
    'Nodes',
    [
      { keys: '/', label: 'Search', run: () => field.current?.select() },
      { keys: 'Double-click', label: 'Add one at the selected node' },
    ],
    active,
  );
  const words = search.toLowerCase().split(/\s+/);
  const found = useOffers().filter(({ blank, ports, help }) =>
    words.every((word) => `${blank.id ?? blank.type} ${ports} ${help}`.toLowerCase().includes(word)),
  );
  return (
    <section className="library palette" aria-label="Nodes" inert={isBroken}>
      <SearchField
        ref={field}
        placeholder="Search nodes"
        keys="/"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
        onKeyDown={(event) => (event.key === 'Escape' ? setSearch('') : keepOwnUndo(event))}
      />
      <div className="palette-groups">
        {groups.map(([category, title]) => {
          const offers = found.filter((offer) => offer.category === category);
          return (
            offers.length > 0 && (
              <details key={category + search} open>
                <summary className="caption">{title}</summary>
                <ul>
                  {offers.map((offer, index) => (
                    <Entry key={index} {...offer} />
                  ))}
                </ul>
              </details>
            )
          );
        })}
        {found.length === 0 && <p className="nothing">None found</p>}
      </div>
    </section>
  );
}
