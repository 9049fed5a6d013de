// Files that are dropped on the page or opened: a scene or a detector's output, and a photograph.
// The photograph stays in the browser.

import { latest } from "../api.js";
import { byId, html, notify, waiting } from "../dom.js";
import { NEW_SUBJECT } from "../edits.js";
import { state, update, watch } from "../state.js";
import { text } from "../texts.js";
import { OWN, workspaceOf } from "../workspaces.js";
import { adopt, fitsPhoto, imported, tabFor } from "./importing.js";

const LONGEST_SIDE = 1280; // of the copy that is kept, so that it fits the browser's storage
const SLACK = 0.02; // of the photograph: detectors overshoot its edges a little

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

let annotations = null; // the last file with several images, which a later photograph may choose from

async function sceneIn(typed, photo, signal) {
  const first = await imported(typed, signal);
  const image = imageFor(photo, first.images);
  annotations = first.images.length > 1 ? typed : null;
  if (image) return imported(typed, signal, image);
  if (annotations) first.warnings.push(text().firstImage(first.images[0], first.images.length));
  return first;
}

// A photograph goes under the boxes that are there, edits and all, unless it names another of their file's scenes.
async function withPhoto(photo, signal) {
  const { scene, target, photo: earlier } = workspaceOf(OWN);
  const image = annotations && imageFor(photo, (await imported(annotations, signal)).images);
  if (image) return imported(annotations, signal, image);
  if (fitsPhoto(scene)) return { scene, target, warnings: earlier ? [text().earlierBoxes] : [] };
  return { scene: { objects: [] }, warnings: [text().needsDetections] };
}

async function read(signal, files) {
  const picture = files.find((file) => file.type.startsWith("image/"));
  const data = files.find((file) => !file.type.startsWith("image/"));
  const photo = picture ? await photoIn(picture) : workspaceOf(OWN).photo;
  const typed = await data?.text();
  const found = await (data ? sceneIn(typed, photo, signal) : withPhoto(photo, signal));
  const unused = files.filter((file) => file !== picture && file !== data).map((file) => file.name);
  if (unused.length) found.warnings.push(text().leftOut(unused.join(", ")));
  return { ...found, photo, tab: picture ? OWN : tabFor(found.scene, typed) };
}

const open = latest({
  ask: read,
  show(found) {
    notify("file-notices", { warnings: adopt(found) });
    update(NEW_SUBJECT);
  },
  fail: (error) => notify("file-notices", { errors: [error.message], reveal: true }),
  wait: () => byId("file-notices").replaceChildren(waiting(text().waiting)),
});

function warnOfBoxesOutside() {
  const { photo, scene } = state;
  const isOutside = ({ box }) => {
    const [x, y, width, height] = Array.isArray(box) ? box : [];
    const slack = SLACK * Math.max(photo.width, photo.height);
    return Math.min(x, y, photo.width - x - width, photo.height - y - height) < -slack;
  };
  const count = photo ? scene.objects.filter(isOutside).length : 0;
  notify("photo-notices", { warnings: count ? [text().outside(count, photo.width, photo.height)] : [] });
}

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
  watch(["scene", "tab"], () => notify("file-notices"));
  watch(["scene", "photo", "language"], warnOfBoxesOutside);
}
