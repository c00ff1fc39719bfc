import { figure } from '../../format';
import { Meter, Section, Segmented } from '../../shell/controls';
import { useStore } from '../../store';
import { censusOf, colourMode, colourModes, isolated } from '../colouring';
import type { Moment } from '../moment';
import { Swatch } from '../Swatch';

const mostInOneColumn = 10;

export function Legend({ moment }: { moment: Moment }) {
  const mode = useStore(colourMode);
  const only = useStore(isolated);
  const census = censusOf(moment, mode);
  const most = Math.max(...census.map(({ living }) => living), 1);
  const isCompact = census.length > mostInOneColumn;
  return (
    <Section
      title="Colour by"
      aside={<Segmented label="Colour by" choices={colourModes} value={mode} onChange={colourMode.set} />}
    >
      <div className={isCompact ? 'legend compact rows' : 'legend rows'}>
        {census.map(({ label, colour, note, living }) => (
          <button
            key={label}
            className={living === 0 ? 'row faint' : 'row'}
            aria-current={label === only}
            data-tip={label === only ? 'Show all again' : 'Pick these out on the map'}
            onClick={() => isolated.set(label === only ? null : label)}
          >
            <Swatch colour={colour} />
            <span className="clipped spacer">
              {label} <span className="faint">{note}</span>
            </span>
            <span className="number soft">{figure(living)}</span>
            {mode === 'State' && !isCompact && <Meter share={living / most} colour={colour} />}
          </button>
        ))}
      </div>
    </Section>
  );
}
