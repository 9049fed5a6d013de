// The SVG of each part of the picture.

import { svg } from "../dom.js";
import { FORWARD, UP } from "./camera.js";
import { draw, overlaysOn } from "./drawing.js";
import { centreOf, holds, minus, plus } from "./geometry.js";
import { isCeiling, isGround, isTable, supportsOf } from "./objects.js";
import { handleOf, LONGEST_NOUN } from "./pins.js";

const FRAME = 5;
const [SHORTEST_TAG, LONGEST_TAG] = [7, 22];
const MOST_TAGS = 3;

const polygon = (points, kind) => svg("polygon", { class: kind, points: points.join(" ") });

const line = ([x1, y1], [x2, y2], kind) => svg("line", { class: kind, x1, y1, x2, y2 });

const between = (a, b, share) =>
  plus(
    a,
    minus(b, a).map((each) => each * share),
  );

function words(text, [x, y], kind, longest) {
  const letters = [...text];
  const shown = letters.length > longest ? [...letters.slice(0, longest - 1), "…"] : letters;
  return svg("text", { class: kind, x, y }, shown.join(""));
}

function body(points, look) {
  const shape = polygon(points, "body");
  return [shape, overlaysOn(shape, look)];
}

function frameAround({ x, y, width, height }, kind, margin) {
  const rect = { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
  return svg("rect", { class: kind, rx: 8, ...rect });
}

const EDGES = [0, 1, 2, 3].map((n) => [n, (n + 1) % 4]);

const farthestFirst = (corners) => {
  const depth = ([a, b]) => corners[a][FORWARD] + corners[b][FORWARD];
  return EDGES.toSorted((one, other) => depth(other) - depth(one));
};

// A table is a thin top on legs, and any other block is solid.
function block({ object, look, corners, pixels }, camera) {
  const lowered = (n, drop) => [pixels[n + 4][0], Math.min(pixels[n][1], pixels[n + 4][1] + drop)];
  const thickness = isTable(object) ? 10 : Infinity;
  const middle = between(pixels[0], pixels[2], 0.5);
  const legs = (isTable(object) ? [0, 1, 2, 3] : []).map((n) => {
    const foot = between(pixels[n], middle, 0.1);
    return line(
      foot,
      plus(foot, [0, Math.min(0, (corners[n][UP] - corners[n + 4][UP]) * camera.scale + thickness)]),
      "leg",
    );
  });
  const sides = farthestFirst(corners)
    .slice(1)
    .map(([a, b]) => {
      const face = [pixels[a + 4], pixels[b + 4], lowered(b, thickness), lowered(a, thickness)];
      return [body(face, look), !isGround(object) && polygon(face, "shade")];
    });
  return [legs, sides, body(pixels.slice(4), look)];
}

// What has a front gets a band along its back, like the back of a chair or the head of a bed.
function footprint({ object, look, pixels }, camera) {
  const ring = pixels.slice(4);
  if (!object.facing) return body(ring, look);
  const ahead = minus(camera.pixel(camera.seen(object.facing)), camera.origin);
  const lead = ([a, b]) => plus(ring[a], ring[b]).reduce((sum, each, n) => sum + each * ahead[n], 0);
  const [a, b] = EDGES.toSorted((one, other) => lead(one) - lead(other))[0];
  const band = [
    ring[a],
    ring[b],
    between(ring[b], ring[(b + 1) % 4], 0.2),
    between(ring[a], ring[(a + 3) % 4], 0.2),
  ];
  return [body(ring, look), polygon(band, "shade")];
}

const outline = ({ bounds }) => svg("rect", { class: "outline", ...bounds });

const shadowOf = ({ x, y, width, height }) =>
  svg("ellipse", {
    class: "shadow",
    cx: x + width / 2,
    cy: y + height - 1,
    rx: width * 0.5,
    ry: Math.min(4, width / 10),
  });

const SOLIDS = { block, footprint, outline };

function group(object, kind, ...children) {
  const attributes = { class: kind, "data-id": object.id, color: object.colour };
  const element = svg("g", attributes, svg("title", {}, object.noun), children);
  element.classList.toggle("unpainted", !object.colour);
  element.classList.toggle("ground", isGround(object));
  element.classList.toggle("ceiling", isCeiling(object));
  return element;
}

export function shapeOf(figure, camera) {
  const { object, look, art, solid, bounds, pin } = figure;
  const hangs = camera.view === "front" && !supportsOf(object).length;
  return group(
    object,
    "shape",
    art && !solid && [frameAround(bounds, "grip", 0), !hangs && shadowOf(art)],
    solid && SOLIDS[solid](figure, camera),
    art && draw(look, art),
    !pin && frameAround(bounds, "frame", solid ? 0 : FRAME),
  );
}

export function pinOf({ object, look, pin }) {
  const [cx, cy] = centreOf(pin);
  return group(
    object,
    "pin",
    svg("circle", { class: "disc", cx, cy, r: pin.width / 2 }),
    draw(look, pin.art),
    svg("circle", { class: "frame", cx, cy, r: pin.width / 2 }),
  );
}

// From a pin to its true place.
export function leaderOf({ pin, bounds, solid }) {
  if (solid && holds(bounds, centreOf(pin))) return null;
  const [cx, cy] = centreOf(bounds);
  return [line(centreOf(pin), [cx, cy], "leader"), svg("circle", { class: "spot", cx, cy, r: 2 })];
}

// Its noun where the art does not show that, and all else that the art leaves out. In a crowded picture
// there is `room` for only so many letters, and the rest waits until the object is chosen.
export function notesOf(figure, room) {
  const { object, look, pin, art, solid } = figure;
  const isShown = pin || art ? look.isExact : isGround(object) || (solid === "block" && !look.isFallback);
  const nounRoom = pin ? pin.named * LONGEST_NOUN : room;
  const lines = [
    ...(isShown && !pin?.named ? [] : [[object.noun, nounRoom >= SHORTEST_TAG && nounRoom]]),
    ...look.undrawn.slice(0, MOST_TAGS).map((text) => [text, room >= LONGEST_TAG && room]),
  ];
  const { x, y, width, height } = handleOf(figure);
  const top = solid === "outline" && !art && !pin ? y + 2 : y + height;
  const tag = ([text, letters], n) =>
    words(
      text,
      [x + width / 2, top + 12 * n + 11],
      letters ? "tag" : "tag if-chosen",
      Math.min(letters || Infinity, LONGEST_TAG),
    );
  return svg("g", { class: "notes" }, lines.map(tag));
}

// For a stated relation that the places do not show.
export function linkOf(figure, landmark, relation, always) {
  const [from, to] = [figure, landmark].map((each) => centreOf(handleOf(each)));
  return svg(
    "g",
    { class: always ? "link" : "link if-chosen" },
    line(from, to, "leader"),
    words(relation.text, between(from, to, 0.45), "tag", LONGEST_TAG),
  );
}

export function poseOf({ party, pixel, angle, object }, name) {
  return svg(
    "g",
    {
      class: `pose ${party}${object === null ? "" : " embodied"}`,
      "data-party": party,
      transform: `translate(${pixel})`,
      role: "img",
      "aria-label": name,
      tabindex: object === null && 0,
    },
    svg("path", {
      class: "gaze",
      d: "M0 0L-30-46Q0-62 30-46z",
      transform: `rotate(${(angle * 180) / Math.PI})`,
    }),
    object === null && svg("use", { href: `#${party}-mark` }),
    svg("text", { class: "tag", y: object === null ? 28 : -24 }, name),
  );
}
