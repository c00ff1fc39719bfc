import { X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';

import { Store, useStore } from '../store';
import { Button } from './controls';

interface DialogProps {
  title: string;
  onClose: () => void;
  footer?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}

/** Modal for as long as it is mounted. An element marked `data-autofocus` gets the focus. */
export function Dialog({ title, onClose, footer, wide = false, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
  }, []);

  return (
    <dialog ref={dialog} className={wide ? 'dialog wide' : 'dialog'} aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <Button icon={X} aria-label="Close" onClick={onClose} />
      </header>
      <div className="dialog-body">{children}</div>
      {footer && <footer>{footer}</footer>}
    </dialog>
  );
}

interface Question<Answer extends string> {
  title: string;
  text: string;
  /** Shown below the text, in a wide dialog. */
  details?: ReactNode;
  /** After "Cancel", from left to right. The last has the focus. */
  answers: { label: Answer; variant?: 'primary' | 'danger' }[];
}

const openQuestion = new Store<(Question<string> & { answer: (label: string | null) => void }) | null>(null);

/** Gives the label of the answer that was chosen, or null if it was cancelled. */
export function ask<const Answer extends string>(question: Question<Answer>): Promise<Answer | null> {
  openQuestion.get()?.answer(null);
  return new Promise((resolve) => {
    openQuestion.set({
      ...question,
      answer: (label) => {
        openQuestion.set(null);
        resolve(label as Answer | null);
      },
    });
  });
}

export function Questions() {
  const question = useStore(openQuestion);
  if (!question) {
    return null;
  }
  const { title, text, details, answers, answer } = question;
  const cancel = () => {
    answer(null);
  };
  const buttons = answers.map(({ label, variant }, index) => (
    <Button
      key={label}
      variant={variant ?? 'outline'}
      data-autofocus={index === answers.length - 1 || undefined}
      onClick={() => {
        answer(label);
      }}
    >
      {label}
    </Button>
  ));
  const footer = (
    <>
      <Button onClick={cancel}>Cancel</Button>
      {buttons}
    </>
  );
  return (
    <Dialog key={title} title={title} wide={details !== undefined} onClose={cancel} footer={footer}>
      <p>{text}</p>
      {details}
    </Dialog>
  );
}
