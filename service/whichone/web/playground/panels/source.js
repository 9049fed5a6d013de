// The scene as JSON, to read, change or paste over.

import { goToTab } from "../address.js";
import { latest } from "../api.js";
import { byId, notify, waiting } from "../dom.js";
import { NEW_SUBJECT, replaceScene } from "../edits.js";
import { literal } from "../notation.js";
import { state, update, watch } from "../state.js";
import { text } from "../texts.js";
import { OWN } from "../workspaces.js";
import { imported } from "./importing.js";

let applied = null; // the scene that the text in the field stands for, though it may be written otherwise

// Whether most of the old scene's objects are still there. An index is no sign of that.
function resembles(scene, old) {
  const ids = new Set(scene.objects.map(({ id }) => id));
  const kept = old.objects.filter(({ id }, index) => id !== index && ids.has(id));
  return kept.length > old.objects.length / 2;
}

function adopt({ scene, target, settings, warnings }, typed) {
  const isEdit = resembles(scene, state.scene);
  update({ draft: null });
  if (!isEdit) goToTab(OWN);
  // A photograph stays under its own boxes, and under those that it was waiting for.
  const isPhotos =
    isEdit || !state.scene.objects.length || scene.objects.length === state.scene.objects.length;
  const photo = isPhotos && scene.objects.some((object) => object.box) ? state.photo : null;
  applied = scene;
  replaceScene({ scene, target, view: isEdit ? state.view : undefined, photo });
  update({ ...settings, ...(!isEdit && NEW_SUBJECT), draft: null });
  byId("json").value = typed;
  notify("json-notices", { warnings });
  if (!isEdit) byId("tabs").scrollIntoView({ block: "nearest" });
}

const apply = latest({
  ask: async (signal, typed) => [await imported(typed, signal), typed],
  show: ([result, typed]) => adopt(result, typed),
  fail: (error) => notify("json-notices", { errors: [error.message], reveal: true }),
  wait: () => byId("json-notices").replaceChildren(waiting(text().waiting)),
});

function write() {
  if (state.scene === applied && state.draft === null) return;
  applied = null;
  byId("json").value = state.draft ?? literal(state.scene);
  notify("json-notices", { warnings: state.draft === null ? [] : [text().notApplied] });
  if (state.draft !== null) byId("source").open = true;
}

export function startSource() {
  const field = byId("json");
  field.addEventListener("input", () => update({ draft: field.value.trim() ? field.value : null }));
  byId("apply").addEventListener("click", () => apply(field.value));
  byId("paste").addEventListener("click", () => {
    byId("source").open = true;
    field.select();
    field.scrollIntoView({ block: "center" });
  });
  watch(["scene", "tab"], write);
}
