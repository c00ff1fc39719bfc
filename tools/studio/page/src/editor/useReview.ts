import { useEffect, useState } from 'react';

import { api, ApiError, connection, messageOf } from '../api';
import { readMachine } from '../graph/machine';
import type { Review } from '../protocol';
import { useStore } from '../store';
import { culpritOf, samePart, type Part } from './text/parts';

export type Finding = Review['messages'][number] & { part: Part | null };

export interface Verdict {
  /** What it is about, which lags behind the typing. */
  text: string;
  findings: Finding[];
  lua: Review['lua'];
}

const pauseMs = 200;

/** The gravest that is said of a part. */
export function levelOf(findings: readonly Finding[], part: Part): Finding['level'] | undefined {
  const own = findings.filter((finding) => samePart(finding.part, part));
  return own.some(({ level }) => level === 'error') ? 'error' : own.at(0)?.level;
}

function verdictOn(text: string, { messages, lua }: Review): Verdict {
  const machine = readMachine(text);
  const findings = messages.map((message) => ({
    ...message,
    part: machine && culpritOf(machine, message.line, message.text),
  }));
  return { text, findings: findings.sort((one, other) => one.line - other.line), lua };
}

/** The latest word of the loader on a text. The page has no validation of its own. */
export function useReview(name: string, text: string): Verdict | null {
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  const link = useStore(connection);
  useEffect(() => {
    const abort = new AbortController();
    const timer = setTimeout(() => {
      api.review(name, text, abort.signal).then(
        (review) => setVerdict(verdictOn(text, review)),
        (error: unknown) => {
          if (error instanceof ApiError && connection.get() === 'connected') {
            setVerdict(verdictOn(text, { messages: [{ level: 'error', line: 0, text: messageOf(error) }], lua: [] }));
          }
        },
      );
    }, pauseMs);
    return () => {
      clearTimeout(timer);
      abort.abort();
    };
  }, [name, text, link]);
  return verdict;
}
