import { figure } from '../../format';
import { Button } from '../../shell/controls';
import { useStore } from '../../store';
import { chosenFloor, floorAt, floors } from './floors';

/** As in a lift, the highest is at the top. */
export function FloorPicker() {
  const heights = useStore(floors);
  const chosen = useStore(chosenFloor);
  const buttons = heights.map((height, floor) => (
    <Button
      key={floor}
      aria-label={`Floor ${floor + 1}`}
      tip={`Floor ${floor + 1}, at height ${figure(height)}`}
      pressed={chosen !== null && floorAt(heights, chosen) === floor}
      onClick={() => chosenFloor.set(height)}
    >
      {floor + 1}
    </Button>
  ));
  return (
    heights.length > 1 && (
      <div className="map-floors floating" role="group" aria-label="Floors">
        <span className="faint">Floor</span>
        <Button aria-label="All floors" pressed={chosen === null} onClick={() => chosenFloor.set(null)}>
          All
        </Button>
        {buttons.reverse()}
      </div>
    )
  );
}
