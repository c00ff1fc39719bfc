import { latest } from '../feed';
import { attack, heroOf, walk } from '../hero';
import { deselect, following, selected } from '../selection';
import type { Renderer } from './renderer';

const leastDrag = 4;

function click(renderer: Renderer, x: number, y: number): void {
  const moment = latest.get();
  const hero = moment && heroOf(moment);
  const npc = renderer.npcAt(x, y);
  if (!hero) {
    return npc === 0 ? deselect() : selected.set(npc);
  }
  const isAlive = npc !== 0 && moment.crowd.health[moment.indexOf.get(npc) ?? -1] > 0;
  return isAlive && npc !== hero.handle ? attack(hero, npc) : walk(renderer.camera.placeAt(x, y));
}

/** Dragging pans, the wheel zooms, and a click selects or gives an order. */
export function listenToPointer(canvas: HTMLCanvasElement, renderer: Renderer, signal: AbortSignal): void {
  let press: { x: number; y: number; isDrag: boolean } | null = null;
  const on = <Type extends keyof HTMLElementEventMap>(type: Type, hear: (event: HTMLElementEventMap[Type]) => void) =>
    canvas.addEventListener(type, hear, { signal, passive: false });

  on('pointerdown', ({ pointerId, offsetX, offsetY }) => {
    canvas.setPointerCapture(pointerId);
    press = { x: offsetX, y: offsetY, isDrag: false };
  });
  on('pointermove', ({ offsetX: x, offsetY: y }) => {
    if (!press) {
      const npc = renderer.npcAt(x, y);
      renderer.hover(npc, [x, y]);
      canvas.style.cursor = npc === 0 ? '' : 'pointer';
    } else if (press.isDrag || Math.hypot(x - press.x, y - press.y) > leastDrag) {
      following.set(false);
      renderer.camera.pan(x - press.x, y - press.y);
      renderer.redraw();
      canvas.style.cursor = 'grabbing';
      press = { x, y, isDrag: true };
    }
  });
  on('pointerup', ({ button, offsetX, offsetY }) => {
    if (press?.isDrag === false && button === 0) {
      click(renderer, offsetX, offsetY);
    }
  });
  on('lostpointercapture', () => {
    press = null;
    canvas.style.cursor = '';
  });
  on('pointerleave', () => renderer.hover(0, null));
  on('wheel', (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch comes as a wheel with Ctrl, in much smaller steps.
    const rate = event.ctrlKey ? 0.01 : 0.002;
    renderer.camera.zoomBy(Math.exp(-rate * pixels), event.offsetX, event.offsetY);
    renderer.redraw();
  });
}
