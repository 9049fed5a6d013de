// The service, with its errors as exceptions and its key asked for when it wants one.

import { byId } from "./dom.js";
import { state, update } from "./state.js";
import { text } from "./texts.js";

export const SERVICE = new URL("..", import.meta.url);

const NOTICEABLE = 200; // milliseconds
const PATIENCE = 60_000;
const [SHORTEST_PAUSE, LONGEST_PAUSE] = [500, 5000];
const UNAVAILABLE = [502, 503, 504];

let key = null;
let asking = null;

export const usesKey = () => key !== null;

function askForKey() {
  asking ??= new Promise((settle) => {
    const dialog = byId("key-dialog");
    byId("key-refused").hidden = !usesKey();
    dialog.returnValue = "";
    dialog.onclose = () => {
      const given = dialog.returnValue === "use";
      if (given) key = byId("key").value.trim();
      byId("key").value = "";
      asking = null;
      settle(given);
    };
    dialog.showModal();
  });
  return asking;
}

// The service did not answer. Nothing is wrong with the request, so it is worth sending again.
export class Outage extends Error {}

let recovery = null;
let pause = SHORTEST_PAUSE;

async function probe() {
  let isUp = false;
  while (!isUp) {
    await new Promise((wake) => setTimeout(wake, pause));
    pause = Math.min(2 * pause, LONGEST_PAUSE);
    isUp = (await fetch(new URL("health", SERVICE)).catch(() => null))?.ok;
  }
  recovery = null;
  update({ recoveries: state.recoveries + 1 });
}

// Settles once the service answers again. The panels watch `recoveries`, and then ask anew.
export const recovered = () => (recovery ??= probe());

function outage(message) {
  recovered();
  return new Outage(message);
}

function send(path, request, signal) {
  return fetch(new URL(`v1/${path}`, SERVICE), {
    method: request ? "POST" : "GET",
    body: JSON.stringify(request),
    headers: { "Content-Type": "application/json", ...(usesKey() && { Authorization: `Bearer ${key}` }) },
    signal: AbortSignal.any([AbortSignal.timeout(PATIENCE), ...(signal ? [signal] : [])]),
  }).catch(() => {
    throw signal?.aborted ? signal.reason : outage(text().noAnswer);
  });
}

export async function call(path, request, signal) {
  const keySent = key;
  const response = await send(path, request, signal);
  if (response.status === 401 && (key !== keySent || (await askForKey()))) return call(path, request, signal);
  const reply = await response.json().catch(() => null);
  if (response.ok && reply) return reply;
  const message = reply?.detail ?? text().oddAnswer(response.status);
  throw UNAVAILABLE.includes(response.status) ? outage(message) : new Error(message);
}

// Makes a function that runs `ask` and hands on its outcome, unless it has been called again since.
// `wait` is called once an outcome is noticeably late, however often the question has changed meanwhile.
export function latest({ ask, show, fail, wait = () => {} }) {
  let running = null;
  let timer = null;
  return async (...given) => {
    running?.abort();
    const { signal } = (running = new AbortController());
    timer ??= setTimeout(wait, NOTICEABLE);
    const settle = await ask(signal, ...given).then(
      (reply) => () => show(reply),
      (error) => () => fail(error),
    );
    if (signal.aborted) return;
    clearTimeout(timer);
    timer = null;
    settle();
  };
}
