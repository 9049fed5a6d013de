// Finds each pin the nearest place where it covers no other.

const CELL = 4;

let offsets = { reach: 0, list: [] };

function offsetsByDistance(reach) {
  if (offsets.reach < reach) {
    const steps = Array.from({ length: 2 * reach + 1 }, (_, n) => n - reach);
    const list = steps.flatMap((x) => steps.map((y) => [x, y, x * x + y * y]));
    offsets = { reach, list: list.sort((a, b) => a[2] - b[2]) };
  }
  return offsets.list;
}

export class Floorspace {
  constructor(width, height) {
    this.columns = Math.floor(width / CELL);
    this.rows = Math.floor(height / CELL);
    this.taken = new Uint8Array(this.columns * this.rows);
  }

  // Takes the free rectangle of this size that is nearest to `rect`, or `rect` itself if none is left.
  claim(rect) {
    const [wide, high] = [Math.ceil(rect.width / CELL), Math.ceil(rect.height / CELL)];
    const [left, top] = [Math.round(rect.x / CELL), Math.round(rect.y / CELL)];
    const isFree = ([x, y]) => this.#isFree(left + x, top + y, wide, high);
    const offset = [[0, 0]].find(isFree) ?? offsetsByDistance(Math.max(this.columns, this.rows)).find(isFree);
    if (!offset) return rect;
    for (let row = top + offset[1]; row < top + offset[1] + high; row++) {
      const start = row * this.columns + left + offset[0];
      this.taken.fill(1, start, start + wide);
    }
    return { ...rect, x: rect.x + offset[0] * CELL, y: rect.y + offset[1] * CELL };
  }

  #isFree(left, top, wide, high) {
    if (left < 0 || top < 0 || left + wide > this.columns || top + high > this.rows) return false;
    for (let row = top; row < top + high; row++) {
      for (let column = left; column < left + wide; column++) {
        if (this.taken[row * this.columns + column]) return false;
      }
    }
    return true;
  }
}
