import { useState } from 'react';

import { sameName } from '../../graph/xml';
import { Button } from '../../shell/controls';
import { Dialog } from '../../shell/Dialog';
import { Store, useStore } from '../../store';

interface NameQuestion {
  title: string;
  action: string;
  suggestion?: string;
  taken: string[];
  kind: 'machine' | 'tree';
  /** What the server has against the suggestion, if anything. */
  refusal: string;
}

type Asked = NameQuestion & { answer: (name: string | null) => void };

const asked = new Store<Asked | null>(null);

/** A name for a machine's file, or null if it was cancelled. */
export function askName(question: NameQuestion): Promise<string | null> {
  asked.get()?.answer(null);
  return new Promise((resolve) => {
    const answer = (name: string | null) => {
      asked.set(null);
      resolve(name);
    };
    asked.set({ ...question, answer });
  });
}

function objectionTo(name: string, taken: string[]): string | null {
  if (taken.some((other) => sameName(other, name))) {
    return 'The scenario has a machine or a behaviour of that name already.';
  }
  return /^[\p{L}\p{N}_ -]*$/u.test(name) ? null : 'Use only letters, digits, spaces, - and _.';
}

function NameForm({ title, action, suggestion = '', taken, kind, refusal, answer }: Asked) {
  const [typed, setTyped] = useState(suggestion);
  const name = typed.trim();
  const objection = (name === suggestion && refusal) || objectionTo(name, taken);
  const footer = (
    <>
      <Button onClick={() => answer(null)}>Cancel</Button>
      <Button variant="primary" type="submit" form="machine-name" disabled={name === '' || objection !== null}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={() => answer(null)} footer={footer}>
      <form id="machine-name" className="dialog-form" action={() => answer(name)}>
        <input
          className="field"
          aria-label={kind === 'tree' ? 'Tree name' : 'Machine name'}
          placeholder="Sentry"
          maxLength={48}
          spellCheck={false}
          data-autofocus
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <p className={objection ? 'objection' : 'faint'}>
          {objection ?? `It is saved as ${kind}s/${name || '…'}.xml`}
        </p>
      </form>
    </Dialog>
  );
}

export function NameDialog() {
  const question = useStore(asked);
  return question && <NameForm {...question} />;
}
