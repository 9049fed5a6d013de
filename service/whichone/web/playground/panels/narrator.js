// A template, and the running text that the service makes of it.

import { call, latest } from "../api.js";
import { byId, html, notify, waiting } from "../dom.js";
import { noticeOf, sceneIsRead } from "../reading.js";
import { narrateRequest, template } from "../requests.js";
import { state, update, watch } from "../state.js";
import { text } from "../texts.js";

// Each reference chooses its object when it is clicked.
function withMentions({ text: story, mentions }) {
  const letters = [...story]; // The service counts code points.
  const pieces = [];
  let done = 0;
  for (const { object, start, end } of mentions.filter((each, n) => each.start !== mentions[n - 1]?.start)) {
    const choose = () => update({ target: object });
    pieces.push(
      letters.slice(done, start).join(""),
      html("mark", { onclick: choose, title: object }, letters.slice(start, end).join("")),
    );
    done = end;
  }
  return [...pieces, letters.slice(done).join("")];
}

function replace(content, notices) {
  byId("story").replaceChildren(...content);
  notify("narrate-notices", notices);
}

const narrate = latest({
  async ask(signal) {
    await sceneIsRead();
    return state.scene.objects.length && template().trim() ? call("narrate", narrateRequest(), signal) : null;
  },
  show(reply) {
    const warnings = reply?.warnings.filter((each) => !state.reading?.warnings.includes(each));
    replace(reply ? withMentions(reply) : [], { warnings });
  },
  fail: (error) => replace([], noticeOf(error)),
  wait: () => replace([waiting(text().waiting)]),
});

let narrated = null;

function refresh() {
  if (byId("template").value !== template()) byId("template").value = template();
  byId("mention").disabled = state.target === null;
  const request = JSON.stringify([narrateRequest(), state.recoveries]);
  if (request !== narrated) narrate();
  narrated = request;
}

const keep = () => update({ templates: { ...state.templates, [state.language]: byId("template").value } });

function mentionChosen() {
  const field = byId("template");
  field.setRangeText(`{${state.target}}`, field.selectionStart, field.selectionEnd, "end");
  field.focus();
  keep();
}

export function startNarrator() {
  byId("template").addEventListener("input", keep);
  byId("mention").addEventListener("click", mentionChosen);
  watch(["scene", "tab", "target", "language", "templates", "recoveries"], refresh);
}
