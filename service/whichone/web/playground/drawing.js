// What an object looks like: a drawing for its type, in its colour, size, pattern and state.

import { svg } from "./dom.js";

const PAINTS = new Map(
  Object.entries({
    red: "#d1453b",
    orange: "#e8862f",
    yellow: "#ecc440",
    green: "#5a9e54",
    blue: "#3f77c9",
    purple: "#8a5cc0",
    pink: "#e891b2",
    brown: "#8f6240",
    grey: "#9a9da1",
    gray: "#9a9da1",
    black: "#26282b",
    white: "#faf8f3",
    turquoise: "#3dbfb8",
    gold: "#e0b23f",
    golden: "#e0b23f",
    silver: "#c4cad1",
    brass: "#c8962b",
    bronze: "#a9743a",
    copper: "#c0703f",
    iron: "#70777f",
    steel: "#9ba6b1",
    metal: "#9ba6b1",
    stone: "#9c988f",
    glass: "#bfdde3",
    wood: "#a97c50",
    wooden: "#a97c50",
    oak: "#a97c50",
    leather: "#7d5233",
  }),
);
const SCALES = new Map(
  Object.entries({
    tiny: 0.55,
    small: 0.78,
    little: 0.78,
    short: 0.78,
    large: 1.35,
    big: 1.35,
    tall: 1.35,
    huge: 1.7,
  }),
);
const PATTERNS = new Map(
  Object.entries({
    striped: "striped",
    spotted: "spotted",
    dotted: "spotted",
    checked: "checked",
    chequered: "checked",
  }),
);
const LONGEST_NAME = 10;

let sheet;
const byType = new Map();

export async function loadDrawings() {
  const response = await fetch(new URL("drawings.svg", import.meta.url));
  sheet = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
  for (const drawing of sheet.querySelectorAll("[data-for]")) {
    for (const type of drawing.dataset.for.split(" ")) byType.set(type, drawing);
  }
}

export const drawnTypes = () => [...byType.keys()].sort();

export const backdrop = (name) => sheet.querySelector(`[data-backdrop="${name}"]`).cloneNode(true);

const wordsOf = (text) =>
  text
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[\s_-]+/);

function nounsOf(object) {
  const keys = ["proper_name", "name", "type", "category", "class", "label", "shape"];
  return keys.map((key) => object[key]).filter((value) => typeof value === "string");
}

// `"state": "open"`, `"open": true` and `"isOpen": true` all give "open".
function traitsOf(object) {
  return Object.entries(object).flatMap(([key, value]) => {
    if (key === "id") return [];
    if (typeof value === "boolean") return (value ? "" : "un") + wordsOf(key).at(-1);
    return [value]
      .flat()
      .filter((each) => typeof each === "string")
      .flatMap(wordsOf);
  });
}

function paintOf(object, traits) {
  const colour = object.colour ?? object.color;
  const css = Array.isArray(colour) ? `rgb(${colour})` : String(colour).toLowerCase().replace(/[\s_]/g, "");
  if (PAINTS.has(css)) return PAINTS.get(css);
  return CSS.supports("color", css) ? css : firstIn(PAINTS, traits);
}

const firstIn = (table, words) => table.get(words.find((word) => table.has(word)));

export function figureOf(object) {
  const heads = nounsOf(object).map((noun) => wordsOf(noun).at(-1));
  const template = firstIn(byType, heads) ?? sheet.querySelector("[data-fallback]");
  const scale = firstIn(SCALES, traitsOf(object)) ?? 1;
  const [width, height] = template.dataset.size.split(" ").map((side) => side * scale);
  return { template, scale, width, height, top: template.dataset.top * scale || null };
}

export function draw(object) {
  const { template, scale } = figureOf(object);
  const traits = traitsOf(object);
  const states = ["open", "unlit", "empty", "rusty"].filter((each) => traits.includes(each));
  const drawing = svg(
    "g",
    {
      class: ["drawing", ...states].join(" "),
      color: paintOf(object, traits) ?? template.getAttribute("color"),
      transform: `scale(${scale})`,
    },
    [...template.cloneNode(true).children],
  );
  const pattern = firstIn(PATTERNS, traits);
  for (const body of pattern ? drawing.querySelectorAll(".body") : []) {
    const overlay = body.cloneNode();
    overlay.classList.remove("body");
    overlay.setAttribute("fill", `url(#${pattern})`);
    body.after(overlay);
  }
  const name = [...(nounsOf(object)[0] ?? "thing")];
  const shown = name.length > LONGEST_NAME ? [...name.slice(0, LONGEST_NAME - 1), "…"] : name;
  drawing.querySelector(".name")?.append(shown.join(""));
  return drawing;
}
