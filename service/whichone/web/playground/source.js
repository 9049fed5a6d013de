// The scene as JSON, to read, change or paste over.

import { byId, notify } from "./dom.js";
import { literal } from "./notation.js";
import { load } from "./scene.js";
import { state, watch } from "./state.js";

const SCENE_FIELDS = ["scene_language", "only", "never", "absent", "frame", "viewer", "vocabulary"];
const MOST_OBJECTS = 200;

let draft = false;

const isObject = (value) => value !== null && typeof value === "object" && !Array.isArray(value);

// The picture needs an object's real keys, so `keys` is applied here. A dialogue needs ids.
function prepared(object, index, keys) {
  const renames = new Map(Object.entries(keys ?? {}).map(([from, to]) => [from.toLowerCase(), to]));
  const renamed = Object.entries(object).map(([key, value]) => [
    renames.get(key.toLowerCase()) ?? key,
    value,
  ]);
  return { id: index, ...Object.fromEntries(renamed) };
}

function read(text) {
  const given = JSON.parse(text);
  const { objects, target, distractors, keys, ...fields } = Array.isArray(given)
    ? { objects: given }
    : { ...given };
  const listed = objects ?? (isObject(target) && [target].concat(distractors ?? []));
  if (!Array.isArray(listed) || !listed.every(isObject)) {
    throw new Error(
      "A scene is a list of objects, or a request with `objects` or with `target` and `distractors`.",
    );
  }
  if (listed.length > MOST_OBJECTS) {
    throw new Error(`The playground draws ${MOST_OBJECTS} objects at most; this scene has ${listed.length}.`);
  }
  const scene = { objects: listed.map((object, index) => prepared(object, index, keys)) };
  const ids = scene.objects.map((object) => object.id);
  const wrong = ids.findIndex(
    (id, n) => ids.indexOf(id) < n || !(typeof id === "string" || Number.isSafeInteger(id)),
  );
  if (wrong >= 0) {
    throw new Error(
      `Each object needs an id of its own, a string or an integer; got ${JSON.stringify(ids[wrong])}.`,
    );
  }
  for (const name of SCENE_FIELDS) if (name in fields) scene[name] = fields[name];
  scene.target = isObject(target) ? ids[0] : target;
  return { scene, unused: Object.keys(fields).filter((name) => !SCENE_FIELDS.includes(name)) };
}

function apply() {
  try {
    const { scene, unused } = read(byId("json").value);
    draft = false;
    const edited = scene.objects.some(({ id }) => state.objects.some((object) => object.id === id));
    load(scene, edited ? state.preset : "own");
    notify("json-notices", {
      warnings: unused.length ? [`The playground left out: ${unused.join(", ")}.`] : [],
    });
  } catch (error) {
    const cause = error instanceof SyntaxError ? `This is not JSON: ${error.message}` : error.message;
    notify("json-notices", { errors: [cause] });
  }
}

function write() {
  if (draft)
    return notify("json-notices", {
      warnings: ["The scene has changed since you typed this. Apply replaces it."],
    });
  byId("json").value = literal({ objects: state.objects, ...state.options });
  notify("json-notices");
}

export function startSource() {
  byId("json").addEventListener("input", () => (draft = byId("json").value.trim() !== ""));
  byId("apply").addEventListener("click", apply);
  watch(["objects"], write);
}
