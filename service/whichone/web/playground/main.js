import { startAddress } from "./address.js";
import { call, Outage, recovered } from "./api.js";
import { notify } from "./dom.js";
import { startEditor } from "./panels/editor.js";
import { startFiles } from "./panels/files.js";
import { startListener } from "./panels/listener.js";
import { startNarrator } from "./panels/narrator.js";
import { startSnippet } from "./panels/snippet.js";
import { startSource } from "./panels/source.js";
import { startSpeaker } from "./panels/speaker.js";
import { startTable } from "./panels/table.js";
import { startToolbars } from "./panels/toolbars.js";
import { startCaptions } from "./picture/captions.js";
import { loadDrawings } from "./picture/drawing.js";
import { startGestures } from "./picture/gestures.js";
import { startStage } from "./picture/stage.js";
import { startReading } from "./reading.js";
import { update } from "./state.js";
import { LANGUAGES, startTexts, text } from "./texts.js";
import { loadShippedScenes, startWorkspaces } from "./workspaces.js";

async function serviceInfo() {
  try {
    return await call("info");
  } catch (error) {
    if (!(error instanceof Outage)) throw error;
    notify("page-notices", { errors: [error.message] });
    return recovered().then(serviceInfo);
  }
}

async function start() {
  const preferred = navigator.languages.map((tag) => tag.split("-")[0]);
  update({ language: preferred.find((code) => LANGUAGES.includes(code)) ?? LANGUAGES[0] });
  startWorkspaces();
  startTexts();
  const [info] = await Promise.all([serviceInfo(), loadDrawings(), loadShippedScenes()]);
  startReading(); // First, since the panels wait for its answer.
  startStage();
  startCaptions();
  startGestures();
  startTable();
  startToolbars();
  startSpeaker(info.models);
  startListener();
  startNarrator();
  startEditor();
  startSource();
  startFiles();
  startSnippet();
  await startAddress();
}

start().catch((error) => notify("page-notices", { errors: [`${error.message} ${text().reload}`] }));
