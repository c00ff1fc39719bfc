import { useEffect, useState } from 'react';

import { api } from '../../api';
import type { Detail } from '../../protocol';
import { readFrame } from '../moment';

export interface SourceFile {
  path: string;
  text: string;
}

const none: SourceFile[] = [];

const editionsOf = (source: Detail['source']) => JSON.stringify(source.map(({ path, edition }) => [path, edition]));

function keep(source: Detail['source']) {
  return { editions: editionsOf(source), files: source.map(({ path, text }) => ({ path, text: text ?? '' })) };
}

/**
 * The files that the NPC runs, its own first; none until they have come. It is the same array for as long as they
 * stay the same.
 */
export function useSource({ handle, source }: Detail): SourceFile[] {
  const [known, setKnown] = useState(() => keep([]));
  const editions = editionsOf(source);
  const isKnown = known.editions === editions;
  if (!isKnown && source.every(({ text }) => text !== null)) {
    setKnown(keep(source));
  }
  useEffect(() => {
    const asking = new AbortController();
    if (!isKnown) {
      api.frame(0, handle, asking.signal).then(
        (bytes) => setKnown(keep(readFrame(bytes).frame.detail?.source ?? [])),
        () => undefined, // the banner tells of a lost connection
      );
    }
    return () => asking.abort();
  }, [handle, editions, isKnown]);
  return isKnown ? known.files : none;
}
