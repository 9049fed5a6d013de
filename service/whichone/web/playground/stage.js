// The picture: its objects, the chosen one's phrase and the listener's belief.

import { byId, decimal, html, svg } from "./dom.js";
import { backdrop, draw, figureOf } from "./drawing.js";
import { HEIGHT, WIDTH } from "./projection.js";
import { supportOf } from "./scene.js";
import { state, watch } from "./state.js";

const MARGIN = 9;
const LEAST_SHOWN = 0.005;

// Kept from one drawing to the next, since a new element would lose the focus and a finger's grip.
const nodes = new Map();
let figures = [];

export const nodeOf = (id) => nodes.get(id);

export const objectAt = (element) => state.objects.find(({ id }) => nodes.get(id).contains(element));

const percent = (share) => `${Math.round(100 * share)}%`;

const beliefIn = (id) => state.belief?.candidates.find((each) => each.id === id)?.probability ?? 0;

function drawObjects() {
  const places = state.projection.places(state.objects);
  figures = state.objects.map((object, n) => ({
    object,
    x: places[n][0],
    y: places[n][1],
    ...figureOf(object),
  }));
  for (const [id, node] of nodes) {
    if (state.objects.some((object) => object.id === id)) continue;
    node.remove();
    nodes.delete(id);
  }
  for (const { object, x, y, width, height } of figures) {
    if (!nodes.has(object.id)) nodes.set(object.id, svg("g", { class: "object", role: "radio" }));
    const frame = {
      x: -width / 2 - MARGIN,
      y: -height - MARGIN,
      width: width + 2 * MARGIN,
      height: height + 2 * MARGIN,
    };
    const node = nodes.get(object.id);
    node.dataset.id = object.id;
    node.setAttribute("transform", `translate(${x} ${y}) scale(${state.projection.zoom})`);
    node.replaceChildren(
      svg("rect", { class: "frame", rx: 14, ...frame }),
      // Ends at the object's foot, which leaves what it rests on free to be grabbed.
      svg("rect", { class: "grip", ...frame, height: height + MARGIN }),
      svg("ellipse", { class: "shadow", rx: width * 0.52, ry: 5 }),
      draw(object),
    );
  }
  stack();
}

// Nearer objects hide farther ones, and a thing hides what it rests on.
function stack() {
  const depth = (figure, steps = 0) => {
    const support = steps < 5 && figures.find(({ object }) => object.id === supportOf(figure.object));
    return support ? depth(support, steps + 1) + 0.01 : figure.y;
  };
  const order = figures.toSorted((a, b) => depth(a) - depth(b)).map(({ object }) => nodes.get(object.id));
  const layer = byId("objects");
  if (order.every((node, n) => layer.children[n] === node)) return;
  const focused = document.activeElement;
  layer.append(...order);
  if (order.includes(focused)) focused.focus({ preventScroll: true });
}

function annotate() {
  const { belief, best, target, labels, projection } = state;
  const believed = belief && belief.outcome !== "no_referent";
  const captions = [];
  const at = (x, y) => ({ "--x": `${(100 * x) / WIDTH}%`, "--y": `${(100 * y) / HEIGHT}%` });
  for (const {
    object: { id },
    x,
    y,
    height,
  } of figures) {
    const referent = Boolean(belief?.referents.includes(id));
    const likely = believed && (referent || beliefIn(id) >= LEAST_SHOWN);
    const share = referent && belief.referents.length > 1 ? "✓" : percent(beliefIn(id));
    const node = nodes.get(id);
    node.setAttribute("aria-checked", id === target);
    node.setAttribute("aria-label", `${labels.get(id) ?? id}${likely ? `; listener: ${share}` : ""}`);
    node.setAttribute("tabindex", id === target ? 0 : -1);
    node.classList.toggle("referent", referent);
    node.classList.toggle("unlikely", Boolean(believed && !likely && id !== target));
    if (likely)
      captions.push(html("span", { class: "belief", ...at(x, Math.min(y + 2, HEIGHT - 26)) }, share));
    if (id === target && best) {
      const top = Math.max(y - (height + 2 * MARGIN) * projection.zoom, 50);
      const chance = html("small", {}, decimal(best.probability));
      captions.push(html("span", { class: "bubble", ...at(x, top) }, best.text, chance));
    }
  }
  byId("captions").replaceChildren(...captions);
  keepInside(byId("captions").querySelector(".bubble"));
}

function keepInside(bubble) {
  const half = `${bubble?.offsetWidth / 2 + 6}px`;
  bubble?.style.setProperty("left", `clamp(${half}, var(--x), 100% - ${half})`);
}

export function startStage() {
  watch(["preset"], () => byId("backdrop").replaceChildren(backdrop(state.preset)));
  watch(["objects"], drawObjects);
  watch(["objects", "target", "labels", "best", "belief"], annotate);
}
