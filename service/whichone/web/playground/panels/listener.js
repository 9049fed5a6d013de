// A conversation with the listener, which carries the dialogue from turn to turn.

import { call } from "../api.js";
import { button, byId, notify, waiting } from "../dom.js";
import { noticeOf, readObject, sceneIsRead } from "../reading.js";
import { describeRequest, resolveRequest } from "../requests.js";
import { state, update, watch } from "../state.js";
import { text } from "../texts.js";
import { bubblesOf } from "./turns.js";

const MOST_OPTIONS = 4;

let pending = null; // the turn that awaits its answer, and the means to call it off

// The speaker's own phrase for what was found, which shows that it is the right thing.
async function phraseFor(ids, signal) {
  if (!ids.length) return null;
  const request = { ...describeRequest(state.models[0], ids.length > 1 ? ids : ids[0]), top: 1 };
  const reply = await call("describe", request, signal).catch(() => null);
  return reply?.descriptions[0].text ?? ids.map((id) => readObject(id)?.noun ?? id).join(", ");
}

async function answerOf(reply, signal) {
  const named = ({ outcome, referents }) => phraseFor(outcome === "resolved" ? referents : [], signal);
  const roleOf = async ([role, found]) => ({ role, said: found.text, named: await named(found) });
  const stepOf = async (step) => ({ ...step, roles: await Promise.all(Object.entries(step.roles).map(roleOf)) });
  return {
    outcome: reply.outcome,
    named: await named(reply),
    steps: await Promise.all(reply.steps.map(stepOf)),
    cancelled: reply.cancelled,
    question: reply.question?.text,
    unknown: reply.unknown_words,
    unverified: reply.unverified,
    mismatches: reply.mismatches,
  };
}

function setPending(next) {
  pending?.controller.abort();
  pending = next;
  showTurns();
}

// One turn at a time, as each needs the dialogue of the one before.
async function say(said) {
  const { dialogue, pointing, language, scene } = state;
  if (pending || !(said || pointing)) return;
  const heard = resolveRequest({
    ...(said && { text: said }),
    ...(pointing && { pointing: { position: pointing } }),
    ...(dialogue && { dialogue }),
  });
  const turn = { said, pointed: Boolean(pointing), language };
  setPending({ turn, controller: new AbortController() });
  const { signal } = pending.controller;
  notify("listen-notices");
  update({ belief: null });
  try {
    await sceneIsRead();
    const reply = await call("resolve", heard, signal);
    const answer = await answerOf(reply, signal);
    if (signal.aborted) return;
    if (byId("words").value.trim() === said) byId("words").value = "";
    notify("listen-notices", {
      warnings: reply.warnings.filter((each) => !state.reading?.warnings.includes(each)),
    });
    update({
      turns: [...state.turns, { ...turn, words: reply.words, answer }],
      heard,
      dialogue: reply.dialogue,
      question: reply.question,
      belief: scene === state.scene ? reply : null,
      pointing: null,
    });
  } catch (error) {
    if (!signal.aborted) notify("listen-notices", { ...noticeOf(error), reveal: true });
  }
  if (!signal.aborted) setPending(null);
}

let shown = [];

function showTurns() {
  const log = byId("turns");
  // Only what is new is added, or a screen reader would read it all again.
  const kept = shown.every((turn, n) => state.turns[n] === turn) ? shown.length : 0;
  while (log.children.length > 2 * kept) log.lastChild.remove();
  shown = state.turns;
  log.append(...shown.slice(kept).flatMap(bubblesOf));
  if (pending) log.append(...bubblesOf(pending.turn), waiting(text().waiting));
  log.scrollTop = log.scrollHeight;
  byId("forget").hidden = !log.children.length;
  byId("listen").setAttribute("aria-busy", Boolean(pending));
}

function suggest() {
  const { question } = state;
  let ideas = text().examples[state.tab]?.phrases ?? [];
  if (question) {
    const polar = ["confirm", "property"].includes(question.kind);
    ideas = polar ? text().yesAndNo : question.options.slice(0, MOST_OPTIONS).map((option) => option.text);
  }
  const hadFocus = byId("suggestions").contains(document.activeElement);
  // The second click of a double click would answer a question that nobody has read.
  const offer = (idea) => button(idea, ({ detail }) => detail < 2 && say(idea));
  byId("suggestions").replaceChildren(...ideas.map(offer));
  byId("words").placeholder = question ? text().typeAnswer : text().typePhrase;
  if (hadFocus) byId("suggestions").firstChild?.focus({ preventScroll: true });
}

function showPointing() {
  const { aiming, pointing } = state;
  byId("point").setAttribute("aria-pressed", Boolean(aiming || pointing));
  byId("point-hint").textContent = aiming ? text().aim : pointing ? text().aimed : "";
  if (pointing) byId("words").focus({ preventScroll: true });
}

function leave() {
  setPending(null);
  notify("listen-notices");
  update({ belief: null, aiming: false, pointing: null });
}

export function startListener() {
  byId("say").addEventListener("submit", (event) => {
    event.preventDefault();
    say(byId("words").value.trim());
  });
  byId("point").addEventListener("click", () =>
    update({ aiming: !(state.aiming || state.pointing), pointing: null }),
  );
  byId("forget").addEventListener("click", () => {
    leave();
    update({ turns: [], dialogue: null, question: null, heard: null });
    byId("words").focus();
  });
  watch(["tab"], leave);
  watch(["recoveries"], () => notify("listen-notices"));
  watch(["turns"], showTurns);
  watch(["question", "tab", "language"], suggest);
  watch(["aiming", "pointing", "language"], showPointing);
  // The conversation goes on after an edit, but its probabilities were about the scene as it was.
  watch(["scene"], () => update({ belief: null }));
  watch(["target"], () => state.question || update({ belief: null }));
}
