// The requests that the page stands for: what it sends, and what it offers to copy.

import { state } from "./state.js";

function speakerRequest(model, fields) {
  const { objects, options, language } = state;
  const parameters = state.parameters[model];
  return { objects, ...options, ...fields, language, model, ...(parameters && { parameters }) };
}

export const describeRequest = (model) => speakerRequest(model, { target: state.target });

export const resolveRequest = (turn) => speakerRequest(state.models[0], turn);

export const labelRequest = () => ({ objects: state.objects, ...state.options, language: state.language });
