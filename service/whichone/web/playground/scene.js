// Every change to the scene.

import { figureOf } from "./drawing.js";
import { HEIGHT, Projection, WIDTH } from "./projection.js";
import { state, update } from "./state.js";

const RESTING = ["on", "in"];
const SNAP = 16;

export const chosen = () => state.objects.find((object) => object.id === state.target);

export const placeOf = (object) => state.projection.places(state.objects)[state.objects.indexOf(object)];

export const relationsOf = (object) => (Array.isArray(object.relations) ? object.relations : []);

export const supportOf = (object) =>
  relationsOf(object).find((each) => RESTING.includes(each?.relation))?.object;

export function withRelations(object, relations) {
  const { relations: _, ...rest } = object;
  return relations.length ? { ...rest, relations } : rest;
}

export function load({ objects, target, ...options }, preset) {
  const ids = objects.map((object) => object.id);
  update({
    preset,
    options,
    objects,
    projection: new Projection(objects, options.frame),
    target: [target, state.target, ids[0]].find((id) => ids.includes(id)) ?? null,
  });
}

export function change(object) {
  update({ objects: state.objects.map((each) => (each.id === object.id ? object : each)) });
}

export function addCopy() {
  const original = chosen() ?? { type: "mug" };
  let number = 1;
  while (state.objects.some((object) => object.id === `new${number}`)) number++;
  const id = `new${number}`;
  let copy = withRelations({ ...original, id }, []);
  if (state.projection.place(original) || !state.objects.length) {
    copy = state.projection.moved(copy, freePlace(state.projection.place(original) ?? [WIDTH / 2, 360]));
  }
  update({ objects: [...state.objects, copy], target: id });
}

function freePlace([, y]) {
  const taken = state.projection.places(state.objects);
  const room = ([x, y]) =>
    Math.min(WIDTH, ...taken.map((place) => Math.hypot(place[0] - x, (place[1] - y) / 2)));
  const spots = [y, 420].flatMap((row) => Array.from({ length: 18 }, (_, n) => [60 + 40 * n, row]));
  return spots.find((spot) => room(spot) > 100) ?? spots.reduce((a, b) => (room(b) > room(a) ? b : a));
}

export function removeChosen() {
  const index = state.objects.indexOf(chosen());
  const objects = state.objects
    .filter((object) => object.id !== state.target)
    .map((object) =>
      withRelations(
        object,
        relationsOf(object).filter((each) => each?.object !== state.target),
      ),
    );
  update({ objects, target: (objects[index] ?? objects.at(-1))?.id ?? null });
}

// Takes along whatever rests on the object, and keeps its own "on" true to the picture.
export function move(object, [x, y]) {
  const { projection, objects } = state;
  const from = placeOf(object);
  const to = [Math.min(Math.max(x, 30), WIDTH - 30), Math.min(Math.max(y, 60), HEIGHT - 10)];
  const carried = new Set([object.id]);
  for (const id of carried) {
    for (const each of objects) if (supportOf(each) === id) carried.add(each.id);
  }
  const others = objects.filter(({ id }) => !carried.has(id));
  const places = projection.places(objects);
  const moved = objects.map((each, index) => {
    if (!carried.has(each.id)) return each;
    const shifted = projection.moved(
      each,
      places[index].map((at, axis) => at + to[axis] - from[axis]),
    );
    return each === object && projection.native ? rested(shifted, others) : shifted;
  });
  update({ objects: moved });
}

function rested(object, others) {
  const [x, y] = state.projection.place(object);
  const support = others.findLast((other) => {
    const place = state.projection.place(other);
    const { width, top } = figureOf(other);
    if (!place || !top) return false;
    const { zoom } = state.projection;
    return Math.abs(x - place[0]) < (zoom * width) / 2 && Math.abs(y - place[1] + zoom * top) < SNAP;
  });
  if (support?.id === supportOf(object)) return object;
  const rest = relationsOf(object).filter((each) => !RESTING.includes(each?.relation));
  return withRelations(object, support ? [...rest, { relation: "on", object: support.id }] : rest);
}
