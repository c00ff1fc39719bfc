import { readMachine, type Machine } from '../graph/machine';
import { xmlEditing } from './code/languages';
import type { Drafts, Origin } from './drafts';
import { OpenDocument, type Format, type SelectionOf, type TextSnapshot } from './OpenDocument';
import { emptyMachine } from './text/edits';
import { culpritOf, elementOf, partAt, samePart, type Part } from './text/parts';

export type Snapshot = TextSnapshot & { machine: Machine };

export type Selection = SelectionOf<Part>;

const format: Format<'machine', Machine, Part> = {
  kind: 'machine',
  language: xmlEditing,
  empty: () => emptyMachine,
  read: readMachine,
  elementOf,
  partAt,
  culpritOf,
  samePart,
};

export class OpenMachine extends OpenDocument<'machine', Machine, Part> {
  constructor(drafts: Drafts, origin: Origin, text?: string) {
    super(format, drafts, origin, text);
  }
}
