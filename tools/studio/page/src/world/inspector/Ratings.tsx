import { figure } from '../../format';
import type { Detail } from '../../protocol';
import { Meter, Section } from '../../shell/controls';

export function Ratings({ detail: { ratings, selector } }: { detail: Detail }) {
  const highest = Math.max(...ratings.map(({ rating, obstacle }) => (obstacle === null ? Math.abs(rating) : 0)));
  return (
    ratings.length > 0 && (
      <Section title="Action ratings" aside={<span className="faint">the lowest wins</span>}>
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
        {selector !== null && <p className="hint">It really chooses with the selector {selector}, which may differ.</p>}
      </Section>
    )
  );
}
