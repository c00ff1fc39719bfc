const surfaces = 'dialog, .floating';

function surfaceOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(surfaces) : null;
}

/**
 * The first half of a double click may open or close a dialog or a notice. The second half was not meant for
 * whatever is under the pointer by then, so nothing gets it.
 */
export function ignoreStrayClicks(): void {
  let begunOn: Element | null = null;
  const filter = (event: MouseEvent) => {
    if (event.type === 'mousedown' && event.detail <= 1) {
      begunOn = surfaceOf(event);
    } else if (event.detail > 1 && surfaceOf(event) !== begunOn) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  for (const type of ['mousedown', 'click', 'dblclick'] as const) {
    window.addEventListener(type, filter, { capture: true });
  }
}
