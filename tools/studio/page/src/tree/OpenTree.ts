import { xml } from '@codemirror/lang-xml';
import { Compartment } from '@codemirror/state';

import { xmlPane } from '../editor/code/languages';
import type { Drafts, Origin } from '../editor/drafts';
import { OpenDocument, type Format } from '../editor/OpenDocument';
import { Store } from '../store';
import { emptyTreeFile } from './edits';
import { postconditions, preconditions, type Kind } from './nodeKinds';
import { culpritOf, mainTreeOf, nodeAt, placeAt, readTreeFile, samePlace, type Place, type TreeFile } from './treeFile';

/** A `<SubTree>` that has been stepped into. */
export interface Step {
  path: string;
  place: Place;
  /** The ID of the tree that it lies in. */
  within: string;
}

const language = new Compartment();

const format: Format<'tree', TreeFile, Place> = {
  kind: 'tree',
  language: [xmlPane, language.of(xml())],
  empty: emptyTreeFile,
  read: readTreeFile,
  elementOf: (file, place) => nodeAt(file, place)?.element,
  partAt: placeAt,
  culpritOf,
  samePart: samePlace,
};

export class OpenTree extends OpenDocument<'tree', TreeFile, Place> {
  /** The index of the tree that is drawn, and the way that led to it. */
  readonly shown: Store<{ tree: number; trail: Step[] }>;

  constructor(drafts: Drafts, origin: Origin, text?: string) {
    super(format, drafts, origin, text);
    const main = mainTreeOf(this.snapshot.get().tree, origin.path);
    this.shown = new Store<{ tree: number; trail: Step[] }>({ tree: Math.max(main, 0), trail: [] });
    this.selection.subscribe(() => {
      const tree = this.selection.get().part?.[0];
      if (tree !== undefined && tree !== this.shown.get().tree) {
        this.shown.set({ tree, trail: this.trailToFile() });
      }
    });
  }

  /** Draws the tree that holds a place, and selects that. */
  arriveAt(place: Place, trail = this.trailToFile()): void {
    this.shown.set({ tree: place[0], trail });
    this.select(place, 'reveal');
  }

  /** Has the XML pane complete their names and ports. */
  offer(kinds: Kind[]): void {
    const common = ['name', '_state', '_animation', ...[...preconditions, ...postconditions].map(({ name }) => name)];
    const nodes = kinds.filter(({ name }) => name !== 'BehaviorTree');
    const children = nodes.map(({ name }) => name);
    const elements = [
      { name: 'root', top: true, attributes: ['main_tree_to_execute'], children: ['BehaviorTree', 'include'] },
      { name: 'BehaviorTree', attributes: ['ID', '_state', '_animation'], children },
      { name: 'include', attributes: ['path'], children: [] },
      ...nodes.map(({ name, ports, mostChildren }) => ({
        name,
        attributes: [...(name === 'SubTree' ? ['ID', '_autoremap'] : ports.map((port) => port.name)), ...common],
        children: mostChildren > 0 ? children : [],
      })),
    ];
    this.view.dispatch({ effects: language.reconfigure(xml({ elements })) });
  }

  private trailToFile(): Step[] {
    const { trail } = this.shown.get();
    const own = trail.findIndex(({ path }) => path === this.snapshot.get().origin.path);
    return own < 0 ? trail : trail.slice(0, own);
  }
}
