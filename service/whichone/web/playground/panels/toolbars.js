// Around the picture: languages, scene tabs, undo, the link, the view and the people in the scene.

import { goToTab, link } from "../address.js";
import { button, byId, copyText, html } from "../dom.js";
import { edit, redo, replaceScene, undo } from "../edits.js";
import { placeAll } from "../picture/moves.js";
import { addPose, turnPose } from "../picture/poses.js";
import { omit, state, update, watch } from "../state.js";
import { LANGUAGES, text } from "../texts.js";
import { original, RECORDS, SHIPPED, TABS } from "../workspaces.js";

const TURN = 45;

// Radio buttons that follow one field of the state.
function startChoice(id, field, values, nameOf, choose) {
  const radios = values.map((value) =>
    html("input", { type: "radio", name: id, onchange: () => choose(value) }),
  );
  const names = values.map(() => html("span"));
  byId(id).append(...radios.map((radio, n) => html("label", {}, radio, names[n])));
  const follow = () =>
    values.forEach((value, n) => {
      radios[n].checked = state[field] === value;
      names[n].textContent = nameOf(value);
    });
  watch([field, "language"], follow);
  follow();
}

function showHistory() {
  byId("undo").disabled = !state.past.length;
  byId("redo").disabled = !state.future.length;
  byId("restore").hidden =
    !SHIPPED.includes(state.tab) || JSON.stringify(state.scene) === JSON.stringify(original(state.tab).scene);
  byId("link-status").replaceChildren();
}

function pressKey(event) {
  const key = event.key.toLowerCase();
  // A field undoes its own typing. The form for a new attribute is empty once that has been added.
  const isSpent = event.target.matches("#new-attribute input") && !event.target.value;
  const isTyping = event.target.matches("textarea, input:not([type]), input[type=password]") && !isSpent;
  if (!(event.ctrlKey || event.metaKey) || isTyping || !["z", "y"].includes(key)) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
}

async function copyLink() {
  const said = (await copyText(await link())) ? text().linkCopied : text().linkInAddress;
  byId("link-status").textContent = state.photo ? `${said} ${text().linkWithoutPhoto}` : said;
}

function poseControls(party) {
  const name = text()[party];
  if (!state.reading[party]) return button(text().add[party], () => edit({ scene: addPose(state, party) }));
  const turn = (sign, symbol, label) =>
    button(symbol, () => edit({ scene: turnPose(state, party, sign * TURN) }), {
      "aria-label": label,
      title: label,
    });
  return html(
    "span",
    { class: "turner" },
    name,
    turn(-1, "↺", text().turnLeft(name)),
    turn(1, "↻", text().turnRight(name)),
  );
}

let controlsShown = null;

function showControls() {
  const { reading, layout, language } = state;
  const [fromAbove, unplaced] = [layout?.camera.view === "above", layout?.tray.count > 0];
  byId("views").hidden = reading?.view !== "space" || state.tab === RECORDS;
  byId("empty").hidden = Boolean(state.scene.objects.length || state.photo);
  // New buttons would lose the focus.
  const wanted = JSON.stringify([fromAbove, unplaced, language, !reading?.viewer, !reading?.agent]);
  if (wanted === controlsShown) return;
  controlsShown = wanted;
  byId("poses").replaceChildren(...(fromAbove ? ["viewer", "agent"].map(poseControls) : []));
  byId("unplaced").hidden = !unplaced;
}

export function startToolbars() {
  const ownName = (code) => new Intl.DisplayNames([code], { type: "language" }).of(code);
  startChoice("languages", "language", LANGUAGES, ownName, (language) => update({ language }));
  startChoice("tabs", "tab", TABS, (tab) => text().tabs[tab], goToTab);
  startChoice(
    "views",
    "view",
    ["front", "above"],
    (view) => text().views[view],
    (view) => update({ view }),
  );
  byId("undo").addEventListener("click", undo);
  byId("redo").addEventListener("click", redo);
  byId("restore").addEventListener("click", () => replaceScene(omit(original(state.tab), ["parameters"])));
  byId("link").addEventListener("click", copyLink);
  byId("place").addEventListener("click", () => edit(placeAll(state)));
  addEventListener("keydown", pressKey);
  watch(["scene", "past", "future", "tab", "language"], showHistory);
  watch(["layout", "scene", "language"], showControls);
}
