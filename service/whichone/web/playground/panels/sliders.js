// One model's sliders. They show the parameters that the service says the model got.

import { html } from "../dom.js";
import { text } from "../texts.js";

const SHARE = { min: 0, max: 1 };
const RANGES = {
  eagerness: { min: -1, max: 1 },
  eagerness_with_type: { min: -1, max: 1 },
  preferences: { min: 0.01, max: 10, logarithmic: true },
  rationality: { min: 0, max: 50 },
  costs: { min: -1, max: 1 },
  reliability: SHARE,
  mirage_mass: { min: 0, max: 0.99 },
};

// The lapse only matters to fitting, and the defaults are already filled in for each attribute.
const hasEffect = (name) => name !== "lapse" && !name.startsWith("default_");

const isTable = (value) => value?.constructor === Object && Object.values(value).every(Number.isFinite);

// The single numbers come first, then those for each attribute.
function settingsOf(parameters) {
  const entries = Object.entries(parameters).filter(([name]) => hasEffect(name));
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
  const { min, max, logarithmic } = RANGES[setting.name] ?? { min: 0, max: Math.max(1, 2 * setting.value) };
  const [along, valueAt] = logarithmic ? [Math.log10, (at) => 10 ** at] : [Number, Number];
  const name =
    setting.attribute === undefined ? text().parameter(setting.name) : text().attribute(setting.attribute);
  const label = [model, setting.attribute !== undefined && text().parameter(setting.name), name].filter(
    Boolean,
  );
  const range = { min: along(Math.min(min, setting.value)), max: along(Math.max(max, setting.value)) };
  const input = html("input", {
    type: "range",
    name: [setting.name, setting.attribute].filter(Boolean).join("."),
    step: "any",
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
    onMove();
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
    sliders = settings.map((setting) => slider(setting, model, () => onChange(parametersOf(settings))));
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
