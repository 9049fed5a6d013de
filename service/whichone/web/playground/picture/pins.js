// A pin is a small drawing above all else. It stands in for an object that would be hard to see or click,
// and for each object that is seen from above.

import { centreOf, clamp, holds, minus, scaledInto, standing } from "./geometry.js";
import { isCeiling, isGround } from "./objects.js";
import { Floorspace } from "./spread.js";

const LEAST_CLICKABLE = 9;
const SAMPLES = [0.15, 0.33, 0.5, 0.67, 0.85];
const LEAST_VISIBLE = 6; // of the 25 samples
const AREA_FOR_A_NOUN = 4500; // square pixels for each object
const [LETTER, LINE] = [6.2, 12];
export const LONGEST_NOUN = 14;

export const handleOf = (figure) => figure.pin ?? figure.bounds;

function isHidden({ bounds: { x, y, width, height } }, inFront) {
  if (Math.min(width, height) < LEAST_CLICKABLE) return true;
  const points = SAMPLES.flatMap((across) => SAMPLES.map((down) => [x + across * width, y + down * height]));
  return (
    points.filter((point) => !inFront.some((other) => holds(other.bounds, point))).length < LEAST_VISIBLE
  );
}

// The usual distance to the nearest other figure.
function spacingOf(figures) {
  const centres = figures.map(({ bounds }) => centreOf(bounds));
  const nearest = (centre) =>
    Math.min(...centres.map((other) => (other === centre ? Infinity : Math.hypot(...minus(other, centre)))));
  return centres.map(nearest).sort((a, b) => a - b)[centres.length >> 1];
}

function pinFor({ object, look, bounds }, side, named, space) {
  const width = named ? Math.max(side, LETTER * Math.min(object.noun.length, LONGEST_NOUN)) : side;
  const [x, y] = centreOf(bounds);
  const given = space.claim({ x: x - width / 2, y: y - side / 2, width, height: side + (named ? LINE : 0) });
  const pin = { x: given.x + (width - side) / 2, y: given.y, width: side, height: side };
  const art = scaledInto(look.size, [0.7 * side, 0.7 * side]).map(
    (each, n) => each * clamp(look.stretch[n], 0.5, 1.3),
  );
  const [middle, level] = centreOf(pin);
  return { ...pin, named, art: standing([middle, level + art[1] / 2], art) };
}

export function addPins(figures, poses, view, { width, height }) {
  const needsPin = (figure, n) => {
    const { object, corners } = figure;
    if (view === "above" && corners && (isCeiling(object) || !isGround(object))) return true;
    return isHidden(
      figure,
      figures.slice(n + 1).filter((other) => !isCeiling(other.object)),
    );
  };
  const pinned = figures.filter(needsPin).reverse();
  const [area, spacing] = [(width * height) / figures.length, spacingOf(pinned)];
  const side = clamp(Math.min(0.36 * Math.sqrt(area), Math.max(0.9 * spacing, 20)), 8, width / 50 + 17);
  // In a tight group of one kind, words would only push the pins from their places.
  const isUniform =
    spacing < side + LINE && pinned.every(({ object }) => object.noun === pinned[0].object.noun);
  const named = area > AREA_FOR_A_NOUN && !isUniform;
  const space = new Floorspace(width, height);
  for (const { bounds } of poses) space.claim(bounds);
  for (const figure of pinned) figure.pin = pinFor(figure, side, named, space);
}
