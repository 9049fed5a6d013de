// The page's address holds the scene, the sliders and the story, after the "#", which a browser sends to no server.

import { notify } from "./dom.js";
import { replaceScene } from "./edits.js";
import { pick, state, update, watch } from "./state.js";
import { LANGUAGES, text } from "./texts.js";
import { openTab, original, TABS, wasOpened } from "./workspaces.js";

const LINKED = ["scene", "target", "view", "models", "parameters", "templates"];
// Marks the history entries that this page wrote. For those, the stored workspace is at least as new.
const OURS = "whichone";
const PAUSE = 250; // Browsers limit how often an address may change.

const through = (bytes, stream) => new Response(new Blob([bytes]).stream().pipeThrough(stream));

async function packed(value) {
  const bytes = new Uint8Array(
    await through(JSON.stringify(value), new CompressionStream("deflate")).arrayBuffer(),
  );
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function unpacked(code) {
  const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (char) => char.charCodeAt(0));
  return through(bytes, new DecompressionStream("deflate")).json();
}

function isUntouched() {
  const shipped = { ...original(state.tab), models: ["pro"] };
  return JSON.stringify(pick(shipped, LINKED)) === JSON.stringify(pick(state, LINKED));
}

export async function link() {
  const fields = new URLSearchParams({ tab: state.tab, language: state.language });
  if (!isUntouched()) fields.set("scene", await packed(pick(state, LINKED)));
  return new URL(`#${fields}`, location.href).href;
}

export function goToTab(tab) {
  if (tab === state.tab) return;
  history.pushState(OURS, "", `#tab=${tab}`);
  openTab(tab);
}

async function follow() {
  const fields = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const tab = TABS.includes(fields.tab) ? fields.tab : TABS[0];
  const isNew = history.state !== OURS || !wasOpened(tab);
  if (isNew && LANGUAGES.includes(fields.language)) update({ language: fields.language });
  openTab(tab);
  notify("page-notices");
  try {
    if (fields.scene && isNew) {
      const { scene, target, view, models, parameters, templates } = await unpacked(fields.scene);
      replaceScene({ scene, target, view, parameters: { ...parameters } });
      update({ models: [...models], templates: { ...templates } });
    }
  } catch {
    notify("page-notices", { errors: [text().brokenLink] });
  }
  history.replaceState(OURS, "");
}

let timer;

function writeSoon() {
  clearTimeout(timer);
  const mine = (timer = setTimeout(async () => {
    const address = await link();
    if (mine === timer) history.replaceState(OURS, "", address);
  }, PAUSE));
}

export async function startAddress() {
  addEventListener("popstate", follow);
  watch([...LINKED, "tab", "language"], writeSoon);
  await follow();
}
