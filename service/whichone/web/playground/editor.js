// The chosen object's attributes, as a form.

import { byId, html, notify } from "./dom.js";
import { drawnTypes } from "./drawing.js";
import { addCopy, change, chosen, relationsOf, removeChosen, withRelations } from "./scene.js";
import { watch } from "./state.js";

const SET_ELSEWHERE = ["id", "position", "box", "relations"];
const IDEAS = {
  colour: [
    "red",
    "orange",
    "yellow",
    "green",
    "blue",
    "light blue",
    "purple",
    "pink",
    "brown",
    "grey",
    "black",
    "white",
  ],
  size: ["tiny", "small", "large", "huge"],
  pattern: ["striped", "spotted", "checked"],
  material: ["wood", "iron", "brass", "gold", "glass", "stone"],
  state: ["rusty", "empty", "unlit", "broken", "wet"],
  open: ["true", "false"],
};

let typing = false;

// true, null, 3 and ["wet", "old"] mean what they do in JSON; anything else is a string.
function valueOf(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

const textOf = (value) =>
  typeof value === "string" && valueOf(value) === value ? value : JSON.stringify(value);

function without(object, key) {
  return Object.fromEntries(Object.entries(object).filter(([each]) => each !== key));
}

function type(key, text) {
  typing = true;
  change(text ? { ...chosen(), [key]: valueOf(text) } : without(chosen(), key));
  typing = false;
}

function row(label, control, reduced) {
  const drop = () => {
    change(reduced());
    byId("new-attribute").elements.key.focus();
  };
  const button = html(
    "button",
    { type: "button", class: "quiet", "aria-label": `Remove ${label.textContent}`, onclick: drop },
    "×",
  );
  return html("div", { class: "attribute" }, label, control, button);
}

function attributeRow([key, value], n) {
  const input = html("input", {
    id: `attribute-${n}`,
    value: textOf(value),
    list: (key === "type" || Object.hasOwn(IDEAS, key)) && `${key}-ideas`,
    autocomplete: "off",
    autocapitalize: "none",
    oninput: () => type(key, input.value.trim()),
  });
  return row(html("label", { for: input.id }, key), input, () => without(chosen(), key));
}

function relationRow(relation) {
  const others = () =>
    withRelations(
      chosen(),
      relationsOf(chosen()).filter((each) => each !== relation),
    );
  return row(
    html("span", {}, String(relation?.relation)),
    html("span", {}, String(relation?.object)),
    others,
  );
}

function drawForm() {
  if (typing) return;
  const object = chosen();
  const stated = Object.entries(object ?? {}).filter(([key]) => !SET_ELSEWHERE.includes(key));
  byId("attributes").replaceChildren(
    ...stated.map(attributeRow),
    ...relationsOf(object ?? {}).map(relationRow),
  );
  byId("add").textContent = object ? "Add a copy" : "Add an object";
  byId("remove").disabled = byId("new-attribute").hidden = !object;
  notify("edit-notices");
}

function addAttribute(event) {
  event.preventDefault();
  const { key, value } = event.target.elements;
  const name = key.value.trim();
  if (SET_ELSEWHERE.includes(name.toLowerCase())) {
    return notify("edit-notices", { errors: [`Set “${name}” in the scene's JSON, below.`] });
  }
  if (!name) return;
  change({ ...chosen(), [name]: valueOf(value.value.trim()) });
  event.target.reset();
  key.focus();
}

export function startEditor() {
  const lists = { ...IDEAS, type: drawnTypes(), key: Object.keys(IDEAS) };
  for (const [name, values] of Object.entries(lists)) {
    byId("ideas").append(
      html(
        "datalist",
        { id: `${name}-ideas` },
        values.map((value) => html("option", { value })),
      ),
    );
  }
  const { key, value } = byId("new-attribute").elements;
  key.addEventListener("input", () => value.setAttribute("list", `${key.value.trim()}-ideas`));
  byId("new-attribute").addEventListener("submit", addAttribute);
  byId("add").addEventListener("click", addCopy);
  byId("remove").addEventListener("click", removeChosen);
  watch(["objects", "target"], drawForm);
}
