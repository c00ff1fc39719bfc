import { CircleAlert, CircleCheck, TriangleAlert, Unplug } from 'lucide-react';

import { connection } from '../api';
import { counted } from '../format';
import { useShortcuts } from '../shell/shortcuts';
import { useStore } from '../store';
import { useDocument } from './documentContext';
import type { FindingOf } from './OpenDocument';
import type { Verdict } from './useReview';

type Finding = FindingOf<unknown>;

export const levelIcons = { error: CircleAlert, warning: TriangleAlert };

function Tally({ level }: { level: Finding['level'] }) {
  const count = useDocument().findings.filter((finding) => finding.level === level).length;
  return count > 0 && <span className={`badge ${level}`}>{counted(count, level)}</span>;
}

export function Messages({ verdict }: { verdict: Verdict<unknown> | null }) {
  const { open, text, findings, active } = useDocument();
  const isConnected = useStore(connection) === 'connected';
  const isStale = verdict?.text !== text;
  const isSelected = (finding: Finding) => open.isSelected(finding);
  const show = (finding: Finding) => open.reveal(finding);
  const showNext = () => {
    const next = findings.at(findings.findLastIndex(isSelected) + 1) ?? findings.at(0);
    if (next) {
      show(next);
    }
  };
  useShortcuts('Messages', [{ keys: 'F8', label: 'Go to the next', whileTyping: true, run: showNext }], active);

  return (
    <section className="messages" aria-label="Messages" aria-busy={isStale}>
      <header className="pane-bar">
        <h3 className="caption spacer">Messages</h3>
        <Tally level="error" />
        <Tally level="warning" />
      </header>
      {isStale && !isConnected ? (
        <p className="nothing">
          <Unplug size={18} />
          It will be checked when the studio is back.
        </p>
      ) : verdict && findings.length === 0 ? (
        <p className="nothing">
          <CircleCheck size={18} className="success" />
          No errors or warnings
        </p>
      ) : (
        <ul>
          {findings.map((finding, index) => {
            const Icon = levelIcons[finding.level];
            return (
              <li key={index}>
                <button type="button" className="row" aria-current={isSelected(finding)} onClick={() => show(finding)}>
                  <Icon size={14} className={finding.level} aria-label={finding.level} />
                  <span className="spacer">{finding.text}</span>
                  {finding.line > 0 && <span className="faint number">line {finding.line}</span>}
                </button>
              </li>
            );
          })}
        </ul>
      )}
    </section>
  );
}
