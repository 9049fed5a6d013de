// A conversation with the listener, which carries the dialogue from turn to turn.

import { call } from "./api.js";
import { byId, html, notify } from "./dom.js";
import { resolveRequest } from "./requests.js";
import { state, update, watch } from "./state.js";
import { WORDINGS } from "./wordings.js";

const MOST_OPTIONS = 4;

let dialogue = null;
let turns = Promise.resolve();
let current = new AbortController();

function log(kind, speaker, ...content) {
  const words = html("span", { lang: state.language }, content);
  byId("turns").append(
    html("p", { class: `turn ${kind}` }, html("span", { class: "unseen" }, speaker), words),
  );
  byId("turns").scrollTop = byId("turns").scrollHeight;
  byId("forget").hidden = false;
}

const wording = () => WORDINGS[state.language] ?? WORDINGS.en;

function verdict({ outcome, referents, question }) {
  if (question) return [question.text];
  if (!referents.length) return [outcome === "no_referent" ? wording().nothing : wording().unsure];
  const names = new Set(referents.map((id) => state.labels.get(id) ?? String(id)));
  return [wording().understood, html("strong", {}, new Intl.ListFormat(state.language).format(names)), "."];
}

function doubts({ unknown_words: words, mismatches }) {
  const { unknown, mismatch, notSo } = wording();
  const notes = mismatches.map(({ said, actual_text: actual }) =>
    actual ? mismatch(said, actual) : notSo(said),
  );
  if (words.length) notes.unshift(unknown(words.join(", ")));
  return notes.map((note) => html("span", { class: "hint" }, ` ${note}`));
}

function suggest(question) {
  let ideas = WORDINGS[state.language]?.ideas[state.preset] ?? [];
  if (question) {
    const polar = ["confirm", "property"].includes(question.kind);
    const options = question.options.slice(0, MOST_OPTIONS).map((option) => option.text);
    ideas = polar ? (WORDINGS[state.language]?.yesAndNo ?? options) : options;
  }
  const hadFocus = byId("suggestions").contains(document.activeElement);
  const button = (text) =>
    html("button", { type: "button", lang: state.language, onclick: () => say(text) }, text);
  byId("suggestions").replaceChildren(...ideas.map(button));
  byId("words").placeholder = question ? "Type your answer" : "Type a phrase";
  if (hadFocus) byId("suggestions").firstChild?.focus({ preventScroll: true });
}

async function hear(text, signal) {
  if (signal.aborted) return;
  const turn = { text, ...(dialogue && { dialogue }) };
  log("said", "You: ", text);
  update({ turn });
  try {
    const reply = await call("resolve", resolveRequest(turn), signal);
    if (signal.aborted) return;
    dialogue = reply.dialogue;
    log("heard", "Listener: ", ...verdict(reply), ...doubts(reply));
    suggest(reply.question);
    notify("listen-notices", { warnings: reply.warnings });
    update({ belief: reply });
  } catch (error) {
    if (!signal.aborted) notify("listen-notices", { errors: [error.message] });
  }
}

// One turn at a time, as each needs the dialogue of the one before.
function say(text) {
  const { signal } = current;
  turns = turns.then(() => hear(text, signal));
}

// Whatever was said was about another scene, or in another language.
function forget() {
  current.abort();
  current = new AbortController();
  dialogue = null;
  byId("turns").replaceChildren();
  byId("forget").hidden = true;
  suggest(null);
  notify("listen-notices");
  update({ belief: null, turn: null });
}

export function startListener() {
  byId("say").addEventListener("submit", (event) => {
    event.preventDefault();
    const text = byId("words").value.trim();
    byId("words").value = "";
    if (text) say(text);
  });
  byId("forget").addEventListener("click", () => {
    forget();
    byId("words").focus();
  });
  watch(["objects", "language"], forget);
  watch(["target"], () => state.belief?.question || update({ belief: null }));
}
