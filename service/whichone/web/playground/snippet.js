// The current request, to copy.

import { SERVICE, usesKey } from "./api.js";
import { byId } from "./dom.js";
import { NOTATIONS } from "./notation.js";
import { describeRequest, resolveRequest } from "./requests.js";
import { state, watch } from "./state.js";

function write() {
  const { operation, notation } = Object.fromEntries(new FormData(byId("code-choices")));
  const request =
    operation === "describe"
      ? describeRequest(state.models[0])
      : resolveRequest(state.turn ?? { text: state.best?.text ?? "" });
  byId("snippet").textContent = NOTATIONS[notation](SERVICE, operation, request, usesKey());
  byId("copied").textContent = "";
}

async function copy() {
  try {
    await navigator.clipboard.writeText(byId("snippet").textContent);
    byId("copied").textContent = "Copied.";
  } catch {
    // Browsers keep the clipboard from pages on plain HTTP, other than localhost.
    getSelection().selectAllChildren(byId("snippet"));
    byId("copied").textContent = "Selected. Copy it with Ctrl+C or ⌘C.";
  }
}

export function startSnippet() {
  byId("code-choices").addEventListener("change", write);
  byId("copy").addEventListener("click", copy);
  watch(["objects", "target", "language", "models", "parameters", "best", "turn"], write);
}
