// What floats over the picture: the chosen object's phrase, the listener's belief and where the user points.

import { beliefs } from "../beliefs.js";
import { byId, decimal, html } from "../dom.js";
import { state, watch } from "../state.js";
import { centreOf, clamp, overlap } from "./geometry.js";
import { isGround } from "./objects.js";
import { handleOf } from "./pins.js";
import { elementsOf, figureOf, nodeOf } from "./stage.js";

const GAP = 9;
const FAVOUR = 0.03; // of one object hidden: what each later place for the bubble must gain

const at = ([x, y]) => ({ "--x": `${x}px`, "--y": `${y}px` });

function markObject({ object }, mark, anyMarked) {
  const isChosen = object.id === state.target;
  const node = nodeOf(object.id);
  node.setAttribute("aria-checked", isChosen);
  node.setAttribute(
    "aria-label",
    `${state.labels.get(object.id) ?? object.noun}${mark ? `; ${mark.label}` : ""}`,
  );
  node.setAttribute("tabindex", isChosen ? 0 : -1);
  for (const { classList } of elementsOf(object.id)) {
    classList.toggle("chosen", isChosen);
    classList.toggle("referent", Boolean(mark?.referent));
    classList.toggle("unlikely", anyMarked && !mark && !isChosen && !isGround(object));
  }
}

function badgeOf(figure, mark) {
  const handle = handleOf(figure);
  const foot = [centreOf(handle)[0], Math.min(handle.y + handle.height, state.layout.size.height - 22)];
  return html("span", { class: "belief", ...at(foot) }, mark.label);
}

// On the side of its object where it hides the least.
function place(bubble, figure) {
  const { size, figures, poses } = state.layout;
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const own = handleOf(figure);
  const [middle, level] = centreOf(own);
  const rows = [own.y - GAP - height, own.y + own.height + 2 * GAP];
  const corners = [
    ...[middle - width / 2, own.x, own.x + own.width - width].flatMap((x) => rows.map((y) => [x, y])),
    ...[own.x + own.width + GAP, own.x - GAP - width].map((x) => [x, level - height / 2]),
  ];
  const others = [
    ...figures.filter(({ object }) => !isGround(object)).map(handleOf),
    ...poses.map(({ bounds }) => bounds),
  ];
  const hidden = (rect) =>
    others.reduce((sum, other) => sum + overlap(rect, other) / (other.width * other.height || 1), 0);
  const [best] = corners
    .map(([x, y]) => ({
      x: clamp(x, 4, size.width - width - 4),
      y: clamp(y, 4, size.height - height - 4),
      width,
      height,
    }))
    .map((rect, n) => ({ ...rect, cost: hidden(rect) + n * FAVOUR }))
    .sort((one, other) => one.cost - other.cost);
  Object.assign(bubble.style, { left: `${best.x}px`, top: `${best.y}px` });
}

function annotate() {
  const { layout, pointing, best } = state;
  const marks = beliefs();
  const figures = layout?.figures ?? [];
  for (const figure of figures) markObject(figure, marks.get(figure.object.id), marks.size > 0);
  const marked = figures.filter(({ object }) => marks.has(object.id));
  byId("captions").replaceChildren(...marked.map((figure) => badgeOf(figure, marks.get(figure.object.id))));
  if (layout && pointing) {
    byId("captions").append(
      html("span", { class: "pointer", ...at(layout.camera.pixel(layout.camera.seen(pointing))) }),
    );
  }
  if (best && figureOf(state.target)) {
    const bubble = html("span", { class: "bubble" }, best.text, html("small", {}, decimal(best.probability)));
    byId("captions").append(bubble);
    place(bubble, figureOf(state.target));
  }
}

export function startCaptions() {
  watch(["layout", "target", "labels", "best", "belief", "pointing"], annotate);
}
