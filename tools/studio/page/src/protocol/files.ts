// The files that the editor opens, checks and saves.

export interface Refusal {
  error: string;
}

export type DocumentKind = 'machine' | 'tree';

/** Its path is `machines/NAME.xml` or `trees/NAME.xml`. A tree's name may start with folders. */
export interface Listing {
  name: string;
  path: string;
  installed: boolean;
}

/** GET /api/project */
export interface Project {
  title: string;
  folder: string;
  /** Those in the scenario's `machines/`, and then the installed ones, which can be opened but only saved as copies. */
  machines: Listing[];
  /** Likewise, of `trees/`. */
  trees: Listing[];
  /** The names of those that libraries offer. */
  behaviours: string[];
  nodes: NodeKind[];
  functions: NamedFunction[];
  /** What a condition can read of `senses` and `intent`, each with a condition that uses it. */
  senses: { name: string; help: string; example: string }[];
  variables: string[];
  actions: string[];
}

export interface NamedFunction {
  name: string;
  kind: 'query' | 'command';
  help: string;
  library: string;
  /** 'number', 'boolean', 'name', 'place', 'point', 'npc', any of those with ' list' after it, or 'none'. */
  result: string;
  parameters: { name: string; type: string; help: string }[];
}

/** What a tree can hold: the built-in nodes, and then one for each function. */
export interface NodeKind {
  name: string;
  category: 'control' | 'decorator' | 'condition' | 'query' | 'action' | 'lasting';
  /** Empty for those of BehaviorTree.CPP. */
  help: string;
  leastChildren: number;
  mostChildren: number;
  takesAnyPort: boolean;
  ports: { name: string; type: string; fallback: string; help: string }[];
}

/** GET /api/machine?path=…, for a tree too. */
export interface MachineFile {
  /** Decoded, whatever the file's encoding. */
  text: string;
  /** Tells one content of the file from another; null for an installed one. */
  revision: string | null;
}

/**
 * PUT /api/machine?path=… answers a `Saved`; or 409 with a `Conflict` if the file is not at `revision`, where null
 * means that there is none. To overwrite, send it again with the conflict's revision. A machine with errors is saved
 * too, and the running world then keeps the one that it has. A new file is refused if its name would hide another
 * behaviour or its settings. POST /api/name with `{ path, from }` refuses likewise, and writes nothing.
 */
export interface SaveRequest {
  text: string;
  revision: string | null;
  /** The path that the text was opened from. An installed file may be hidden by a copy of itself. */
  from?: string;
}

export interface Saved {
  revision: string;
  /** Whether the running world has taken it up; 'unused' if no NPC has it. */
  reload: 'done' | 'refused' | 'unused';
  message: string;
}

export interface Conflict extends Refusal {
  revision: string | null;
  text: string | null;
}

/** POST /api/review answers a `Review`. Nothing is written. */
export interface ReviewRequest {
  path: string;
  text: string;
  /** The path of a tree that includes this one, to check it as a part of that. */
  within?: string;
}

export interface Review {
  /** A line is that of the element at fault, from 1; or 0. */
  messages: { level: 'error' | 'warning'; line: number; text: string }[];
  /** What `ebertan export` would write; empty while there are errors, or if it cannot be exported. */
  lua: { name: string; text: string }[];
}
