import { GripVertical } from 'lucide-react';
import { useRef, useState } from 'react';

import { SearchField } from '../../shell/controls';
import { useShortcuts } from '../../shell/shortcuts';
import { giveToSelection } from '../commands';
import { useEditing } from '../editing';
import { keepOwnUndo } from '../inspector/TextField';
import { dragSource } from './dragging';
import { matches, ownWordsOf, type Word } from './words';

function WordList({ title, hint, words }: { title: string; hint: string; words: Word[] }) {
  const { open, selection } = useEditing();
  return (
    <section className="word-list" aria-label={title}>
      <header>
        <h3 className="caption">{title}</h3>
        <span className="faint">{hint}</span>
      </header>
      <ul>
        {words.map((word) => (
          <li
            key={`${word.source} ${word.name}`}
            className={`word ${word.kind}`}
            aria-label={word.name}
            tabIndex={0}
            data-tip={`${word.help} (${word.source})`}
            onDoubleClick={() => giveToSelection(open, selection.part, word)}
            onKeyUp={({ key }) => key === 'Enter' && giveToSelection(open, selection.part, word)}
            {...dragSource(word)}
          >
            <code className="clipped">
              {word.name}
              <span className="faint">{word.parameters}</span>
            </code>
            <span className="clipped faint">{word.help}</span>
            <GripVertical size={14} />
          </li>
        ))}
        {words.length === 0 && <li className="nothing">None found</li>}
      </ul>
    </section>
  );
}

export function Library() {
  const { words, machine, active } = useEditing();
  const [search, setSearch] = useState('');
  const field = useRef<HTMLInputElement>(null);
  useShortcuts(
    'Functions',
    [
      { keys: '/', label: 'Search', run: () => field.current?.select() },
      { keys: 'Double-click', label: 'Add one to the selection' },
    ],
    active,
  );
  const found = (kind: Word['kind']) =>
    [...words, ...ownWordsOf(machine)].filter((word) => word.kind === kind && matches(word, search));
  return (
    <div className="library">
      <SearchField
        ref={field}
        placeholder="Search functions"
        keys="/"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
        onKeyDown={(event) => (event.key === 'Escape' ? setSearch('') : keepOwnUndo(event))}
      />
      <WordList title="Actions" hint="drag into a state" words={found('action')} />
      <WordList title="Conditions" hint="drag onto an arrow" words={found('condition')} />
    </div>
  );
}
