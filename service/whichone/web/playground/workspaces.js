// The scene tabs' workspaces, kept in the browser tab's storage so that they outlive a reload.

import { notify } from "./dom.js";
import { EMPTY_WORKSPACE, pick, state, update, watch } from "./state.js";
import { text } from "./texts.js";

export const RECORDS = "records";
export const SHIPPED = ["candles", "table", "dungeon", "room", RECORDS];
export const OWN = "own";
export const TABS = [...SHIPPED, OWN];
export const SETTINGS = ["language", "models"];

const FIELDS = Object.keys(EMPTY_WORKSPACE);
const STEPS_STORED = [20, 3, 0];
const STORAGE_KEY = "whichone workspaces";

const originals = { [OWN]: EMPTY_WORKSPACE };
let workspaces = {};

export const original = (tab) => originals[tab];

export const workspaceOf = (tab) => (tab === state.tab ? state : (workspaces[tab] ?? originals[tab]));

export const wasOpened = (tab) => tab === state.tab || tab in workspaces;

export async function loadShippedScenes() {
  const load = async (tab) => {
    const response = await fetch(new URL(`scenes/${tab}.json`, import.meta.url));
    const { target, view = EMPTY_WORKSPACE.view, ...scene } = await response.json();
    originals[tab] = { ...EMPTY_WORKSPACE, scene, target, view };
  };
  await Promise.all(SHIPPED.map(load));
}

export function openTab(tab) {
  if (tab === state.tab) return;
  if (state.tab) workspaces[state.tab] = pick(state, FIELDS);
  update({ ...originals[tab], ...workspaces[tab], tab, reading: null, cause: "stage" });
}

// A photograph is stored once, though each step of undo names it.
function serialised(steps) {
  const photos = [];
  const byNumber = (key, value) => {
    if (key !== "photo" || typeof value?.url !== "string") return value;
    if (!photos.includes(value)) photos.push(value);
    return { storedPhoto: photos.indexOf(value) };
  };
  const latest = (list) => list.slice(Math.max(0, list.length - steps));
  const trimmed = ([tab, each]) => [tab, { ...each, past: latest(each.past), future: latest(each.future) }];
  const all = Object.entries({ ...workspaces, [state.tab]: pick(state, FIELDS) }).map(trimmed);
  const json = JSON.stringify(Object.fromEntries(all), byNumber);
  return JSON.stringify({ settings: pick(state, SETTINGS), workspaces: json, photos });
}

function store(steps) {
  try {
    sessionStorage.setItem(STORAGE_KEY, serialised(steps));
    return true;
  } catch {
    return false; // The storage is full or turned off.
  }
}

// Undo takes most of the room, and matters least.
function save() {
  const isStored = STEPS_STORED.some(store);
  notify("storage-notices", { warnings: isStored ? [] : [text().notStored] });
}

function restore() {
  try {
    const stored = JSON.parse(sessionStorage.getItem(STORAGE_KEY));
    workspaces = JSON.parse(stored.workspaces, (_, value) => stored.photos[value?.storedPhoto] ?? value);
    update(stored.settings);
  } catch {
    // Nothing is stored yet, or the storage is turned off.
  }
}

export function startWorkspaces() {
  restore();
  watch([...FIELDS, ...SETTINGS], () => state.tab && save());
}
