// Copying and removing objects.

import { omit } from "../state.js";
import { holds, minus, plus } from "./geometry.js";
import { loadOf, moveObject, relationsOf, shifted, withRelations } from "./moves.js";
import { isGround, supportsOf } from "./objects.js";

// All that an object rests on, however indirectly.
function figuresUnder(figures, object) {
  const ids = new Set(supportsOf(object));
  const figureOf = (id) => figures.find((each) => each.object.id === id);
  for (const id of ids) for (const next of supportsOf(figureOf(id).object)) ids.add(next);
  return [...ids].map(figureOf);
}

// The nearest spot beside a figure where a copy of it covers nothing, best on the same support.
function freeFoot({ figures, size }, figure) {
  const { foot, bounds, pin, object } = figure;
  const [width, height] = [
    Math.max(bounds.width, pin?.width ?? 0),
    Math.max(bounds.height, pin?.height ?? 0),
  ];
  const supports = figuresUnder(figures, object);
  const steps = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7, 8, -8];
  const spots = steps.flatMap((down) =>
    steps.map((right) => plus(foot, [right * width * 0.6, down * height * 0.4])),
  );
  const cost = (spot) => {
    const near = ({ foot: other, bounds: around }) =>
      Math.abs(other[0] - spot[0]) < (width + around.width) / 2 + 4 &&
      Math.abs(other[1] - spot[1]) < height * 0.7;
    const covered = figures.filter(
      (each) => !supports.includes(each) && !isGround(each.object) && near(each),
    );
    const unsupported = supports.filter((each) => !holds(each.bounds, spot));
    const [right, down] = minus(spot, foot);
    return 10 * covered.length + unsupported.length + Math.hypot(right, 4 * down) / (4 * size.width);
  };
  const inside = { x: width / 2, y: height, width: size.width - width, height: size.height - height };
  const costs = spots.filter((spot) => holds(inside, spot)).map((spot) => [cost(spot), spot]);
  return costs.sort(([a], [b]) => a - b)[0]?.[1] ?? plus(foot, [width / 2, 0]);
}

export function unusedId(objects, stem) {
  let number = 1;
  while (objects.some((object) => object.id === `${stem}${number}`)) number++;
  return `${stem}${number}`;
}

export function addCopy({ scene, reading, layout }, figure) {
  const id = unusedId(scene.objects, "new");
  const original = scene.objects.find((object) => object.id === figure?.object.id) ?? { type: "mug" };
  const added = { ...scene, objects: [...scene.objects, { ...original, id }] };
  if (!figure?.object.position) return { scene: added, target: id };
  const copy = { ...figure, object: { ...figure.object, id } };
  const before = {
    scene: added,
    reading: { ...reading, objects: [...reading.objects, copy.object] },
    layout,
  };
  return { ...moveObject(before, copy, freeFoot(layout, figure)), target: id };
}

// In space, what stood on it comes down by its height.
export function removeObject({ scene, reading, layout }, id) {
  const figure = layout?.figures.find((each) => each.object.id === id);
  const falls = reading?.view === "space" && figure?.corners && !isGround(figure.object);
  const isOnIt = (object) => object.relations.some((each) => each.concept === "on" && each.object === id);
  const falling = falls
    ? reading.objects.filter(isOnIt).flatMap((each) => [...loadOf(reading.objects, each.id)])
    : [];
  const objects = scene.objects
    .filter((object) => object.id !== id)
    .map((object) =>
      withRelations(
        object,
        relationsOf(object).filter((each) => each.object !== id),
      ),
    )
    .map((object) => {
      if (!falling.includes(object.id)) return object;
      return shifted(
        object,
        layout.camera.unseen(minus(figure.corners[0], figure.corners[4])),
        layout.camera,
      );
    });
  const index = scene.objects.findIndex((object) => object.id === id);
  const parties = ["viewer", "agent"].filter((party) => scene[party] === id);
  return {
    scene: { ...omit(scene, parties), objects },
    target: (objects[index] ?? objects.at(-1))?.id ?? null,
  };
}
