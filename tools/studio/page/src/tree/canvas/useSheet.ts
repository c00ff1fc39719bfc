import { useCallback, useEffect, useRef, useState, type PointerEvent } from 'react';

import { clamp } from '../../format';

const leastZoom = 0.3;
const leastReadable = 0.8;

/**
 * A drawing in a pane that scrolls, which the browser then also does during a drag. The background pans, and the
 * wheel zooms with Ctrl. It is fitted to the pane's width, as far as stays readable, whenever `subject` changes.
 */
export function useSheet(subject: unknown) {
  const pane = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState(1);
  const zoomBy = useCallback((factor: number) => setZoom((old) => clamp(old * factor, leastZoom, 1.5)), []);

  const fit = useCallback((isWhole = true) => {
    const drawing = pane.current?.firstElementChild;
    if (pane.current && drawing instanceof HTMLElement && drawing.offsetWidth > 0) {
      const across = pane.current.clientWidth / drawing.offsetWidth;
      const down = pane.current.clientHeight / drawing.offsetHeight;
      setZoom(isWhole ? clamp(Math.min(across, down), leastZoom, 1) : clamp(across, leastReadable, 1));
    }
  }, []);
  useEffect(() => fit(false), [fit, subject]);

  useEffect(() => {
    const element = pane.current;
    const onWheel = (event: WheelEvent) => {
      if (event.ctrlKey || event.metaKey) {
        event.preventDefault();
        zoomBy(Math.exp(-clamp(event.deltaY, -30, 30) / 250));
      }
    };
    element?.addEventListener('wheel', onWheel, { passive: false });
    return () => element?.removeEventListener('wheel', onWheel);
  }, [zoomBy]);

  const panning = {
    onPointerDown: ({ target, currentTarget, pointerId }: PointerEvent) => {
      if (target instanceof Element && !target.closest('.node-card')) {
        currentTarget.setPointerCapture(pointerId);
      }
    },
    onPointerMove: ({ currentTarget, pointerId, movementX, movementY }: PointerEvent) => {
      if (currentTarget.hasPointerCapture(pointerId)) {
        currentTarget.scrollBy(-movementX, -movementY);
      }
    },
  };
  return { pane, panning, zoom, zoomBy, fit: () => fit() };
}
