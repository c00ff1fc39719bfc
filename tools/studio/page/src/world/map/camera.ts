import { clamp } from '../../format';
import type { Cell } from '../../protocol';

const closestZoom = 64;

/** In cells. */
export interface Area {
  west: number;
  north: number;
  width: number;
  depth: number;
}

/** Which part of the map the canvas shows. Screen coordinates are CSS pixels from the canvas's corner. */
export class Camera {
  width = 0;
  height = 0;
  /** Pixels to a cell. */
  zoom = 1;
  private middle: Cell = { x: 0, z: 0 };
  private map = { west: 0, north: 0, width: 1, depth: 1 };
  private isFitted = true;

  /** Differs whenever the view does. */
  get signature(): string {
    return [this.width, this.height, this.zoom, this.middle.x, this.middle.z].join();
  }

  screenX(x: number): number {
    return (x - this.middle.x) * this.zoom + this.width / 2;
  }

  screenY(z: number): number {
    return (z - this.middle.z) * this.zoom + this.height / 2;
  }

  placeAt(screenX: number, screenY: number): Cell {
    return {
      x: (screenX - this.width / 2) / this.zoom + this.middle.x,
      z: (screenY - this.height / 2) / this.zoom + this.middle.z,
    };
  }

  /** A negative margin asks for that much room inside the edges. */
  shows(screenX: number, screenY: number, margin: number): boolean {
    return screenX > -margin && screenY > -margin && screenX < this.width + margin && screenY < this.height + margin;
  }

  resize(width: number, height: number): void {
    this.width = width;
    this.height = height;
    if (this.isFitted) {
      this.fit();
    }
  }

  setMap(width: number, depth: number): void {
    if (width !== this.map.width || depth !== this.map.depth || this.map.west !== 0 || this.map.north !== 0) {
      this.map = { west: 0, north: 0, width, depth };
      this.fit();
    }
  }

  /** In place of a map. A view that the user has moved stays as it is. */
  setArea(area: Area): void {
    this.map = area;
    if (this.isFitted) {
      this.fit();
    }
  }

  fit(): void {
    this.zoom = this.fittingZoom();
    this.middle = { x: this.map.west + this.map.width / 2, z: this.map.north + this.map.depth / 2 };
    this.isFitted = true;
  }

  /** As near the middle as it can be, without showing more than need be of what lies beyond the map. */
  lookAt({ x, z }: Cell): void {
    const within = (place: number, first: number, cells: number, pixels: number) => {
      const half = Math.min(pixels / this.zoom, cells) / 2;
      return clamp(place, first + half, first + cells - half);
    };
    const { west, north, width, depth } = this.map;
    this.centre({ x: within(x, west, width, this.width), z: within(z, north, depth, this.height) });
  }

  pan(right: number, down: number): void {
    this.centre({ x: this.middle.x - right / this.zoom, z: this.middle.z - down / this.zoom });
  }

  /** What is under that point stays there. */
  zoomBy(factor: number, screenX = this.width / 2, screenY = this.height / 2): void {
    const held = this.placeAt(screenX, screenY);
    this.zoom = clamp(this.zoom * factor, this.fittingZoom() / 2, closestZoom);
    this.pan(screenX - this.screenX(held.x), screenY - this.screenY(held.z));
  }

  private centre({ x, z }: Cell): void {
    const { west, north, width, depth } = this.map;
    this.middle = { x: clamp(x, west, west + width), z: clamp(z, north, north + depth) };
    this.isFitted = false;
  }

  private fittingZoom(): number {
    const zoom = 0.96 * Math.min(this.width / this.map.width, this.height / this.map.depth);
    return clamp(zoom, 0.01, closestZoom);
  }
}
