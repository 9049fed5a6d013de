// What the panels share. Values are replaced, never changed in place.

// Each scene tab has its own of these, and keeps them while another tab is shown.
export const EMPTY_WORKSPACE = {
  scene: { objects: [] }, // the request fields that make up the scene
  target: null, // the id of the chosen object
  view: "above", // or "front", for a scene in three dimensions
  photo: null, // { url, width, height }
  past: [], // what undo goes back to
  future: [], // what redo goes on to
  turns: [], // the conversation
  dialogue: null,
  question: null,
  heard: null, // the request that got the conversation's last answer
  templates: {}, // by language
  parameters: {}, // by model, for those whose sliders have moved
  draft: null, // JSON that was typed and not applied
};

export const state = {
  ...EMPTY_WORKSPACE,
  tab: null,
  language: "en",
  models: ["pro"],
  recoveries: 0, // how often the service has come back after a failed request
  reading: null, // how the service read the scene: the reply of `inspect`
  layout: null, // where that puts everything in the picture
  cause: "stage", // of the last change to the scene: "stage", "edit" (the form) or "history"
  labels: new Map(), // from id to phrase
  best: null, // the target's likeliest description
  belief: null, // the listener's last reply
  aiming: false, // whether the next click on the picture points
  pointing: null, // where that click fell, in the scene's coordinates
};

const watchers = [];

export function watch(names, react) {
  watchers.push({ names, react });
}

export function update(changes) {
  const changed = Object.keys(changes).filter((name) => state[name] !== changes[name]);
  Object.assign(state, changes);
  for (const { names, react } of watchers) {
    if (names.some((name) => changed.includes(name))) react();
  }
}

export const pick = (source, names) =>
  Object.fromEntries(names.filter((name) => name in source).map((name) => [name, source[name]]));

export const omit = (source, names) =>
  Object.fromEntries(Object.entries(source).filter(([name]) => !names.includes(name)));
