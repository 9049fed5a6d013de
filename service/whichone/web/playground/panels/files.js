// Files that are dropped on the page or opened: a scene or a detector's output, and a photograph.
// The photograph stays in the browser.

import { goToTab } from "../address.js";
import { latest } from "../api.js";
import { byId, html, notify, waiting } from "../dom.js";
import { NEW_SUBJECT, replaceScene } from "../edits.js";
import { state, update, watch } from "../state.js";
import { text } from "../texts.js";
import { OWN } from "../workspaces.js";
import { imported } from "./importing.js";

const LONGEST_SIDE = 1280; // of the copy that is kept, so that it fits the browser's storage

// Its size stays the original's, which is what the boxes are measured in.
async function photoIn(file) {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(text().notAPhoto(file.name));
  });
  const { width, height } = bitmap;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const canvas = html("canvas", { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  canvas.getContext("2d").drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return { url: canvas.toDataURL("image/webp", 0.85), width, height, name: file.name };
}

// A file about many images names each by its file's name, or by the number in that.
function imageFor(photo, images) {
  const stem = photo?.name.replace(/\.\w+$/, "");
  return images.find((image) => [photo?.name, stem, stem?.match(/([1-9]\d*)$/)?.[1]].includes(image));
}

let lastJson = null; // The photograph may come after its detections.

async function read(signal, files) {
  const picture = files.find((file) => file.type.startsWith("image/"));
  const data = files.find((file) => !file.type.startsWith("image/"));
  const awaited = state.tab === OWN && !state.scene.objects.length ? state.photo : null;
  const photo = picture ? await photoIn(picture) : awaited;
  const json = data ? await data.text() : state.tab === OWN && !state.photo ? lastJson : null;
  if (json === null) return { photo, scene: { objects: [] }, warnings: [text().needsDetections] };
  let result = await imported(json, signal);
  const image = imageFor(photo, result.images);
  if (image) result = await imported(json, signal, image);
  else if (result.images.length > 1)
    result.warnings.push(text().firstImage(result.images[0], result.images.length));
  return { ...result, photo, json };
}

const open = latest({
  ask: read,
  show({ scene, target, photo, json = null, settings = {}, warnings }) {
    goToTab(OWN);
    replaceScene({ scene, target, photo });
    update({ ...settings, ...NEW_SUBJECT });
    lastJson = json;
    notify("file-notices", { warnings });
  },
  fail: (error) => notify("file-notices", { errors: [error.message], reveal: true }),
  wait: () => byId("file-notices").replaceChildren(waiting(text().waiting)),
});

function drag(event) {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  byId("stage").classList.toggle("receiving", event.type === "dragover");
  if (event.type === "drop") open([...event.dataTransfer.files]);
}

export function startFiles() {
  for (const type of ["dragover", "dragleave", "drop"]) addEventListener(type, drag);
  for (const id of ["open", "open-first"]) byId(id).addEventListener("click", () => byId("files").click());
  byId("files").addEventListener("change", ({ target: input }) => {
    if (input.files.length) open([...input.files]);
    input.value = "";
  });
  watch(["scene", "tab"], () => {
    lastJson = null;
    notify("file-notices");
  });
}
