// What moving an object does to a scene, so that its data stay true to the picture.

import { omit } from "../state.js";
import { UP } from "./camera.js";
import { holds, minus, polygonHolds } from "./geometry.js";
import { hasBox, isCeiling, supportsOf } from "./objects.js";

const SNAP = 12; // pixels between a foot and the top that it lands on

export const relationsOf = (object) => (Array.isArray(object.relations) ? object.relations : []);

export const withRelations = (object, relations) =>
  relations.length ? { ...object, relations } : omit(object, ["relations"]);

// The object and all that rests on it, however indirectly.
export function loadOf(objects, id) {
  const carried = new Set([id]);
  for (const support of carried) {
    for (const each of objects) if (supportsOf(each).includes(support)) carried.add(each.id);
  }
  return carried;
}

const footprintOf = ({ corners }) =>
  Math.hypot(...minus(corners[1], corners[0])) * Math.hypot(...minus(corners[3], corners[0]));

// Between boxes in space, a thing that stood somewhere comes down on the highest top under it.
// A thing that hung, such as a window, keeps its height.
function landingInSpace({ figures, camera }, figure, foot, others) {
  const boxes = figures.filter((each) => hasBox(each.object));
  const lowest = Math.min(...boxes.map((each) => each.corners[0][UP]));
  const level = figure.corners[0][UP];
  const stood = supportsOf(figure.object).length || (level - lowest) * camera.scale < SNAP;
  if (!stood) return { point: camera.pointAt(foot, level) };
  const [support] = others
    .filter((other) => hasBox(other.object) && footprintOf(other) > footprintOf(figure))
    .filter((other) => polygonHolds(other.pixels.slice(4), foot) && !isCeiling(other.object))
    .sort((a, b) => b.corners[4][UP] - a.corners[4][UP]);
  return { point: camera.pointAt(foot, support ? support.corners[4][UP] : lowest), support };
}

// Without such boxes, only the drawings show what a thing is on.
function landingInDrawing({ camera }, figure, foot, others) {
  const isUnder = ({ art, look, bounds, object }) => {
    if (supportsOf(figure.object).includes(object.id) && holds(bounds, foot)) return true;
    const top = art && look.top && art.y + art.height * (1 - look.top);
    return top && holds({ x: art.x, y: top - SNAP, width: art.width, height: 2 * SNAP }, foot);
  };
  return { point: camera.pointAt(foot, figure.corners?.[0][UP] ?? 0), support: others.findLast(isUnder) };
}

export function shifted(object, shift, camera) {
  const moved = (numbers, count) =>
    numbers.map((each, n) => (n < count && shift[n] ? camera.rounded(each + shift[n]) : each));
  return {
    ...object,
    ...(Array.isArray(object.position) && { position: moved(object.position, 3) }),
    ...(object.box && { box: moved(object.box, 2) }),
  };
}

// A point as the viewer sees it, in the scene's own two or three coordinates.
export function coordinates(point, reading, camera) {
  const position = camera.unseen(point).map((each) => camera.rounded(each));
  return position.slice(0, reading.view === "space" ? 3 : 2);
}

// A stated "left of" or "on" would outlive the move, so it goes, and the places speak for themselves.
function withoutOutdated(object, read, carried, kept) {
  const outdated = read.relations.filter(
    (each) => each.spatial && carried.has(read.id) !== carried.has(each.object) && !kept(each),
  );
  const isOutdated = (stated) =>
    outdated.some((each) => each.stated === stated.relation && each.object === stated.object);
  return outdated.length
    ? withRelations(
        object,
        relationsOf(object).filter((each) => !isOutdated(each)),
      )
    : object;
}

// Gives the scene, and the reading to draw until the service has read that scene.
export function moveObject({ scene, reading, layout }, figure, foot) {
  const { camera, figures } = layout;
  const { id } = figure.object;
  const carried = loadOf(reading.objects, id);
  const others = figures.filter((each) => !carried.has(each.object.id));
  const inSpace = reading.view === "space" && hasBox(figure.object);
  const { point, support } = (inSpace ? landingInSpace : landingInDrawing)(layout, figure, foot, others);
  const from = camera.pointAt(figure.foot, figure.corners?.[0][UP] ?? 0);
  const shift = camera.unseen(minus(point, from));
  const restsOnSupport = (relation) =>
    relation.object === support?.object.id && ["on", "in"].includes(relation.concept);
  const relocate = (object, read) => {
    if (read.id === id && !read.position) return { ...object, position: coordinates(point, reading, camera) };
    return carried.has(read.id) ? shifted(object, shift, camera) : object;
  };
  const objects = scene.objects.map((given, n) => {
    const read = reading.objects[n];
    const object = withoutOutdated(
      relocate(given, read),
      read,
      carried,
      (each) => read.id === id && restsOnSupport(each),
    );
    // In space the service works "on" out from the boxes. Elsewhere it has to be told.
    const needsTelling = read.id === id && support && !inSpace && !read.relations.some(restsOnSupport);
    return needsTelling
      ? withRelations(object, [...relationsOf(object), { relation: "on", object: support.object.id }])
      : object;
  });
  const resting = support ? [{ concept: "on", object: support.object.id, stated: null }] : [];
  const foreseen = reading.objects.map((read) => {
    const moved = relocate(read, read);
    return read.id === id ? { ...moved, relations: resting } : moved;
  });
  return { scene: { ...scene, objects }, reading: { ...reading, objects: foreseen } };
}

// Gives the objects without a place the one that they have in the picture.
export function placeAll({ scene, reading, layout: { figures, camera } }) {
  const feet = new Map(figures.map(({ object, foot }) => [object.id, foot]));
  const place = (object, n) =>
    reading.objects[n].position
      ? object
      : { ...object, position: coordinates(camera.pointAt(feet.get(object.id), 0), reading, camera) };
  return {
    scene: { ...scene, objects: scene.objects.map(place) },
    reading: { ...reading, objects: reading.objects.map(place) },
  };
}
