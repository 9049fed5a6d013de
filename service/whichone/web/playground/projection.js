// Where each object stands in the picture, whatever the units and axes of its scene.

export const WIDTH = 800;
export const HEIGHT = 450;

const INNER = { left: 90, right: 710, top: 190, bottom: 410 };
const MOST_IN_A_ROW = 7;
const MOST_AT_FULL_SIZE = 12;

// For the picture's x and y, the scene's axis and its sign. Three dimensions are seen from above.
const AXES = {
  image: [
    [0, 1],
    [1, 1],
  ],
  ros: [
    [1, -1],
    [0, -1],
  ],
  unity: [
    [0, 1],
    [2, -1],
  ],
};

const numbers = (list) =>
  Array.isArray(list) && list.length > 1 && list.every(Number.isFinite) ? list : null;

function pointOf({ position, box }) {
  const named =
    position?.x === undefined ? null : [position.x, position.y, position.z].filter((n) => n != null);
  const foot = numbers(box) && [box[0] + box[2] / 2, box[1] + box[3]];
  return numbers(named ?? position) ?? numbers(foot);
}

export class Projection {
  constructor(objects, frame) {
    this.axes = Object.hasOwn(AXES, frame) ? AXES[frame] : AXES.image;
    this.zoom = Math.min(1, Math.sqrt(MOST_AT_FULL_SIZE / objects.length));
    this.scale = 1;
    this.origin = [0, 0];
    const places = objects.map((object) => this.place(object)).filter(Boolean);
    const [xs, ys] = [places.map(([x]) => x), places.map(([, y]) => y)];
    const inside = ([x, y]) => x >= 10 && x <= WIDTH && y >= 30 && y <= HEIGHT;
    this.native = this.axes === AXES.image && places.every(inside);
    if (this.native || !places.length) return;
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const fit = Math.min(
      (INNER.right - INNER.left) / (right - left),
      (INNER.bottom - INNER.top) / (bottom - top),
    );
    this.scale = Number.isFinite(fit) ? fit : 1;
    this.origin = [
      (INNER.left + INNER.right - (left + right) * this.scale) / 2,
      (INNER.top + INNER.bottom - (top + bottom) * this.scale) / 2,
    ];
  }

  place(object) {
    const point = pointOf(object);
    return (
      point && this.axes.map(([axis, sign], n) => this.origin[n] + (point[axis] ?? 0) * sign * this.scale)
    );
  }

  // Objects without a position stand in rows.
  places(objects) {
    const count = objects.filter((object) => !pointOf(object)).length;
    const columns = Math.min(count, Math.max(MOST_IN_A_ROW, Math.ceil(Math.sqrt(2 * count))));
    const rows = Math.ceil(count / columns);
    let next = 0;
    const inRow = (n) => [
      (((n % columns) + 0.5) * WIDTH) / columns,
      rows === 1 ? 360 : INNER.top + (Math.floor(n / columns) * (INNER.bottom - INNER.top)) / (rows - 1),
    ];
    return objects.map((object) => this.place(object) ?? inRow(next++));
  }

  moved(object, place) {
    const before = pointOf(object);
    const point = [...(before ?? (this.axes === AXES.image ? [0, 0] : [0, 0, 0]))];
    const decimals = Math.min(20, Math.max(0, Math.ceil(Math.log10(this.scale))));
    const rounded = (number) => Number(number.toFixed(decimals));
    this.axes.forEach(([axis, sign], n) => {
      point[axis] = rounded(((place[n] - this.origin[n]) * sign) / this.scale);
    });
    if (object.position != null || !before) return { ...object, position: point };
    return {
      ...object,
      box: object.box.map((side, n) => (n < 2 ? rounded(side + point[n] - before[n]) : side)),
    };
  }
}
