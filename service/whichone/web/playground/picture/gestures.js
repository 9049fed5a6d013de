// Choosing, moving, removing and pointing, by pointer and by keyboard.

import { byId } from "../dom.js";
import { edit } from "../edits.js";
import { isRead } from "../reading.js";
import { pick, state, update, watch } from "../state.js";
import { removeObject } from "./copies.js";
import { centreOf, clamp, minus, plus } from "./geometry.js";
import { moveObject, placeAll } from "./moves.js";
import { isGround } from "./objects.js";
import { handleOf } from "./pins.js";
import { pointedAt } from "./pointing.js";
import { movePose } from "./poses.js";
import { figureAt, figureOf, nodeOf } from "./stage.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STEP = 10;
const LEAST_DRAG = 6;
const EDGE = 8;

const picture = byId("picture");
let drag = null;

function choose(id) {
  update({ target: id });
  nodeOf(id).focus({ preventScroll: true });
}

function pixelOf({ clientX, clientY }) {
  const { left, top } = picture.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

// For what is under an element, a function from a step in pixels to the scene and reading after that move.
function moverOf(element) {
  const before = pick(state, ["scene", "reading", "layout"]);
  if (!before.layout || !isRead()) return null;
  const { size, poses, tray, figures } = before.layout;
  const inside = ([x, y]) => [clamp(x, EDGE, size.width - EDGE), clamp(y, EDGE, size.height - EDGE)];
  const pose = poses.find(({ party }) => party === element.closest(".pose")?.dataset.party);
  if (pose) return (step) => movePose(before, pose, inside(plus(pose.pixel, step)));
  const figure = figureAt(element);
  if (!figure || isGround(figure.object)) return null;
  // One place alone says nothing, so the first move gives all objects theirs.
  const start = tray.count === figures.length ? { ...before, ...placeAll(before) } : before;
  return (step) => moveObject(start, figure, inside(plus(figure.foot, step)));
}

function grab(event) {
  if (event.button || state.aiming) return;
  const figure = figureAt(event.target);
  // A finger scrolls the page, unless it comes down on what is already chosen.
  const scrolls =
    event.pointerType === "touch" && figure?.object.id !== state.target && !event.target.closest(".pose");
  if (scrolls) return;
  if (figure) update({ target: figure.object.id });
  const move = moverOf(event.target);
  drag = move && { move, from: pixelOf(event), reading: state.reading, moved: null };
}

function pull(event) {
  if (!drag) return;
  const step = minus(pixelOf(event), drag.from);
  if (!drag.moved && Math.hypot(...step) < LEAST_DRAG) return;
  picture.setPointerCapture(event.pointerId);
  drag.moved = drag.move(step);
  picture.classList.add("dragging");
  update({ reading: drag.moved.reading, cause: "stage" });
}

function release(event) {
  const { moved, reading } = drag ?? {};
  drag = null;
  picture.classList.remove("dragging");
  if (!moved) return;
  if (event.type === "pointerup") edit(moved);
  else update({ reading });
}

function click(event) {
  const figure = figureAt(event.target);
  if (state.aiming && state.layout) update({ aiming: false, pointing: pointedAt(pixelOf(event), event.target) });
  else if (figure) choose(figure.object.id);
}

function neighbour(step) {
  const across = (figure) => centreOf(handleOf(figure))[0];
  const order = state.layout.figures.toSorted((a, b) => across(a) - across(b));
  return order.at((order.indexOf(figureOf(state.target)) + step) % order.length).object.id;
}

function press(event) {
  const arrow = ARROWS[event.key];
  const isPose = event.target.matches(".pose");
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (arrow && (event.shiftKey || isPose)) {
    const move = moverOf(event.target);
    if (move) edit(move(arrow.map((each) => each * STEP)), { run: "keys" });
  } else if (arrow) {
    choose(neighbour(arrow[0] + arrow[1]));
  } else if (["Delete", "Backspace"].includes(event.key) && !isPose) {
    edit(removeObject(state, state.target));
  } else if (event.key !== " ") {
    return;
  }
  event.preventDefault();
}

export function startGestures() {
  picture.addEventListener("pointerdown", grab);
  picture.addEventListener("pointermove", pull);
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, release);
  picture.addEventListener("touchstart", (event) => drag && event.preventDefault(), { passive: false });
  picture.addEventListener("click", click);
  picture.addEventListener("keydown", press);
  watch(["aiming"], () => picture.classList.toggle("aiming", state.aiming));
}
