// Vectors, which are lists, and rectangles, which are { x, y, width, height }.

export const plus = (a, b) => a.map((each, n) => each + (b[n] ?? 0));
export const minus = (a, b) => a.map((each, n) => each - (b[n] ?? 0));
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
export const dot = (a, b) => a.reduce((sum, each, n) => sum + each * (b[n] ?? 0), 0);

export function boundsOf(points) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

export const holds = (rect, [x, y]) =>
  x >= rect.x && x <= rect.x + rect.width && y >= rect.y && y <= rect.y + rect.height;

// The area that two rectangles share.
export const overlap = (a, b) =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

export function polygonHolds(polygon, [x, y]) {
  const sides = polygon.map(([ax, ay], n) => {
    const [bx, by] = polygon[(n + 1) % polygon.length];
    return Math.sign((bx - ax) * (y - ay) - (by - ay) * (x - ax));
  });
  return sides.includes(1) !== sides.includes(-1);
}

export const standing = ([x, y], [width, height]) => ({ x: x - width / 2, y: y - height, width, height });

export const scaledInto = (sides, room) => {
  const scale = Math.min(room[0] / sides[0], room[1] / sides[1]);
  return sides.map((side) => side * scale);
};

export const centreOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
