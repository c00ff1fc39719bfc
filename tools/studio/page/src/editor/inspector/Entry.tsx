import { ChevronDown, ChevronUp, SlidersHorizontal, X } from 'lucide-react';
import { useEffect, useRef, type ComponentProps, type FocusEvent } from 'react';

import { Button } from '../../shell/controls';
import { canShift, discard, shift } from '../commands';
import { useEditing } from '../editing';
import { samePart, type ListedPart, type Part } from '../text/parts';
import { levelOf } from '../useReview';

interface EntryProps extends Omit<ComponentProps<'li'>, 'part'> {
  part: ListedPart;
  noun: string;
  /** For one that has fields which are hidden until they are asked for. */
  more?: { tip: string; isShown: boolean; toggle: () => void };
}

export function Remarks({ part }: { part: Part }) {
  return useEditing()
    .findings.filter((finding) => samePart(finding.part, part))
    .map(({ level, text }, index) => (
      <p key={index} className="remark" data-level={level}>
        {text}
      </p>
    ));
}

/** One of a list, which can be moved in it or deleted. */
export function Entry({ part, noun, more, children, ...rest }: EntryProps) {
  const { open, selection, findings } = useEditing();
  const entry = useRef<HTMLLIElement>(null);
  const isSelected = samePart(selection.part, part);
  useEffect(() => {
    if (isSelected) {
      entry.current?.scrollIntoView({ block: 'nearest' });
    }
  }, [isSelected]);
  const onFocus = ({ target }: FocusEvent) => {
    if (!isSelected && target.closest('.entry') === entry.current) {
      open.select(part);
    }
  };
  return (
    <li ref={entry} className="entry" aria-current={isSelected} data-level={levelOf(findings, part)} {...rest}>
      <div className="entry-fields" onFocus={onFocus}>
        {children}
      </div>
      <div className="entry-tools">
        {more && <Button icon={SlidersHorizontal} tip={more.tip} pressed={more.isShown} onClick={more.toggle} />}
        <Button
          icon={ChevronUp}
          tip="Earlier"
          disabled={!canShift(open, part, -1)}
          onClick={() => shift(open, part, -1)}
        />
        <Button
          icon={ChevronDown}
          tip="Later"
          disabled={!canShift(open, part, 1)}
          onClick={() => shift(open, part, 1)}
        />
        <Button icon={X} tip={`Delete this ${noun}`} onClick={() => void discard(open, part)} />
      </div>
      <Remarks part={part} />
    </li>
  );
}
