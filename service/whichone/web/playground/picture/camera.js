// Between the scene's coordinates and the picture's pixels. The service says which way the viewer's
// right, up and forward run, so the viewer's left is always the picture's left.

import { boundsOf, clamp, dot, minus, plus } from "./geometry.js";

// How far up the picture a step upward and a step forward go.
const SLANTS = {
  picture: { rise: 1, depth: 0 },
  front: { rise: 1, depth: 0.6 },
  above: { rise: 0, depth: 1 },
};
export const [RIGHT, UP, FORWARD] = [0, 1, 2];

export class Camera {
  constructor(axes, view) {
    Object.assign(this, { axes, view, ...SLANTS[view], scale: 1, origin: [0, 0] });
  }

  seen(vector) {
    return this.axes.map((axis) => dot(axis, vector));
  }

  unseen(vector) {
    return [0, 1, 2].map((n) => this.axes.reduce((sum, axis, row) => sum + axis[n] * vector[row], 0));
  }

  // From (right, up, forward) to a pixel.
  pixel([right, up, forward]) {
    return plus(this.origin, [this.scale * right, -this.scale * (this.rise * up + this.depth * forward)]);
  }

  // The point that a pixel shows, at the height `level` where the view has depth.
  pointAt(pixel, level) {
    const [right, down] = minus(pixel, this.origin).map((each) => each / this.scale);
    return this.depth ? [right, level, (-down - this.rise * level) / this.depth] : [right, -down, 0];
  }

  // The corners of an object's box: the lower four in a ring, then the upper four.
  corners({ position, extent }) {
    const upright = this.axes[UP].findIndex((part) => Math.abs(part) > 0.5);
    const [first, second] = [0, 1, 2].filter((axis) => axis !== upright);
    const ring = [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ];
    return [-1, 1].flatMap((level) =>
      ring.map(([one, other]) => {
        const signs = { [first]: one, [second]: other, [upright]: level * this.axes[UP][upright] };
        return this.seen(position.map((at, axis) => at + (signs[axis] * (extent?.[axis] ?? 0)) / 2));
      }),
    );
  }

  // Makes the points fill a rectangle of the picture.
  fit(points, area) {
    if (!points.length) points = [[0, 0, 0]];
    const bounds = boundsOf(points.map((point) => this.pixel(point)));
    const scale = Math.min(area.width / bounds.width, area.height / bounds.height);
    this.scale = Number.isFinite(scale) ? scale : 1;
    this.origin = [
      area.x + area.width / 2 - (bounds.x + bounds.width / 2) * this.scale,
      area.y + area.height / 2 - (bounds.y + bounds.height / 2) * this.scale,
    ];
    return this;
  }

  // To a tenth of a pixel or so, which keeps the scene's numbers short.
  rounded(number) {
    return Number(number.toFixed(clamp(Math.ceil(Math.log10(this.scale)) + 1, 0, 20)));
  }
}
