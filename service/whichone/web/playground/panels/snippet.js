// The current request, to copy.

import { SERVICE, usesKey } from "../api.js";
import { byId, copyText } from "../dom.js";
import { NOTATIONS } from "../notation.js";
import { describeRequest, narrateRequest, resolveRequest, sceneRequest } from "../requests.js";
import { state, watch } from "../state.js";
import { text } from "../texts.js";

const REQUESTS = {
  describe: () => describeRequest(state.models[0]),
  resolve: () => state.heard ?? resolveRequest({ text: state.best?.text ?? "" }),
  narrate: narrateRequest,
  inspect: sceneRequest,
};

function write() {
  const { operation, notation } = Object.fromEntries(new FormData(byId("code-choices")));
  byId("snippet").textContent = NOTATIONS[notation](SERVICE, operation, REQUESTS[operation](), usesKey());
  byId("copied").textContent = "";
}

async function copy() {
  const copied = await copyText(byId("snippet").textContent);
  if (!copied) getSelection().selectAllChildren(byId("snippet"));
  byId("copied").textContent = copied ? text().copied : text().selected;
}

export function startSnippet() {
  byId("code-choices").addEventListener("change", write);
  byId("copy").addEventListener("click", copy);
  watch(["scene", "target", "language", "models", "parameters", "best", "heard", "templates"], write);
}
