// Where everything goes in the picture. A figure is an object with:
//   corners  of its box, as the viewer's right, up and forward; all alike for a point
//   foot     the pixel that it stands on
//   solid    how its box is drawn, if it is: as an "outline", a "footprint" or a "block"
//   art      the rectangle of its drawing, if it has one
//   bounds   around both
//   pin      the rectangle of a small drawing above all else, if it would be hard to see or click

import { Camera, FORWARD, UP } from "./camera.js";
import { lookOf, meanMeasures } from "./drawing.js";
import { boundsOf, clamp, scaledInto, standing } from "./geometry.js";
import { hasBox, isBed, isGround, isTable, supportsOf } from "./objects.js";
import { addPins } from "./pins.js";

const ART_UNITS = 800; // Drawings are made for a picture this wide,
const MOST_AT_FULL_SIZE = 12; // with this many objects at most.
const MARGIN = 0.03; // of the width
const LABEL = 12; // the height of a word under a figure

export function viewOf(reading, chosenView) {
  return { picture: "picture", map: "above", space: chosenView }[reading.view];
}

export const posesOf = (reading, view) =>
  ["viewer", "agent"]
    .filter((party) => reading[party] && (view === "above" || (view === "front" && party === "agent")))
    .map((party) => ({ party, ...reading[party] }));

// Objects without a place stand in rows: over the whole picture, or under those that have one.
function trayOf({ objects }, { width, height }) {
  const count = objects.filter((object) => !object.position).length;
  const share = count === objects.length ? 1 : count && clamp(count / objects.length, 0.2, 0.5);
  const area = { x: 0, y: height * (1 - share), width, height: height * share };
  const columns = Math.min(count, Math.ceil(Math.sqrt((count * width) / area.height)));
  const rows = Math.ceil(count / columns);
  return { ...area, count, columns, cell: [width / columns, area.height / rows] };
}

const zoomOf = (reading, size) =>
  (size.width / ART_UNITS) * Math.min(1, Math.sqrt(MOST_AT_FULL_SIZE / reading.objects.length));

function looksOf({ objects }) {
  const means = meanMeasures(objects);
  const namesakes = Map.groupBy(objects, (object) => object.noun);
  return objects.map((object) => lookOf(object, means, namesakes.get(object.noun).length > 1));
}

const naturalSize = (look, zoom) => look.size.map((side, n) => side * look.stretch[n] * zoom);

export function aimCamera(reading, view, size, photo) {
  const camera = new Camera(reading.axes, view);
  const room = { x: 0, y: 0, width: size.width, height: trayOf(reading, size).y || size.height };
  if (photo) return camera.fit([[0, 0, 0], camera.seen([photo.width, photo.height])], room);
  const points = [
    ...reading.objects.filter((object) => object.position).flatMap((object) => camera.corners(object)),
    ...posesOf(reading, view).map((pose) => camera.seen(pose.position)),
  ];
  // A point's drawing reaches above it and to both sides.
  const looks = looksOf(reading).filter((_, n) => reading.objects[n].position && !hasBox(reading.objects[n]));
  const sizes = view === "above" ? [] : looks.map((look) => naturalSize(look, zoomOf(reading, size)));
  const margin = MARGIN * size.width;
  const side = margin + Math.min(room.width / 4, Math.max(0, ...sizes.map(([width]) => width)));
  const top = margin + Math.min(room.height * 0.6, Math.max(0, ...sizes.map(([, height]) => height)));
  return camera.fit(points, {
    x: side,
    y: top,
    width: room.width - 2 * side,
    height: room.height - top - margin - LABEL,
  });
}

function placedFigure(object, look, camera, zoom, photo) {
  const corners = camera.corners(object);
  const pixels = corners.map((corner) => camera.pixel(corner));
  const [right, , forward] = camera.seen(object.position);
  const foot = camera.pixel([right, corners[0][UP], forward]);
  const box = boundsOf(pixels);
  const figure = { object, look, corners, pixels, foot, bounds: box, solid: null, art: null };
  if (camera.view === "above") return { ...figure, solid: hasBox(object) && "footprint" };
  if (!hasBox(object)) {
    const art = standing(foot, naturalSize(look, zoom));
    return { ...figure, art, bounds: art };
  }
  const base = [box.x + box.width / 2, box.y + box.height];
  if (camera.view === "picture") {
    const art =
      !photo && !look.isFallback && standing(base, scaledInto(naturalSize(look, 1), [box.width, box.height]));
    return { ...figure, solid: "outline", art };
  }
  if (isGround(object) || isTable(object) || isBed(object) || look.isFallback)
    return { ...figure, solid: "block" };
  const art = standing(base, [box.width * look.stretch[0], box.height * look.stretch[1]]);
  return { ...figure, art, bounds: art };
}

function trayFigure(object, look, number, tray, scale) {
  const [width, height] = tray.cell;
  const [column, row] = [number % tray.columns, Math.floor(number / tray.columns)];
  const foot = [(column + 0.5) * width, tray.y + (row + 0.78) * height];
  const art = standing(foot, naturalSize(look, scale));
  return { object, look, foot, art, bounds: art };
}

// The farthest first, and nothing before what it rests on.
function inPaintingOrder(figures, view) {
  const byId = new Map(figures.map((figure) => [figure.object.id, figure]));
  const own = ({ corners, bounds, solid, object }) => {
    if (!corners) return Infinity;
    if (view === "above") return isGround(object) ? -Infinity : corners[4][UP];
    if (view === "front") return -Math.max(...corners.map((corner) => corner[FORWARD]));
    return solid ? -bounds.width * bounds.height : bounds.y + bounds.height;
  };
  const rank = (figure, steps = 0) => {
    const support = steps < 8 && byId.get(supportsOf(figure.object)[0]);
    if (!support) return [own(figure), 0];
    const [nearness, level] = rank(support, steps + 1);
    return [Math.max(nearness, own(figure)), level + 1];
  };
  const ranks = new Map(figures.map((figure) => [figure, rank(figure)]));
  const area = ({ bounds }) => bounds.width * bounds.height;
  const order = (a, b) => ranks.get(a)[0] - ranks.get(b)[0] || ranks.get(a)[1] - ranks.get(b)[1];
  return figures.toSorted((a, b) => order(a, b) || area(b) - area(a));
}

export function layOut(reading, camera, size, photo) {
  const [looks, tray, zoom] = [looksOf(reading), trayOf(reading, size), zoomOf(reading, size)];
  const loose = looks.filter((_, n) => !reading.objects[n].position).map((look) => naturalSize(look, 1));
  const fits = loose.flatMap(([width, height]) => [
    (0.8 * tray.cell[0]) / width,
    (0.62 * tray.cell[1]) / height,
  ]);
  const trayScale = Math.min(size.width / ART_UNITS, ...fits);
  let number = 0;
  const unordered = reading.objects.map((object, n) =>
    object.position
      ? placedFigure(object, looks[n], camera, zoom, photo)
      : trayFigure(object, looks[n], number++, tray, trayScale),
  );
  const figures = inPaintingOrder(unordered, camera.view);
  const poses = posesOf(reading, camera.view).map((pose) => {
    const [right, , forward] = camera.seen(pose.facing);
    const pixel = camera.pixel(camera.seen(pose.position));
    const bounds = { x: pixel[0] - 16, y: pixel[1] - 16, width: 32, height: 46 };
    return { ...pose, pixel, bounds, angle: Math.atan2(right, forward) };
  });
  addPins(
    figures,
    poses.filter((pose) => pose.object === null),
    camera.view,
    size,
  );
  return { camera, size, figures, poses, tray };
}
