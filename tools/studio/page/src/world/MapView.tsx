import './map/map.css';

import { Maximize, Minus, Plus } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';

import { Button } from '../shell/controls';
import { useShortcuts } from '../shell/shortcuts';
import { FaultNotice } from './map/FaultNotice';
import { FloorPicker } from './map/FloorPicker';
import { listenToPointer } from './map/pointer';
import { Renderer } from './map/renderer';
import { deselect, following, selected, sought } from './selection';

const zoomStep = 1.5;

/** The children float over the map. */
export function MapView({ active, children }: { active: boolean; children: ReactNode }) {
  const below = useRef<HTMLCanvasElement>(null);
  const above = useRef<HTMLCanvasElement>(null);
  const renderer = useRef<Renderer>(null);

  useEffect(() => {
    const made = new Renderer(below.current!, above.current!);
    const listening = new AbortController();
    listenToPointer(above.current!, made, listening.signal);
    renderer.current = made;
    return () => {
      listening.abort();
      made.dispose();
    };
  }, []);

  const zoomBy = (factor: number) => {
    renderer.current?.camera.zoomBy(factor);
    renderer.current?.redraw();
  };
  const fit = () => {
    following.set(false);
    sought.set(0);
    renderer.current?.camera.fit();
    renderer.current?.redraw();
  };
  useShortcuts(
    'Map',
    [
      { keys: 'Drag', label: 'Pan' },
      { keys: ['+', '='], label: 'Zoom in', run: () => zoomBy(zoomStep) },
      { keys: '-', label: 'Zoom out', run: () => zoomBy(1 / zoomStep) },
      { keys: '0', label: 'Show the whole map', run: fit },
      { keys: 'F', label: 'Follow the selected NPC', run: () => following.set(!following.get() && !!selected.get()) },
      { keys: 'Escape', label: 'Select nobody', run: deselect },
    ],
    active,
  );

  return (
    <div className="map-view">
      <canvas ref={below} />
      <canvas ref={above} role="img" aria-label="Map" />
      <div className="map-zoom floating">
        <Button icon={Plus} tip="Zoom in" keys="+" onClick={() => zoomBy(zoomStep)} />
        <Button icon={Minus} tip="Zoom out" keys="-" onClick={() => zoomBy(1 / zoomStep)} />
        <Button icon={Maximize} tip="Show the whole map" keys="0" onClick={fit} />
      </div>
      <FloorPicker />
      <FaultNotice />
      {children}
    </div>
  );
}
