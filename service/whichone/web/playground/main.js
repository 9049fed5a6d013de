import { call, latest } from "./api.js";
import { byId, html, notify } from "./dom.js";
import { loadDrawings } from "./drawing.js";
import { startEditor } from "./editor.js";
import { startGestures } from "./gestures.js";
import { startListener } from "./listener.js";
import { startPhrases } from "./phrases.js";
import { load } from "./scene.js";
import { startSnippet } from "./snippet.js";
import { startSource } from "./source.js";
import { startSpeaker } from "./speaker.js";
import { startStage } from "./stage.js";
import { state, update, watch } from "./state.js";

const fail = (error) =>
  notify("start-notices", { errors: [`${error.message} Reload the page to try again.`] });

const openScene = latest(
  async (signal) => {
    const name = byId("scenes").querySelector(":checked").value;
    const response = await fetch(new URL(`scenes/${name}.json`, import.meta.url), { signal });
    return [await response.json(), name];
  },
  ([scene, name]) => {
    notify("start-notices");
    load(scene, name);
  },
  fail,
);

function languageChoice(code) {
  const name = new Intl.DisplayNames([code], { type: "language" }).of(code);
  const input = html("input", { type: "radio", name: "language", checked: code === state.language });
  input.addEventListener("change", () => update({ language: code }));
  return html("label", { lang: code }, input, name);
}

async function start() {
  const [info] = await Promise.all([call("info"), loadDrawings()]);
  byId("languages").append(...info.languages.map(languageChoice));
  // A click, so that choosing the same scene again restores it.
  byId("scenes").addEventListener("click", ({ target }) => target.name && openScene());
  watch(["preset"], () => {
    for (const radio of byId("scenes").querySelectorAll("input"))
      radio.checked = radio.value === state.preset;
  });
  startStage();
  startGestures();
  startPhrases();
  startListener();
  startEditor();
  startSource();
  startSnippet();
  await startSpeaker(info.models);
  await openScene();
}

start().catch(fail);
