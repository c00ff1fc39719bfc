// Draws the map outside React, and only when something has changed and can be seen.

import { colourMode, isolated } from '../colouring';
import { latest } from '../feed';
import type { Ground, Moment } from '../moment';
import { following, selected, sought } from '../selection';
import { drawBadges, drawFaults } from './badges';
import { Camera } from './camera';
import { drawPlaces, drawSpeech, tagNpcs, worthATag } from './captions';
import { backdrop, paper } from './colours';
import { drawFailedCasts, drawHits, drawMissiles } from './combat';
import { chosenFloor, FloorFinder, floorInView, floors, isOnChosenFloor } from './floors';
import { drawFocus, drawRing } from './focus';
import { GroundTiles } from './groundTiles';
import { Labels } from './labels';
import { Motion } from './motion';
import { drawNpcs } from './npcs';
import { OpenGround } from './openGround';
import { drawCandidates, labelCandidates } from './query';
import { type Point, pointOf, type Sheet, tokenRadius } from './sheet';
import { drawClaims, drawSlots } from './slots';

const zoomToWatchOne = 10;

interface Painted {
  ground: Ground;
  painter: GroundTiles | OpenGround;
  view: string | null;
}

export class Renderer {
  readonly camera = new Camera();
  private readonly motion = new Motion();
  private readonly family = getComputedStyle(document.body).fontFamily;
  private readonly endings: (() => void)[];
  private moment: Moment | null = null;
  private painted: Painted | null = null;
  private hovered = 0;
  private pointer: Point | null = null;
  private floorFinder = new FloorFinder();
  private isVisible = false;
  private request = 0;

  /** The ground has a canvas of its own, which is left alone while the view stands still. */
  constructor(
    private readonly below: HTMLCanvasElement,
    private readonly above: HTMLCanvasElement,
  ) {
    const observer = new ResizeObserver(([{ contentRect }]) => this.resize(contentRect));
    observer.observe(above);
    const stores = [latest, selected, following, sought, colourMode, isolated, chosenFloor];
    this.endings = [() => observer.disconnect(), ...stores.map((store) => store.subscribe(this.redraw))];
    void document.fonts.ready.then(this.redraw);
  }

  dispose(): void {
    this.isVisible = false;
    this.endings.forEach((end) => end());
  }

  readonly redraw = (): void => {
    if (this.isVisible && this.request === 0) {
      this.request = requestAnimationFrame((nowMs) => {
        this.request = 0;
        this.draw(nowMs);
      });
    }
  };

  hover(npc: number, pointer: Point | null): void {
    this.pointer = pointer;
    if (npc !== this.hovered || this.moment?.frame.detail?.query) {
      this.hovered = npc;
      this.redraw();
    }
  }

  /** The nearest that is drawn at about that point, or 0. */
  npcAt(screenX: number, screenY: number): number {
    const { x, z } = this.camera.placeAt(screenX, screenY);
    let nearest = -1;
    let least = ((tokenRadius(this.camera) + 6) / this.camera.zoom) ** 2;
    this.motion.x.forEach((npcX, index) => {
      const squared = (npcX - x) ** 2 + (this.motion.z[index] - z) ** 2;
      if (squared < least && isOnChosenFloor(this.moment!.crowd.y[index])) {
        [nearest, least] = [index, squared];
      }
    });
    return this.moment?.scene.npcs[nearest]?.handle ?? 0;
  }

  private resize({ width, height }: DOMRectReadOnly): void {
    this.isVisible = width > 0 && height > 0;
    if (this.isVisible) {
      this.camera.resize(width, height);
      this.redraw();
    }
  }

  private draw(nowMs: number): void {
    const moment = latest.get();
    if (!moment || !this.isVisible) {
      return;
    }
    const isMoving = this.motion.advance(nowMs);
    const isNew = moment !== this.moment;
    if (isNew) {
      this.moment = moment;
      this.boundCamera(moment);
      this.motion.aim(moment, nowMs);
    }
    const willMove = isNew ? this.motion.advance(nowMs) : isMoving;
    this.aimCamera(moment);
    const isSharp = this.drawGround(moment);
    this.drawLife(moment);
    if (willMove || !isSharp) {
      this.redraw();
    }
  }

  private paintedFor(moment: Moment): Painted {
    if (this.painted?.ground !== moment.ground) {
      const hasMap = moment.scene.width > 0;
      const painter = hasMap ? new GroundTiles(moment) : new OpenGround(moment);
      this.painted = { ground: moment.ground, painter, view: null };
      this.floorFinder = new FloorFinder();
      floors.set([]);
      chosenFloor.set(null);
      if (!hasMap) {
        this.camera.fit();
      }
    }
    return this.painted;
  }

  private boundCamera(moment: Moment): void {
    const { painter } = this.paintedFor(moment);
    if (painter instanceof OpenGround) {
      this.camera.setArea(painter.cover(moment.crowd));
      floors.set(this.floorFinder.see(moment.frame.tick, moment.crowd.y));
    } else {
      this.camera.setMap(moment.scene.width, moment.scene.depth);
    }
  }

  private aimCamera({ indexOf, crowd }: Moment): void {
    const { camera, motion } = this;
    const index = indexOf.get(selected.get());
    const isSought = sought.get() !== 0;
    sought.set(0);
    if (index === undefined) {
      return;
    }
    if ((isSought || following.get()) && !isOnChosenFloor(crowd.y[index])) {
      chosenFloor.set(crowd.y[index]);
    }
    const place = { x: motion.x[index], z: motion.z[index] };
    const comesCloser = isSought && camera.zoom < zoomToWatchOne;
    if (comesCloser) {
      camera.zoomBy(zoomToWatchOne / camera.zoom);
    }
    const isHardToSee = !camera.shows(camera.screenX(place.x), camera.screenY(place.z), -80);
    if (following.get() || comesCloser || (isSought && isHardToSee)) {
      camera.lookAt(place);
    }
  }

  private contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
    const [width, height] = [this.camera.width, this.camera.height].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    return canvas.getContext('2d', { alpha: canvas === this.above })!;
  }

  private drawGround(moment: Moment): boolean {
    const painted = this.paintedFor(moment);
    const view = `${this.camera.signature},${devicePixelRatio},${floorInView()}`;
    if (painted.view !== view) {
      const context = this.contextOf(this.below);
      context.fillStyle = backdrop;
      context.fillRect(0, 0, this.below.width, this.below.height);
      painted.view = painted.painter.draw(context, this.camera, devicePixelRatio) ? view : null;
    }
    return painted.view !== null;
  }

  private drawLife(moment: Moment): void {
    const context = this.contextOf(this.above);
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.lineCap = context.lineJoin = 'round';
    const sheet: Sheet = { context, camera: this.camera, moment, motion: this.motion, density: devicePixelRatio };
    const labels = new Labels(sheet, this.family);

    const inView = drawNpcs(sheet);
    const detail = moment.frame.detail?.handle === selected.get() ? moment.frame.detail : null;
    const query = detail && pointOf(sheet, detail.handle) && detail.query;

    // Each of these goes under what is drawn already.
    context.globalCompositeOperation = 'destination-over';
    if (query) {
      drawCandidates(sheet, query);
    }
    drawClaims(sheet, inView === null);
    drawSlots(sheet);
    context.globalCompositeOperation = 'source-over';

    if (detail) {
      drawFocus(sheet, detail);
    }
    drawRing(sheet, this.hovered, '#ffffffa0', 1);
    drawRing(sheet, selected.get(), paper, 2);
    drawBadges(sheet, labels, inView ?? []);
    drawFaults(sheet, labels);

    tagNpcs(sheet, labels, [...new Set([selected.get(), this.hovered, ...worthATag(sheet, inView ?? [])])]);
    drawFailedCasts(sheet, labels, inView === null);
    drawSpeech(sheet, labels, inView === null);
    if (query) {
      labelCandidates(sheet, labels, query, this.pointer);
    }
    drawPlaces(sheet, labels);
    drawMissiles(sheet, inView === null);
    if (inView) {
      drawHits(sheet, labels);
    }
  }
}
