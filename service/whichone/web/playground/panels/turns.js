// One exchange of the conversation, as it was said. It stays in the language of that moment.

import { html } from "../dom.js";
import { textIn } from "../texts.js";

const TELLS_MEANING = ["noun", "modifier", "name", "label", "relation"];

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

function verdict({ outcome, question, cancelled, named, roles }, text) {
  if (question) return question;
  if (cancelled) return text.cancelled;
  if (roles.some((role) => role.named) && roles.some((role) => !role.named)) return text.incomplete;
  if (!named) return outcome === "no_referent" ? text.nothing : text.unsure;
  return roles.length > 1 ? text.understood : [`${text.understood}: `, html("strong", {}, named), "."];
}

function command({ verb, roles, rest }, text) {
  if (!verb && roles.length < 2 && !rest) return null;
  const rows = [
    verb && [text.roles.verb, verb],
    ...roles.map(({ role, said, named }) => [text.roles[role] ?? role, named ?? `“${said}”?`]),
    rest && [text.roles.rest, rest],
  ];
  return html(
    "dl",
    { class: "roles" },
    rows.filter(Boolean).map(([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, value))),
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
