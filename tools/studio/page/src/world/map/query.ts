// The places that the selected NPC weighed when it last asked for one.

import { figure } from '../../format';
import type { Query } from '../../protocol';
import { colourNumber, cssOf, ink, mix, paper, rgbOf } from './colours';
import type { Labels } from './labels';
import { addCircle, fill, type Point, type Sheet, stroke } from './sheet';

const poorScore = '#2f6b57';
export const goodScore = '#8dffc4';
const zoomForScores = 30;
const shades = 6;

/** The lowest and the highest of those that were not dropped. */
export function scoreRange({ candidates }: Query): [number, number] {
  const scores = candidates.filter(([, , , objection]) => objection < 0).map(([, , score]) => score);
  return [Math.min(...scores), Math.max(...scores)];
}

/** A dot is brighter for a better score. A cross was dropped, for the reason that has its colour in the inspector. */
export function drawCandidates({ context, camera }: Sheet, query: Query): void {
  const [lowest, highest] = scoreRange(query);
  const size = Math.min(1 + 0.2 * camera.zoom, 6);
  const dots = Array.from({ length: shades }, () => new Path2D());
  const crosses = query.objections.map(() => new Path2D());
  for (const [east, south, score, objection] of query.candidates) {
    const [x, y] = [camera.screenX(east), camera.screenY(south)];
    if (objection < 0) {
      const dot = dots[Math.round((shades - 1) * (highest > lowest ? (score - lowest) / (highest - lowest) : 1))];
      dot.moveTo(x + size, y);
      dot.arc(x, y, size, 0, 2 * Math.PI);
    } else {
      for (const slant of [0.6 * size, -0.6 * size]) {
        crosses[objection].moveTo(x - 0.6 * size, y - slant);
        crosses[objection].lineTo(x + 0.6 * size, y + slant);
      }
    }
  }
  if (query.best) {
    context.beginPath();
    addCircle(context, camera.screenX(query.best.x), camera.screenY(query.best.z), size + 2);
    fill(context, goodScore);
    stroke(context, paper, 2);
  }
  context.setLineDash([]);
  context.lineWidth = 1.25;
  crosses.forEach((path, objection) => {
    context.strokeStyle = `${colourNumber(objection)}c0`;
    context.stroke(path);
  });
  context.strokeStyle = ink;
  dots.forEach((path, shade) => {
    context.fillStyle = cssOf(mix(rgbOf(poorScore), rgbOf(goodScore), shade / (shades - 1)));
    context.fill(path);
    context.stroke(path);
  });
}

/** What became of the candidate under the pointer, and the best one's score; from close by, everyone's. */
export function labelCandidates({ camera }: Sheet, labels: Labels, query: Query, pointer: Point | null): void {
  const drawn = query.candidates.map(([x, z, score, objection]) => {
    const point: Point = [camera.screenX(x), camera.screenY(z)];
    const away = pointer ? Math.hypot(point[0] - pointer[0], point[1] - pointer[1]) : Infinity;
    return { point, away, score, objection };
  });
  const [nearest] = drawn.filter(({ away }) => away < 10).sort((first, second) => first.away - second.away);
  if (nearest) {
    const { point, score, objection } = nearest;
    labels.bubble(objection < 0 ? `score ${figure(score)}` : `dropped: ${query.objections[objection]}`, point);
  }
  if (query.best) {
    labels.place(`best, ${figure(query.best.score)}`, [camera.screenX(query.best.x), camera.screenY(query.best.z)]);
  }
  for (const { point, score, objection } of camera.zoom >= zoomForScores ? drawn : []) {
    if (objection < 0 && camera.shows(...point, 0)) {
      labels.place(figure(score), point);
    }
  }
}
