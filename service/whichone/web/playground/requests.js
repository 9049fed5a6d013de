// The requests that the page stands for: what it sends, and what it offers to copy.

import { state } from "./state.js";
import { text } from "./texts.js";

export const sceneRequest = (fields) => ({ ...state.scene, ...fields, language: state.language });

export function speakerRequest(model, fields) {
  const parameters = state.parameters[model];
  return sceneRequest({ ...fields, model, ...(parameters && { parameters }) });
}

export const describeRequest = (model, target = state.target) => speakerRequest(model, { target });

export const resolveRequest = (fields) => speakerRequest(state.models[0], fields);

// The user's own, or the tab's example, or else one about the chosen object.
export const template = () =>
  state.templates[state.language] ??
  text().examples[state.tab]?.template ??
  text().templateFor(state.target ?? "");

export const narrateRequest = () => sceneRequest({ template: template() });
