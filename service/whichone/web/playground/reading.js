// Asks the service how it reads the scene. The picture is drawn from that answer, and from nothing else.

import { call, latest, Outage } from "./api.js";
import { byId, notify } from "./dom.js";
import { sceneRequest } from "./requests.js";
import { state, update, watch } from "./state.js";
import { text } from "./texts.js";

// Thrown to the panels when the scene is at fault. The fault itself is shown once, beside its cause.
class Unread extends Error {}

let outcome = Promise.resolve();

let wasCutOff = false;

export function sceneIsRead() {
  if (wasCutOff) read();
  return outcome.catch(() => {
    throw new Unread(text().unread);
  });
}

export const noticeOf = (error) => ({ [error instanceof Unread ? "warnings" : "errors"]: [error.message] });

// Whether the reading has the scene's objects, which it has not for a moment after one is added or removed.
export const isRead = () =>
  state.reading?.objects.length === state.scene.objects.length &&
  state.reading.objects.every((object, n) => object.id === state.scene.objects[n].id);

export const readObject = (id) => state.reading?.objects.find((object) => object.id === id);

function report(status, notices) {
  byId("stage").dataset.status = status;
  byId("stage").ariaBusy = status === "waiting";
  notify("edit-notices", state.cause === "edit" ? notices : {});
  notify("stage-notices", state.cause === "edit" ? {} : notices);
}

const read = latest({
  ask(signal) {
    wasCutOff = false;
    return (outcome = call("inspect", sceneRequest(), signal));
  },
  show(reading) {
    report("read", { warnings: reading.warnings });
    update({ reading });
  },
  fail(error) {
    wasCutOff = error instanceof Outage;
    report("unread", { errors: [error.message], reveal: true });
  },
  wait: () => report("waiting", {}),
});

// These name the objects in the table and for screen readers, which get the nouns if it fails.
const label = latest({
  ask: (signal) => sceneIsRead().then(() => call("label", sceneRequest(), signal)),
  show: ({ labels }) =>
    update({ labels: new Map(labels.flatMap(({ ids, text }) => ids.map((id) => [id, text]))) }),
  fail: () => update({ labels: new Map() }),
});

export function startReading() {
  watch(["scene", "tab", "language", "recoveries"], () => {
    byId("stage").ariaBusy = true;
    read();
    label();
  });
}
