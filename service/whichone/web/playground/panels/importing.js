// From JSON that a user brings to a scene. The service reads it, whichever tool wrote it.

import { call } from "../api.js";
import { state } from "../state.js";
import { LANGUAGES, text } from "../texts.js";

const MOST_OBJECTS = 1000;

function parsed(json) {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new Error(text().notJson(error.message));
  }
}

// The settings of a pasted request that the page has controls for.
function settingsIn(request) {
  const models = typeof request.model === "string" ? [request.model] : state.models;
  return {
    ...(LANGUAGES.includes(request.language) && { language: request.language }),
    ...(request.model && { models }),
    ...(request.parameters && { parameters: { ...state.parameters, [models[0]]: request.parameters } }),
  };
}

export async function imported(json, signal, image) {
  const { scene, unused, images } = await call("../playground/open", { file: parsed(json), image }, signal);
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
