// One exchange of the conversation, as it was said. It stays in the language of that moment.

import { html } from "../dom.js";
import { textIn } from "../texts.js";

const TELLS_MEANING = ["noun", "modifier", "name", "relation"];

// Each run of the text, marked with the part that it played and the word that it was taken for.
function understood({ said, words = [] }, text) {
  const letters = [...said]; // The service counts code points.
  const pieces = [];
  let done = 0;
  for (const { start, end, role, meaning } of words) {
    if (start < done) continue;
    const typed = letters.slice(start, end).join("");
    const isOther = TELLS_MEANING.includes(role) && meaning && meaning.toLowerCase() !== typed.toLowerCase();
    const note = html("small", {}, text.wordRoles[role] ?? "·", isOther && `: ${meaning}`);
    pieces.push(
      letters.slice(done, start).join(""),
      html("span", { class: "word", "data-role": role }, html("span", {}, typed), note),
    );
    done = end;
  }
  return [...pieces, letters.slice(done).join("")];
}

function verdict({ outcome, question, cancelled, named, steps }, text) {
  const roles = steps.flatMap((step) => step.roles);
  if (question) return question;
  if (cancelled) return text.cancelled;
  if (roles.some((role) => role.named) && roles.some((role) => !role.named)) return text.incomplete;
  if (!named) return outcome === "no_referent" ? text.nothing : text.unsure;
  return roles.length > 1 ? text.understood : [`${text.understood}: `, html("strong", {}, named), "."];
}

function stepOf({ act, verb, roles, condition, rest }, text) {
  const rows = [
    text.acts[act] && [text.roles.act, text.acts[act]],
    verb && [text.roles.verb, verb],
    ...roles.map(({ role, said, named }) => [text.roles[role] ?? role, named ?? `“${said}”?`]),
    condition && [text.roles.condition, condition],
    rest && [text.roles.rest, rest],
  ].filter(Boolean);
  const pairs = rows.map(([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, value)));
  return html("dl", { class: "roles" }, pairs);
}

// A description needs no table, and one step no number.
function command({ steps }, text) {
  const shown = steps.map((step) => stepOf(step, text));
  if (shown.length < 2) return shown[0]?.children.length > 1 && shown[0];
  return html(
    "ol",
    { class: "steps" },
    shown.map((step) => html("li", {}, step)),
  );
}

function doubts({ unknown, unverified, mismatches }, text) {
  const notes = [
    unknown.length && text.unknown(unknown.join(", ")),
    unverified.length && text.unverified(unverified.join(", ")),
    ...mismatches.map(({ said, actual_text: actual }) =>
      actual ? text.mismatch(said, actual) : text.notSo(said),
    ),
  ];
  return notes.filter(Boolean).map((note) => html("span", { class: "hint" }, note));
}

const bubble = (kind, speaker, language, ...content) =>
  html(
    "div",
    { class: `turn ${kind}`, lang: language },
    html("span", { class: "unseen" }, `${speaker}: `),
    content,
  );

export function bubblesOf(turn) {
  const { language, pointed, answer } = turn;
  const text = textIn(language);
  const gesture = pointed && html("span", { class: "gesture" }, text.pointed);
  return [
    bubble("said", text.viewer, language, gesture, understood(turn, text)),
    ...(answer
      ? [
          bubble(
            "heard",
            text.listener,
            language,
            verdict(answer, text),
            command(answer, text),
            doubts(answer, text),
          ),
        ]
      : []),
  ];
}
