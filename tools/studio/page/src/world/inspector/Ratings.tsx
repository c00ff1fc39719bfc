import { figure } from '../../format';
import type { Detail } from '../../protocol';
import { Meter, Section } from '../../shell/controls';

function Rated({ ratings }: { ratings: Detail['ratings'] }) {
  const highest = Math.max(...ratings.map(({ rating, obstacle }) => (obstacle === null ? Math.abs(rating) : 0)));
  return (
    <ul className="ratings">
      {ratings.map(({ action, rating, obstacle, best }) => (
        <li key={action} aria-current={best}>
          <span className="clipped">{action}</span>
          {obstacle === null ? (
            <>
              <Meter share={Math.abs(rating) / highest} colour={best ? 'var(--accent)' : 'var(--text-faint)'} />
              <span className="number">{figure(rating)}</span>
            </>
          ) : (
            <span className="obstacle clipped faint">{obstacle}</span>
          )}
        </li>
      ))}
    </ul>
  );
}

function whyNone({ fault, state, casting }: Detail, isAlive: boolean): string {
  if (!isAlive) {
    return 'It is dead.';
  }
  if (fault !== null) {
    return 'Its behaviour has stopped.';
  }
  return `It has not chosen among actions in ${state}${casting === null ? '' : `, and is casting ${casting}`}.`;
}

export function Ratings({ detail, isAlive }: { detail: Detail; isAlive: boolean }) {
  const { ratings, selector, fault } = detail;
  const allowed = isAlive && fault === null ? ratings.filter(({ allowed }) => allowed) : [];
  if (ratings.length === 0) {
    return null;
  }
  if (allowed.length === 0) {
    return (
      <Section title="Action ratings">
        <p className="hint">{whyNone(detail, isAlive)}</p>
      </Section>
    );
  }
  return (
    <Section title="Action ratings" aside={<span className="faint">the lowest wins</span>}>
      <Rated ratings={allowed} />
      {allowed.length < ratings.length && <p className="hint">{detail.state} allows no others.</p>}
      {selector !== null && <p className="hint">It really chooses with the selector {selector}, which may differ.</p>}
    </Section>
  );
}
