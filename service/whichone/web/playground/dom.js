// Strings always go in as text nodes: nothing in the playground parses markup from a scene.

export const byId = (id) => document.getElementById(id);

export const decimal = (probability) =>
  probability < 0.0005 ? "<.001" : probability.toFixed(3).replace(/^0/, "");

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const button = (label, onclick, attributes = {}) =>
  html("button", { type: "button", onclick, ...attributes }, label);

export const hint = (...content) => html("p", { class: "hint" }, content);

export const waiting = (label) => html("p", { class: "waiting", role: "status" }, label);

// `reveal` scrolls a new error into view, for one that the user's last action caused.
export function notify(place, { errors = [], warnings = [], reveal = false } = {}) {
  const holder = typeof place === "string" ? byId(place) : place;
  const notices = [
    ...[...new Set(errors)].map((text) => html("p", { class: "problem" }, text)),
    ...[...new Set(warnings)].map((text) => html("p", { class: "warning" }, text)),
  ];
  // A screen reader would read an unchanged notice out again.
  if (holder.textContent !== notices.map((each) => each.textContent).join("")) {
    holder.replaceChildren(...notices);
  }
  if (reveal && errors.length) holder.scrollIntoView({ block: "nearest" });
}

// Browsers keep the clipboard from pages on plain HTTP, other than localhost.
export const copyText = async (text) =>
  (await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  )) ?? false;
