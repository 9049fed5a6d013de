// The service, with its errors as exceptions and its key asked for when it wants one.

import { byId } from "./dom.js";

export const SERVICE = new URL("..", import.meta.url);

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

function send(path, request, signal) {
  return fetch(new URL(`v1/${path}`, SERVICE), {
    method: request ? "POST" : "GET",
    body: JSON.stringify(request),
    headers: { "Content-Type": "application/json", ...(usesKey() && { Authorization: `Bearer ${key}` }) },
    signal,
  }).catch(() => {
    throw new Error("The service does not answer. Is `whichone serve` still running?");
  });
}

export async function call(path, request, signal) {
  const keySent = key;
  const response = await send(path, request, signal);
  if (response.status === 401 && (key !== keySent || (await askForKey()))) return call(path, request, signal);
  const reply = await response.json().catch(() => null);
  if (response.ok && reply) return reply;
  throw new Error(reply?.detail ?? `The server answered ${response.status}, and not as whichone does.`);
}

// Makes a function that runs `ask` and hands on its outcome, unless it has been called again since.
export function latest(ask, show, fail) {
  let running = null;
  return async () => {
    running?.abort();
    const { signal } = (running = new AbortController());
    try {
      const reply = await ask(signal);
      if (!signal.aborted) show(reply);
    } catch (error) {
      if (!signal.aborted) fail(error);
    }
  };
}
