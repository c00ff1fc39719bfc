// What the page and `ebertan studio` say to each other. It is private to the two, and may change with any release.
//
// The address that the command prints ends in `#token=…`. Each request under /api carries that token in the header
// X-Ebertan-Token. Bodies are JSON, but where a route says otherwise. A refusal has a status of 400 or more, and a
// `Refusal` as its body. Paths are relative to the scenario's folder, with forward slashes.

export type * from './files';
export type * from './happenings';
export type * from './world';
