// The page's own words, in the chosen language.

import { state, watch } from "./state.js";
import en from "./texts/en.js";
import nl from "./texts/nl.js";

const TEXTS = { en, nl };
const ATTRIBUTES = { label: "aria-label", placeholder: "placeholder", title: "title" };

export const LANGUAGES = Object.keys(TEXTS);

export const textIn = (language) => TEXTS[language];

export const text = () => textIn(state.language);

// In index.html, `data-text` names an element's text, and `data-label` and the like its attributes.
function translatePage() {
  document.documentElement.lang = state.language;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = text()[element.dataset.text];
  }
  for (const [name, attribute] of Object.entries(ATTRIBUTES)) {
    for (const element of document.querySelectorAll(`[data-${name}]`)) {
      element.setAttribute(attribute, text()[element.dataset[name]]);
    }
  }
}

export function startTexts() {
  translatePage();
  watch(["language"], translatePage);
}
