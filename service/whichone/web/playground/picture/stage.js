// The picture: the scene as the service read it.

import { byId, svg } from "../dom.js";
import { state, update, watch } from "../state.js";
import { text } from "../texts.js";
import { RECORDS } from "../workspaces.js";
import { holds } from "./geometry.js";
import { aimCamera, layOut, viewOf } from "./layout.js";
import { leaderOf, linkOf, notesOf, pinOf, poseOf, shapeOf } from "./shapes.js";

const LETTER = 6.2; // pixels
const MOST_ZOOM = 3; // A scene that could be shown this much larger lies in a heap.
const FEW_LINKS = 8;
const FEW = 24; // objects, for which all is written out

const picture = byId("picture");
let aimed = null;
let parts = new Map(); // for each object's id, its elements

// The element that has the object's role, name and focus.
export const nodeOf = (id) => parts.get(id)?.node;

export const elementsOf = (id) => parts.get(id).elements;

export const figureOf = (id) => state.layout?.figures.find((figure) => figure.object.id === id);

export const figureAt = (element) =>
  state.layout?.figures.find(({ object }) => elementsOf(object.id).some((each) => each.contains(element)));

// The camera stays where it is through edits, as long as everything is still in the picture.
function steadyLayout(reading) {
  const { photo } = state;
  const size = { width: picture.clientWidth, height: picture.clientHeight };
  const view = viewOf(reading, state.view);
  const unplaced = reading.objects.filter((object) => !object.position).length;
  const key = JSON.stringify([
    view,
    reading.axes,
    size,
    photo?.width,
    unplaced && unplaced < reading.objects.length,
  ]);
  const camera = aimCamera(reading, view, size, photo);
  const isHeap = state.cause !== "stage" && camera.scale > MOST_ZOOM * aimed?.camera.scale;
  if (aimed?.key === key && !isHeap) {
    const layout = layOut(reading, aimed.camera, size, photo);
    const places = [...layout.figures.map(({ foot }) => foot), ...layout.poses.map(({ pixel }) => pixel)];
    if (photo || places.every((place) => holds({ x: 0, y: 0, ...size }, place))) return layout;
  }
  aimed = { key, camera };
  return layOut(reading, aimed.camera, size, photo);
}

function backdrop({ camera, tray }) {
  const { photo } = state;
  const [x, y] = camera.pixel([0, 0, 0]);
  return [
    photo &&
      svg("image", {
        href: photo.url,
        x,
        y,
        width: photo.width * camera.scale,
        height: photo.height * camera.scale,
      }),
    tray.count && svg("rect", { class: "tray", y: tray.y, width: tray.width, height: tray.height }),
  ];
}

const touch = (a, b) =>
  a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;

function linksOf(figure, byObject, always) {
  return figure.object.relations
    .filter((relation) => relation.stated !== null)
    .map((relation) => [byObject.get(relation.object), relation])
    .filter(([landmark, { concept }]) => !(concept === "on" && touch(figure.bounds, landmark.bounds)))
    .map(([landmark, relation]) => linkOf(figure, landmark, relation, always));
}

function paint(layout) {
  const { figures, camera, poses, size } = layout;
  const byObject = new Map(figures.map((figure) => [figure.object.id, figure]));
  const room =
    figures.length <= FEW
      ? Infinity
      : Math.floor(Math.sqrt((size.width * size.height) / figures.length) / LETTER);
  const stated = figures.flatMap(({ object }) => object.relations.filter((each) => each.stated !== null));
  const layers = { shapes: [], leaders: [], pins: [], notes: [] };
  for (const figure of figures) {
    const [shape, pin] = [shapeOf(figure, camera), figure.pin && pinOf(figure)];
    const notes = notesOf(figure, room);
    notes.append(...linksOf(figure, byObject, stated.length <= FEW_LINKS));
    const node = pin ?? shape;
    node.classList.add("object");
    node.setAttribute("role", "radio");
    parts.set(figure.object.id, { node, elements: [shape, pin, notes].filter(Boolean) });
    layers.shapes.push(shape);
    layers.leaders.push(pin && leaderOf(figure));
    layers.pins.push(pin);
    layers.notes.push(notes);
  }
  return [
    svg("g", { class: "inert" }, backdrop(layout)),
    svg("g", { class: camera.view }, layers.shapes),
    svg("g", { class: "inert" }, layers.leaders),
    svg(
      "g",
      {},
      poses.map((pose) => poseOf(pose, text()[pose.party])),
      layers.pins,
    ),
    svg("g", { class: "inert", "aria-hidden": "true" }, layers.notes),
  ];
}

function redraw() {
  const focused = picture.contains(document.activeElement) ? document.activeElement : null;
  if (!state.reading) aimed = null;
  const layout = state.reading && state.tab !== RECORDS ? steadyLayout(state.reading) : null;
  parts = new Map();
  byId("layers").replaceChildren(...(layout ? paint(layout) : []));
  update({ layout });
  const pose = focused?.dataset.party && picture.querySelector(`[data-party="${focused.dataset.party}"]`);
  if (focused) (pose ?? nodeOf(state.target))?.focus({ preventScroll: true });
}

export function startStage() {
  watch(["tab"], () => (byId("stage").dataset.tab = state.tab));
  watch(["reading", "view", "photo"], redraw);
  new ResizeObserver(redraw).observe(byId("stage"));
}
