// What each chosen model would say, in a column of its own above its sliders.

import { call, latest } from "../api.js";
import { byId, decimal, hint, html, notify, waiting } from "../dom.js";
import { edit } from "../edits.js";
import { noticeOf, readObject, sceneIsRead } from "../reading.js";
import { describeRequest, speakerRequest } from "../requests.js";
import { state, update, watch } from "../state.js";
import { text } from "../texts.js";
import { createSliders } from "./sliders.js";

const LEAST_SHOWN = 0.0005;

const columns = new Map();

function remark({ distinguishing, overspecified }) {
  const kind = distinguishing ? overspecified && "overspecified" : "ambiguous";
  return (
    kind && html("span", { class: "remark", title: text().remarks[kind].about }, text().remarks[kind].name)
  );
}

function row(description) {
  return html(
    "li",
    {},
    html("span", {}, html("span", { class: "phrase" }, description.text), " ", remark(description)),
    html("span", { class: "probability" }, decimal(description.probability)),
    html("span", { class: "bar", "--share": `${100 * description.probability}%` }),
  );
}

function phrasesOf(reply) {
  const twins = reply.confusable_with.map((id) => `${readObject(id)?.noun ?? ""} “${id}”`);
  const notes = [
    reply.remaining_probability >= LEAST_SHOWN && text().otherPhrases(decimal(reply.remaining_probability)),
    twins.length && text().twins(twins.slice(0, 5).join(", ") + (twins.length > 5 ? ", …" : "")),
    !reply.exact && text().shortlist,
  ];
  return [html("ol", {}, reply.descriptions.map(row)), ...notes.filter(Boolean).map((note) => hint(note))];
}

function createColumn(model) {
  const phrases = html("div", { class: "phrases" });
  const notices = html("div", { role: "alert" });
  const sliders = createSliders(model, (own, slider) =>
    edit({ parameters: { ...state.parameters, [model]: own } }, { run: `${model} ${slider}` }),
  );
  const setBest = (best) => model === state.models[0] && update({ best });
  const replace = (content, said, best = null) => {
    phrases.replaceChildren(...content);
    notify(notices, said);
    setBest(best);
  };
  const refresh = latest({
    async ask(signal) {
      await sceneIsRead();
      const described = state.target !== null && call("describe", describeRequest(model), signal);
      return Promise.all([described, call("inspect", speakerRequest(model), signal)]);
    },
    show([reply, { parameters, warnings }]) {
      sliders.show(parameters, state.language);
      if (!reply) return replace([hint(text().emptyScene)]);
      const own = reply.warnings.filter((warning) => !warnings.includes(warning));
      replace(phrasesOf(reply), { warnings: own }, reply.descriptions[0]);
    },
    fail: (error) => replace([], noticeOf(error)),
    wait() {
      // As high as what it replaces, or the sliders would jump.
      const note = waiting(text().waiting);
      note.style.minHeight = `${phrases.firstChild?.offsetHeight ?? 0}px`;
      replace([note]);
    },
  });
  const heading = html("h3", {}, model);
  return {
    refresh,
    element: html("div", { class: "model" }, heading, html("div", {}, notices, phrases), sliders.element),
  };
}

function refreshAll() {
  for (const column of columns.values()) column.refresh();
}

function arrangeColumns() {
  for (const model of columns.keys()) if (!state.models.includes(model)) columns.delete(model);
  for (const model of state.models) if (!columns.has(model)) columns.set(model, createColumn(model));
  byId("columns").replaceChildren(...state.models.map((model) => columns.get(model).element));
  document.body.dataset.models = Math.min(state.models.length, 3);
}

function showChoices() {
  for (const box of byId("models").querySelectorAll("input")) {
    box.checked = state.models.includes(box.value);
    box.parentElement.title = text().models[box.value] ?? "";
  }
  byId("untune").hidden = !state.models.some((model) => state.parameters[model]);
}

function toggle({ target: box }) {
  const models = box.checked
    ? [...state.models, box.value]
    : state.models.filter((model) => model !== box.value);
  if (models.length) update({ models });
  else box.checked = true;
}

export function startSpeaker(models) {
  const choice = (model) => html("label", {}, html("input", { type: "checkbox", value: model }), model);
  byId("models").append(...models.map(choice));
  byId("models").addEventListener("change", toggle);
  byId("untune").addEventListener("click", () => {
    edit({ parameters: {} });
    byId("models").querySelector("input").focus();
  });
  arrangeColumns();
  showChoices();
  watch(["models"], () => {
    // A link may name a model that this server lacks.
    const known = state.models.filter((model) => models.includes(model));
    if (known.length && known.length === state.models.length) arrangeColumns();
    else update({ models: known.length ? known : models.slice(0, 1) });
  });
  watch(["models", "parameters", "language"], showChoices);
  watch(["target", "tab", "language"], () => update({ best: null }));
  watch(["scene", "tab", "target", "language", "models", "parameters", "recoveries"], refreshAll);
  watch(["best"], () => (byId("spoken").textContent = state.best?.text ?? ""));
}
