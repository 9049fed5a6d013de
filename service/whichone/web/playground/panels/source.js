// The scene as JSON, to read, change or paste over.

import { latest } from "../api.js";
import { byId, notify, waiting } from "../dom.js";
import { NEW_SUBJECT } from "../edits.js";
import { literal } from "../notation.js";
import { state, update, watch } from "../state.js";
import { text } from "../texts.js";
import { workspaceOf } from "../workspaces.js";
import { adopt, imported, tabFor } from "./importing.js";

let applied = null; // the scene that the text in the field stands for, though it may be written otherwise

// Whether most of the old scene's objects are still there. An index is no sign of that.
function resembles(scene, old) {
  const ids = new Set(scene.objects.map(({ id }) => id));
  const kept = old.objects.filter(({ id }, index) => id !== index && ids.has(id));
  return kept.length > old.objects.length / 2;
}

function applyScene(found, typed) {
  const isEdit = resembles(found.scene, state.scene);
  const tab = isEdit ? state.tab : tabFor(found.scene, typed);
  update({ draft: null });
  const warnings = adopt({ ...found, tab, photo: workspaceOf(tab).photo, view: isEdit ? state.view : undefined });
  applied = state.scene;
  update({ ...(!isEdit && NEW_SUBJECT), draft: null });
  byId("json").value = typed;
  notify("json-notices", { warnings });
  if (!isEdit) byId("tabs").scrollIntoView({ block: "nearest" });
}

const apply = latest({
  ask: async (signal, typed) => [await imported(typed, signal), typed],
  show: ([result, typed]) => applyScene(result, typed),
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
  const paste = () => {
    byId("source").open = true;
    field.select();
    field.scrollIntoView({ block: "center" });
  };
  for (const id of ["paste", "paste-records"]) byId(id).addEventListener("click", paste);
  watch(["scene", "tab"], write);
}
