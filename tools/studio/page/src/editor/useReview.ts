import { useEffect, useState } from 'react';

import { api, ApiError, connection, messageOf } from '../api';
import type { Review, ReviewRequest } from '../protocol';
import { useStore } from '../store';
import type { FindingOf } from './OpenDocument';
import { samePart, type Part } from './text/parts';

export type Finding = FindingOf<Part>;

export interface Verdict<Culprit = Part> {
  /** What it is about, which lags behind the typing. */
  text: string;
  findings: FindingOf<Culprit>[];
  lua: Review['lua'];
}

const pauseMs = 200;

/** The gravest that is said of a part. */
export function levelOf(findings: readonly Finding[], part: Part): Finding['level'] | undefined {
  const own = findings.filter((finding) => samePart(finding.part, part));
  return own.some(({ level }) => level === 'error') ? 'error' : own.at(0)?.level;
}

/** The latest word of the loader on a text. The page has no validation of its own. */
export function useReview<Culprit>(
  open: { findingsIn(text: string, messages: Review['messages']): FindingOf<Culprit>[] },
  { path, text, within }: ReviewRequest,
): Verdict<Culprit> | null {
  const [verdict, setVerdict] = useState<Verdict<Culprit> | null>(null);
  const link = useStore(connection);
  useEffect(() => {
    const abort = new AbortController();
    const take = ({ messages, lua }: Review) => setVerdict({ text, findings: open.findingsIn(text, messages), lua });
    const timer = setTimeout(() => {
      api.review({ path, text, within }, abort.signal).then(take, (error: unknown) => {
        if (error instanceof ApiError && connection.get() === 'connected') {
          take({ messages: [{ level: 'error', line: 0, text: messageOf(error) }], lua: [] });
        }
      });
    }, pauseMs);
    return () => {
      clearTimeout(timer);
      abort.abort();
    };
  }, [open, path, text, within, link]);
  return verdict;
}
