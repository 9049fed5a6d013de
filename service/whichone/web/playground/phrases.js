// What each chosen model would say, and a name for every object.

import { call, latest } from "./api.js";
import { byId, decimal, html, notify } from "./dom.js";
import { describeRequest, labelRequest } from "./requests.js";
import { state, update, watch } from "./state.js";

const LEAST_SHOWN = 0.0005;

function remark({ distinguishing, overspecified }) {
  if (!distinguishing)
    return html("span", { class: "remark", title: "Fits another object too" }, "ambiguous");
  return (
    overspecified && html("span", { class: "remark", title: "Says more than is needed" }, "overspecified")
  );
}

function row(description, language) {
  return html(
    "li",
    {},
    html(
      "span",
      {},
      html("span", { class: "phrase", lang: language }, description.text),
      " ",
      remark(description),
    ),
    html("span", { class: "probability" }, decimal(description.probability)),
    html("span", { class: "bar", "--share": `${100 * description.probability}%` }),
  );
}

function column(reply) {
  const notes = [
    reply.remaining_probability >= LEAST_SHOWN && `Other phrases: ${decimal(reply.remaining_probability)}`,
    reply.confusable_with.length && `Nothing tells it from ${reply.confusable_with.join(", ")}.`,
    !reply.exact && "The model ran on a shortlist of the attributes.",
  ];
  return html(
    "div",
    { class: "model" },
    html("h3", {}, reply.model),
    html(
      "ol",
      { "aria-label": `Phrases of ${reply.model}` },
      reply.descriptions.map((each) => row(each, reply.language)),
    ),
    notes.filter(Boolean).map((note) => html("p", { class: "hint" }, note)),
  );
}

function show(results) {
  const replies = results.filter((result) => !result.error);
  const errors = results.flatMap((result) => result.error?.detail ?? []);
  const best = replies[0]?.descriptions[0] ?? null;
  const empty = html("p", { class: "hint" }, "The scene is empty. Add an object.");
  byId("phrases").replaceChildren(...(results.length ? replies.map(column) : [empty]));
  byId("spoken").textContent = best ? `${best.text}, ${decimal(best.probability)}` : "";
  notify("speak-notices", { errors, warnings: replies.flatMap((reply) => reply.warnings) });
  update({ best });
}

const describe = latest(
  async (signal) => {
    if (state.target === null) return [];
    return (await call("describe/batch", { requests: state.models.map(describeRequest) }, signal)).results;
  },
  show,
  (error) => show([{ error: { detail: error.message } }]),
);

// A scene that cannot be labelled cannot be described either, and that error is shown.
const label = latest(
  (signal) => call("label", labelRequest(), signal),
  ({ labels }) => update({ labels: new Map(labels.flatMap(({ ids, text }) => ids.map((id) => [id, text]))) }),
  () => update({ labels: new Map() }),
);

export function startPhrases() {
  watch(["target", "preset"], () => update({ best: null }));
  watch(["objects", "target", "language", "models", "parameters"], describe);
  watch(["objects", "language"], label);
}
