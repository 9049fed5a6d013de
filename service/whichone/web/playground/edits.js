// Every change to the scene or a slider goes through here, so that it can be undone.

import { pick, state, update } from "./state.js";

const UNDONE = ["scene", "target", "photo", "view", "parameters"];
const MOST_STEPS = 50;

let lastRun = null;

export const chosen = () => state.scene.objects.find((object) => object.id === state.target);

// Edits in a row with the same `run`, such as the letters of one word, are undone together.
export function edit(changes, { cause = "stage", run = null } = {}) {
  const continues = run !== null && run === lastRun?.run && state.scene === lastRun.scene;
  const past = continues ? state.past : [...state.past, pick(state, UNDONE)].slice(-MOST_STEPS);
  lastRun = { run, scene: changes.scene ?? state.scene };
  update({ ...changes, cause, past, future: [] });
}

export function replaceScene({ scene, target, view = "above", photo = null, parameters = state.parameters }, how) {
  const ids = scene.objects.map((object) => object.id);
  const kept = [target, state.target, ids[0]].find((id) => ids.includes(id)) ?? null;
  // A copy, so that it is read anew even if it is the scene that was there.
  edit({ scene: { ...scene }, target: kept, view, photo, parameters, reading: null }, how);
}

// What was said stays on the page, but "it" and "yes" are not about the objects of another scene.
export const NEW_SUBJECT = { dialogue: null, question: null, pointing: null };

export const withObject = (scene, object) => ({
  ...scene,
  objects: scene.objects.map((each) => (each.id === object.id ? object : each)),
});

function travel(from, to) {
  if (!state[from].length) return;
  update({
    ...state[from].at(-1),
    [from]: state[from].slice(0, -1),
    [to]: [...state[to], pick(state, UNDONE)],
    cause: "history",
  });
}

export const undo = () => travel("past", "future");

export const redo = () => travel("future", "past");
