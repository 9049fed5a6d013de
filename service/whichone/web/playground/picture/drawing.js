// What an object looks like. The service names its concepts and its colour; this finds the art for them.

import { svg } from "../dom.js";
import { clamp } from "./geometry.js";

// How much wider and higher than usual.
const STRETCHES = new Map(
  Object.entries({
    tiny: [0.55, 0.55],
    small: [0.78, 0.78],
    large: [1.35, 1.35],
    huge: [1.7, 1.7],
    tall: [1, 1.4],
    short: [1, 0.7],
    wide: [1.35, 1],
    narrow: [0.7, 1],
  }),
);
const PATTERNS = ["striped", "spotted", "dotted", "checked"];
const SURE = 0.9;
const MEASURES = { size: [0, 1], volume: [0, 1], width: [0], length: [0], height: [1] };

let fallback;
const byConcept = new Map();

export async function loadDrawings() {
  const response = await fetch(new URL("drawings.svg", import.meta.url));
  const sheet = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
  fallback = sheet.querySelector("[data-fallback]");
  for (const drawing of sheet.querySelectorAll("[data-for]")) {
    for (const concept of drawing.dataset.for.split(", ")) byConcept.set(concept, drawing);
  }
}

export const drawnTypes = () => [...byConcept.keys()].sort();

// For each measure, its mean over the scene: a number is drawn as large or small beside that.
export function meanMeasures(objects) {
  const mean = (name) => {
    const values = objects.map((object) => object.measures[name]).filter((value) => value > 0);
    return values.reduce((sum, value) => sum + value, 0) / values.length;
  };
  return Object.fromEntries(Object.keys(MEASURES).map((name) => [name, mean(name)]));
}

function stretchOf(object, concepts, means) {
  const stretch = [...(STRETCHES.get(concepts.find((concept) => STRETCHES.has(concept))) ?? [1, 1])];
  for (const [name, sides] of Object.entries(MEASURES)) {
    if (!(object.measures[name] > 0)) continue;
    for (const side of sides) stretch[side] *= clamp(object.measures[name] / means[name], 0.35, 1.7);
  }
  return stretch;
}

export function lookOf(object, means, hasNamesake) {
  const template = byConcept.get(object.kinds.find((kind) => byConcept.has(kind))) ?? fallback;
  const concepts = object.properties.flatMap((property) => property.concepts);
  const states = (template.dataset.states?.split(", ") ?? []).filter((state) => concepts.includes(state));
  const pattern = PATTERNS.find((each) => concepts.includes(each));
  const stretch = stretchOf(object, concepts, means);
  const size = template.dataset.size.split(" ").map(Number);
  const drawn = [...states, pattern, "rusty", concepts.find((concept) => STRETCHES.has(concept))];
  const isDrawn = (property) => property.painted || property.concepts.some((each) => drawn.includes(each));
  const matters = (property) => hasNamesake || property.key !== "material";
  return {
    template,
    states,
    overlays: [pattern, concepts.includes("rusty") && "rusty"].filter(Boolean),
    size,
    stretch,
    top: template.dataset.top / size[1] || null, // the share of its height at which things stand on it
    isExact: byConcept.has(object.kinds[0]) && !object.named,
    isFallback: template === fallback,
    // Whatever the art cannot show is written under it.
    undrawn: [
      ...object.properties
        .filter((property) => !isDrawn(property) && matters(property))
        .map((property) => property.text),
      ...(object.confidence < SURE ? [`${Math.round(100 * object.confidence)}%`] : []),
    ],
  };
}

export const overlaysOn = (shape, look) =>
  look.overlays.map((name) => {
    const overlay = shape.cloneNode();
    overlay.setAttribute("class", `overlay ${name}`);
    return overlay;
  });

// The art, made to fill a rectangle.
export function draw(look, { x, y, width, height }) {
  const transform = `translate(${x + width / 2} ${y + height}) scale(${width / look.size[0]} ${height / look.size[1]})`;
  const drawing = svg("g", { class: "drawing", "data-states": look.states.join(" "), transform }, [
    ...look.template.cloneNode(true).children,
  ]);
  for (const body of drawing.querySelectorAll(".body")) body.after(...overlaysOn(body, look));
  return drawing;
}
