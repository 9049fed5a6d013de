// From a text that a user brings to a scene. The service reads it, whichever tool wrote it.

import { goToTab } from "../address.js";
import { call } from "../api.js";
import { replaceScene } from "../edits.js";
import { state, update } from "../state.js";
import { LANGUAGES, text } from "../texts.js";
import { OWN, RECORDS } from "../workspaces.js";

const MOST_OBJECTS = 1000;

// The settings of a pasted request that the page has controls for.
function settingsIn(request) {
  const models = typeof request.model === "string" ? [request.model] : state.models;
  return {
    ...(LANGUAGES.includes(request.language) && { language: request.language }),
    ...(request.model && { models }),
    ...(request.parameters && { parameters: { [models[0]]: request.parameters } }),
  };
}

// A photograph stays under a scene whose objects have their places in a picture.
export const fitsPhoto = (scene) =>
  scene.objects.some((object) => object.box || (Array.isArray(object.position) && object.position.length === 2));

// Rows without places go to the table if they came as a table, or if that is in view.
export function tabFor(scene, typed) {
  const isPlaced = scene.objects.some((object) => object.box || Array.isArray(object.position));
  return !isPlaced && (state.tab === RECORDS || !/^\s*[[{]/.test(typed)) ? RECORDS : OWN;
}

export async function imported(typed, signal, image) {
  const { scene, unused, images } = await call("../playground/open", { text: typed, image }, signal);
  if (scene.objects.length > MOST_OBJECTS)
    throw new Error(text().tooMany(MOST_OBJECTS, scene.objects.length));
  const left = Object.keys(unused).filter(
    (name) => !["target", "language", "model", "parameters"].includes(name),
  );
  return {
    scene,
    images,
    target: unused.target,
    settings: settingsIn(unused),
    warnings: left.length ? [text().leftOut(left.join(", "))] : [],
  };
}

// Shows an imported scene in a tab, over the photograph if it fits one. Gives the warnings to show.
export function adopt({ scene, target, view, settings = {}, warnings, photo, tab }) {
  goToTab(tab);
  const isUnder = tab === OWN && (fitsPhoto(scene) || !scene.objects.length);
  replaceScene({ scene, target, view, photo: isUnder ? photo : null });
  update(settings);
  return photo && tab === OWN && !isUnder ? [...warnings, text().photoRemoved] : warnings;
}
