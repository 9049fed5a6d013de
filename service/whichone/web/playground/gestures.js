// Choosing, moving and removing objects, by pointer and by keyboard.

import { byId } from "./dom.js";
import { chosen, move, placeOf, removeChosen } from "./scene.js";
import { nodeOf, objectAt } from "./stage.js";
import { state, update } from "./state.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STEP = 10;
const LEAST_DRAG = 8;

const picture = byId("picture");
let drag = null;

function choose(object) {
  update({ target: object.id });
  nodeOf(object.id).focus({ preventScroll: true });
}

const pointed = ({ clientX, clientY }) =>
  new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM().inverse());

function grab(event) {
  const object = objectAt(event.target);
  if (!object || event.button) return;
  update({ target: object.id });
  drag = { from: pointed(event), place: placeOf(object), begun: false };
}

function pull(event) {
  if (!drag) return;
  const { x, y } = pointed(event);
  const [right, down] = [x - drag.from.x, y - drag.from.y];
  drag.begun ||= Math.hypot(right, down) > LEAST_DRAG;
  if (!drag.begun) return;
  picture.setPointerCapture(event.pointerId);
  move(chosen(), [drag.place[0] + right, drag.place[1] + down]);
}

function neighbour(step) {
  const places = state.projection.places(state.objects);
  const order = [...places.keys()].sort((a, b) => places[a][0] - places[b][0]).map((n) => state.objects[n]);
  return order.at((order.indexOf(chosen()) + step) % order.length);
}

function press(event) {
  const arrow = ARROWS[event.key];
  if (event.altKey || event.ctrlKey || event.metaKey || !chosen()) return;
  if (arrow && event.shiftKey) {
    move(
      chosen(),
      placeOf(chosen()).map((at, axis) => at + STEP * arrow[axis]),
    );
  } else if (arrow) {
    choose(neighbour(arrow[0] + arrow[1]));
  } else if (event.key === "Delete" || event.key === "Backspace") {
    removeChosen();
    (nodeOf(state.target) ?? byId("add")).focus();
  } else if (event.key !== " ") {
    return;
  }
  event.preventDefault();
}

export function startGestures() {
  picture.addEventListener("pointerdown", grab);
  picture.addEventListener("pointermove", pull);
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => (drag = null));
  // A screen reader clicks without a pointer.
  picture.addEventListener("click", ({ target }) => objectAt(target) && choose(objectAt(target)));
  picture.addEventListener("keydown", press);
}
