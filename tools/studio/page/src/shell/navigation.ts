import { Store } from '../store';

export type Tab = 'Editor' | 'World' | 'Cost';

export const currentTab = new Store<Tab>('World');

/** The machine that the editor was last asked to open. Each request is a new object. */
export const machineToEdit = new Store<{ path: string } | null>(null);

/** Counts saves, so that whatever shows a machine file can read it again. */
export const machineSaves = new Store(0);

export function editMachine(path: string): void {
  machineToEdit.set({ path });
  currentTab.set('Editor');
}
