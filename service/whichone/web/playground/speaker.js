// The choice of models, and sliders that start from the profile's parameters.

import { call, latest } from "./api.js";
import { byId, html, notify } from "./dom.js";
import { state, update, watch } from "./state.js";

const NOT_ATTRIBUTES = [
  "id",
  "name",
  "aliases",
  "propername",
  "relations",
  "position",
  "box",
  "salience",
  "focus",
];

const ABOUT = {
  pro: "Probabilistic referential overspecification: starts with what distinguishes, and may add more",
  ia: "The incremental algorithm: goes through the attributes in order of preference",
  "ia-nondeterministic": "The incremental algorithm, with its order drawn by preference",
  "ia-modified": "The incremental algorithm by chance, which may go on to say more than is needed",
  greedy: "Adds whatever rules out the most",
  "full-brevity": "The shortest phrase that distinguishes",
  rsa: "Rational speech acts: weighs being understood against the cost of words",
  "rsa-continuous": "Rational speech acts, with words that fit by degrees",
  "rsa-mirage": "Rational speech acts, allowing for objects that were overlooked",
  learned: "A mixture of speaking styles, fitted to corpora",
};

let blocks = {}; // the profile's parameters, by model
let moved = { eagerness: null, preferences: new Map() };
let drawn = null;

const attributeName = (key) =>
  key
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace("color", "colour");

function attributes() {
  const stated = state.objects
    .flatMap(Object.entries)
    .filter(([, value]) => typeof value !== "number" && value?.constructor !== Object);
  return [...new Set(stated.map(([key]) => attributeName(key)))].filter(
    (name) => name && !NOT_ATTRIBUTES.includes(name),
  );
}

const modelsWith = (parameter) => state.models.filter((model) => blocks[model]?.[parameter] !== undefined);

const caption = (text, models) =>
  html("p", { class: "hint" }, state.models.length > 1 ? `${text} (${models.join(", ")})` : text);

function preference(block, name) {
  const own = Object.hasOwn(block.preferences, name) ? block.preferences[name] : block.default_preference;
  return moved.preferences.get(name) ?? own;
}

function parametersOf(block) {
  const parameters = {};
  if (moved.eagerness !== null && block.eagerness !== undefined) {
    // Both move by the same amount, or the first nudge would make them equal and the phrases jump.
    const withType = block.eagerness_with_type + moved.eagerness - block.eagerness;
    parameters.eagerness = moved.eagerness;
    parameters.eagerness_with_type = Number(Math.min(Math.max(withType, -1), 1).toFixed(3));
  }
  if (moved.preferences.size && block.preferences) {
    // All of them, as only their ratios matter and the service rescales those left out.
    parameters.preferences = Object.fromEntries(attributes().map((name) => [name, preference(block, name)]));
  }
  return Object.keys(parameters).length ? parameters : null;
}

function publish() {
  byId("untune").hidden = moved.eagerness === null && !moved.preferences.size;
  const parameters = Object.fromEntries(
    Object.entries(blocks).map(([model, block]) => [model, parametersOf(block)]),
  );
  if (JSON.stringify(parameters) !== JSON.stringify(state.parameters)) update({ parameters });
}

function slider(name, id, range, meaning, keep) {
  const output = html("output", { for: id, "aria-hidden": "true" });
  const input = html("input", { id, type: "range", step: "any", ...range });
  const show = () => input.setAttribute("aria-valuetext", (output.value = meaning(input.valueAsNumber)));
  input.addEventListener("input", () => {
    show();
    keep(Number(output.value));
    publish();
  });
  show();
  return html("div", { class: "slider" }, html("label", { for: id }, name), input, output);
}

function eagernessSlider(models) {
  if (!models.length) return [];
  const range = { min: -1, max: 1, value: moved.eagerness ?? blocks[models[0]].eagerness };
  return [
    caption("How readily it says more than is needed", models),
    slider(
      "eagerness",
      "eagerness",
      range,
      (value) => value.toFixed(2),
      (value) => (moved.eagerness = value),
    ),
  ];
}

function preferenceSliders(models) {
  if (!models.length) return [];
  const sliders = attributes().map((name, n) => {
    const range = { min: -2, max: 1, value: Math.log10(preference(blocks[models[0]], name)) };
    const meaning = (power) => (10 ** power).toPrecision(2);
    return slider(name, `preference-${n}`, range, meaning, (value) => moved.preferences.set(name, value));
  });
  return [caption("How much it likes each attribute", models), ...sliders];
}

function drawSliders() {
  const wanted = JSON.stringify([state.models, attributes()]);
  if (wanted === drawn) return;
  drawn = wanted;
  const sliders = [
    ...eagernessSlider(modelsWith("eagerness")),
    ...preferenceSliders(modelsWith("preferences")),
  ];
  const none = html("p", { class: "hint" }, "These models have no eagerness or preferences to set.");
  byId("sliders").replaceChildren(...(sliders.length ? sliders : [none]));
  publish();
}

function reset() {
  moved = { eagerness: null, preferences: new Map() };
  drawn = null;
  drawSliders();
}

const fetchProfile = latest(
  (signal) => call(`profiles/default-${state.language}`, undefined, signal),
  (profile) => {
    blocks = profile.models;
    drawn = null;
    notify("tune-notices");
    drawSliders();
  },
  (error) => notify("tune-notices", { errors: [error.message] }),
);

function toggle({ target: box }) {
  const models = box.checked
    ? [...state.models, box.value]
    : state.models.filter((model) => model !== box.value);
  if (models.length) update({ models });
  else box.checked = true;
}

export function startSpeaker(models) {
  const box = (model) =>
    html("input", { type: "checkbox", value: model, checked: state.models.includes(model) });
  byId("models").append(...models.map((model) => html("label", { title: ABOUT[model] }, box(model), model)));
  byId("models").addEventListener("change", toggle);
  byId("untune").addEventListener("click", () => {
    reset();
    byId("tune").querySelector("input").focus();
  });
  watch(["objects", "models"], drawSliders);
  watch(["language"], fetchProfile);
  return fetchProfile();
}
