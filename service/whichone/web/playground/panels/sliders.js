// One model's sliders. They show the parameters that the service says the model got.

import { html } from "../dom.js";
import { text } from "../texts.js";

const SHARE = { min: 0, max: 1 };
const RANGES = {
  eagerness: { min: -1, max: 1 },
  eagerness_with_type: { min: -1, max: 1 },
  preferences: { min: 0.01, max: 10, logarithmic: true },
  max_modifiers: { min: 1, max: 8, step: 1 },
  surplus: { min: 0.01, max: 1 },
  rationality: { min: 0, max: 50 },
  costs: { min: -1, max: 1 },
  reliability: SHARE,
  mirage_mass: { min: 0, max: 0.99 },
};

// These only act on objects with many properties, and would do nothing in a plain scene.
const FOR_LONG_PHRASES = ["max_modifiers", "surplus"];
const MANY_ATTRIBUTES = 4;

const isTable = (value) => typeof value === "object";

// The single numbers come first, then those for each attribute.
function settingsOf(parameters) {
  const isPlain = Object.keys(parameters.preferences ?? {}).length < MANY_ATTRIBUTES;
  const hasSlider = ([name]) => name in RANGES && !(isPlain && FOR_LONG_PHRASES.includes(name));
  const entries = Object.entries(parameters).filter(hasSlider);
  const single = entries.filter(([, value]) => Number.isFinite(value));
  const tables = entries.filter(([, value]) => isTable(value));
  return [
    ...single.map(([name, value]) => ({ name, value })),
    ...tables.flatMap(([name, table]) =>
      Object.entries(table).map(([attribute, value]) => ({ name, attribute, value })),
    ),
  ];
}

function parametersOf(settings) {
  const parameters = {};
  for (const { name, attribute, value } of settings) {
    parameters[name] = attribute === undefined ? value : { ...parameters[name], [attribute]: value };
  }
  return parameters;
}

function slider(setting, model, onMove) {
  const { min, max, step = "any", logarithmic } = RANGES[setting.name];
  const [along, valueAt] = logarithmic ? [Math.log10, (at) => 10 ** at] : [Number, Number];
  const name =
    setting.attribute === undefined ? text().parameter(setting.name) : text().attribute(setting.attribute);
  const label =
    setting.attribute === undefined ? [model, name] : [model, text().parameter(setting.name), name];
  const range = { min: along(Math.min(min, setting.value)), max: along(Math.max(max, setting.value)) };
  const input = html("input", {
    type: "range",
    name: [setting.name, setting.attribute].filter(Boolean).join("."),
    step,
    "aria-label": label.join(", "),
    ...range,
  });
  const output = html("output", { "aria-hidden": "true" });
  const write = () =>
    input.setAttribute("aria-valuetext", (output.value = Number(setting.value.toPrecision(5))));
  input.addEventListener("input", () => {
    const value = valueAt(input.valueAsNumber);
    setting.value = Number(logarithmic ? value.toPrecision(2) : value.toFixed(2));
    write();
    onMove(input.name);
  });
  const set = (value) => {
    if (value !== setting.value || !output.value) input.value = along(value);
    setting.value = value;
    write();
  };
  return { set, element: html("label", { class: "slider" }, html("span", {}, name), input, output) };
}

// Every value in view is sent whenever one moves, so what is shown is what the model gets.
export function createSliders(model, onChange) {
  const element = html("div", { class: "sliders" });
  let [drawn, sliders] = [null, []];

  function draw(settings) {
    const moved = (name) => onChange(parametersOf(settings), name);
    sliders = settings.map((setting) => slider(setting, model, moved));
    const rows = settings.flatMap(({ name, attribute }, n) => {
      const startsTable = attribute !== undefined && settings[n - 1]?.name !== name;
      return [
        ...(startsTable ? [html("p", { class: "hint" }, text().parameter(name))] : []),
        sliders[n].element,
      ];
    });
    element.replaceChildren(...(rows.length ? rows : [html("p", { class: "hint" }, text().noSliders)]));
  }

  function show(parameters, language) {
    const settings = settingsOf(parameters);
    // A slider that was drawn anew would slip from the hand that moves it.
    const wanted = JSON.stringify([language, settings.map(({ name, attribute }) => [name, attribute])]);
    if (wanted !== drawn) draw(settings);
    drawn = wanted;
    settings.forEach(({ value }, n) => sliders[n].set(value));
  }

  return { element, show };
}
