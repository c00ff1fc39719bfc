import { useEffect, useState } from 'react';

import { clamp } from '../format';
import { Keys } from './controls';

const delayMs = 400;
const gap = 6;

function place(tooltip: HTMLElement, owner: HTMLElement): void {
  const { left, width, top, bottom } = owner.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = tooltip;
  const fitsBelow = bottom + offsetHeight + 2 * gap < innerHeight;
  tooltip.style.left = `${clamp(left + (width - offsetWidth) / 2, gap, innerWidth - offsetWidth - gap)}px`;
  tooltip.style.top = `${fitsBelow ? bottom + gap : top - offsetHeight - gap}px`;
}

/** The one tooltip, for whatever has `data-tip`, and perhaps `data-keys`. */
export function Tooltip() {
  const [owner, setOwner] = useState<HTMLElement | null>(null);

  useEffect(() => {
    let timer = 0;
    let hovered: HTMLElement | null = null;
    const hide = () => {
      clearTimeout(timer);
      setOwner(null);
    };
    const onOver = ({ target }: PointerEvent) => {
      const next = target instanceof Element ? target.closest<HTMLElement>('[data-tip]') : null;
      if (next !== hovered) {
        hovered = next;
        hide();
        timer = window.setTimeout(() => setOwner(next), delayMs);
      }
    };
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    window.addEventListener('pointerover', onOver, options);
    for (const type of ['pointerdown', 'keydown', 'wheel']) {
      window.addEventListener(type, hide, options);
    }
    return () => listening.abort();
  }, []);

  if (!owner?.isConnected) {
    return null;
  }
  const { tip, keys } = owner.dataset;
  return (
    <div className="tooltip" role="tooltip" ref={(tooltip) => void (tooltip && place(tooltip, owner))}>
      {tip}
      {keys && <Keys keys={keys} />}
    </div>
  );
}
