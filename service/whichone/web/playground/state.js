// What the panels share. Values are replaced, never changed in place.

export const state = {
  preset: null, // the name of the scene's backdrop and suggestions; "own" for one that was pasted
  options: {}, // the scene's request fields besides its objects, such as `frame`
  projection: null, // between the scene's coordinates and the picture's
  objects: [],
  target: null, // the id of the chosen object
  language: "en",
  models: ["pro"],
  parameters: {}, // by model, for those whose sliders have moved
  labels: new Map(), // from id to phrase
  best: null, // the target's likeliest description
  belief: null, // the listener's last reply
  turn: null, // the text and dialogue of the listener's last request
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
