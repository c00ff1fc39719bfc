// The triangles that a game has given of its level, as a floor plan.

import type { Camera } from './camera';

/** In world units: how far above a floor the plan is cut, and the heights that get one shade. */
const cutHeight = 1.5;
const band = 0.25;

interface Plan {
  /** From the lowest, each with its height. */
  surfaces: [number, Path2D][];
  walls: Path2D;
}

export class Level {
  private cut: { floor: number; plan: Plan } | null = null;

  /** Nine numbers for each triangle: the x, y and z of its corners, in world units. */
  constructor(
    private readonly triangles: Float32Array,
    private readonly cellSize: number,
  ) {}

  /** Of its corners, in cells. */
  corners(): { x: Float32Array; z: Float32Array } {
    const along = (axis: number) =>
      Float32Array.from({ length: this.triangles.length / 3 }, (_, at) => this.triangles[3 * at + axis] / this.cellSize);
    return { x: along(0), z: along(2) };
  }

  /** What is above that floor is left out, and what is below it is darker. */
  draw(context: CanvasRenderingContext2D, camera: Camera, density: number, floor: number): void {
    if (this.cut?.floor !== floor) {
      this.cut = { floor, plan: this.planOf(floor) };
    }
    const scale = camera.zoom * density;
    context.save();
    context.setTransform(scale, 0, 0, scale, camera.screenX(0) * density, camera.screenY(0) * density);
    for (const [height, path] of this.cut.plan.surfaces) {
      context.fillStyle = `hsl(210 12% ${Math.max(30 + 3 * (height - floor), 18)}%)`;
      context.fill(path);
    }
    context.strokeStyle = '#9aa7b4';
    context.lineWidth = 1.5 / camera.zoom;
    context.stroke(this.cut.plan.walls);
    context.restore();
  }

  private planOf(floor: number): Plan {
    const { triangles, cellSize } = this;
    const surfaces = new Map<number, Path2D>();
    const walls = new Path2D();
    for (let at = 0; at < triangles.length; at += 9) {
      const [ax, ay, az, bx, by, bz, cx, cy, cz] = triangles.subarray(at, at + 9);
      const [low, high] = [Math.min(ay, by, cy), Math.max(ay, by, cy)];
      const upward = (bz - az) * (cx - ax) - (bx - ax) * (cz - az);
      const sideways = Math.hypot(
        (by - ay) * (cz - az) - (bz - az) * (cy - ay),
        (bx - ax) * (cy - ay) - (by - ay) * (cx - ax),
      );
      const isWall = sideways > 2 * Math.abs(upward);
      if (low > floor + cutHeight || (isWall && high < floor + 2 * band)) {
        continue;
      }
      const height = Math.round((low + high) / 2 / band) * band;
      const path = isWall ? walls : (surfaces.get(height) ?? new Path2D());
      if (!isWall) {
        surfaces.set(height, path);
      }
      // All must turn one way, or two that overlap would leave a hole.
      const corners = upward > 0 ? [ax, az, bx, bz, cx, cz] : [ax, az, cx, cz, bx, bz];
      path.moveTo(corners[0] / cellSize, corners[1] / cellSize);
      path.lineTo(corners[2] / cellSize, corners[3] / cellSize);
      path.lineTo(corners[4] / cellSize, corners[5] / cellSize);
      path.lineTo(corners[0] / cellSize, corners[1] / cellSize);
    }
    return { surfaces: [...surfaces].sort(([first], [second]) => first - second), walls };
  }
}
