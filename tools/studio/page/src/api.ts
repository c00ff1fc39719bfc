// The routes of protocol/, and whether the server can be reached.

import type {
  Conflict,
  Control,
  DocumentKind,
  MachineFile,
  Project,
  Refusal,
  Review,
  ReviewRequest,
  Saved,
  SaveRequest,
  Scene,
} from './protocol';
import { Store } from './store';

/** 'stale' is a server that answers, but refuses this page's token. */
type Connection = 'connected' | 'lost' | 'stale';

export const connection = new Store<Connection>('connected');

/** Its message is fit to show. The status is 0 if the server gave no answer. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly body: unknown = null,
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

// Read each time, so that a new start's address can be pasted in without loading the page again.
function token(): string {
  return new URLSearchParams(location.hash.slice(1)).get('token') ?? '';
}

async function refusalOf(response: Response): Promise<ApiError> {
  const body = (await response.json().catch(() => null)) as Refusal | null;
  return new ApiError(body?.error ?? `The studio answered with status ${response.status}`, response.status, body);
}

async function request(method: string, route: string, body?: unknown, signal?: AbortSignal): Promise<ArrayBuffer> {
  try {
    const response = await fetch(`/api/${route}`, {
      method,
      headers: { 'X-Ebertan-Token': token(), ...(body === undefined ? {} : { 'Content-Type': 'application/json' }) },
      body: body === undefined ? null : JSON.stringify(body),
      signal: signal ?? null,
    });
    connection.set(response.status === 401 ? 'stale' : 'connected');
    if (!response.ok) {
      throw await refusalOf(response);
    }
    return await response.arrayBuffer();
  } catch (error) {
    if (error instanceof ApiError || signal?.aborted) {
      throw error;
    }
    connection.set('lost');
    throw new ApiError('The studio cannot be reached', 0);
  }
}

async function json<Answer>(method: string, route: string, body?: unknown, signal?: AbortSignal): Promise<Answer> {
  return JSON.parse(new TextDecoder().decode(await request(method, route, body, signal))) as Answer;
}

const machineRoute = (path: string) => `machine?path=${encodeURIComponent(path)}`;

async function save(path: string, file: SaveRequest): Promise<{ saved: Saved } | { conflict: Conflict }> {
  try {
    return { saved: await json<Saved>('PUT', machineRoute(path), file) };
  } catch (error) {
    if (error instanceof ApiError && error.status === 409) {
      return { conflict: error.body as Conflict };
    }
    throw error;
  }
}

export const folders = { machine: 'machines', tree: 'trees' };

export const kindOf = (path: string): DocumentKind => (path.startsWith(`${folders.tree}/`) ? 'tree' : 'machine');

/** The prefix keeps another behaviour of the same name from being taken instead. */
export function assignment(npc: number, name: string, kind: DocumentKind = 'machine'): Control {
  return { do: 'assign', npc, machine: `${kind}:${name}` };
}

/** Each rejects with an `ApiError`, unless it was aborted. */
export const api = {
  project: () => json<Project>('GET', 'project'),
  machine: (path: string) => json<MachineFile>('GET', machineRoute(path)),
  save,
  checkName: (path: string, from?: string) => json<object>('POST', 'name', { path, from }),
  review: (file: ReviewRequest, signal?: AbortSignal) => json<Review>('POST', 'review', file, signal),
  worlds: () => json<{ paths: string[] }>('GET', 'worlds'),
  scene: (version = 0) => json<Scene>('GET', `scene?version=${version}`),
  ground: () => request('GET', 'ground'),
  frame: (after: number, npc: number, signal: AbortSignal) =>
    request('GET', `frame?after=${after}&npc=${npc}`, undefined, signal),
  control: (control: Control) => json<object>('POST', 'control', control),
};
