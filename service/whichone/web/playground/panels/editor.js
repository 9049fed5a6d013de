// The chosen object's attributes as a form, and what the service made of them.

import { button, byId, html, notify } from "../dom.js";
import { chosen, edit, withObject } from "../edits.js";
import { addCopy, removeObject } from "../picture/copies.js";
import { drawnTypes } from "../picture/drawing.js";
import { relationsOf, withRelations } from "../picture/moves.js";
import { figureOf } from "../picture/stage.js";
import { isRead, readObject } from "../reading.js";
import { omit, state, watch } from "../state.js";
import { text } from "../texts.js";

const SET_ELSEWHERE = ["id", "relations"];
const IDEAS = {
  colour: ["red", "orange", "yellow", "green", "blue", "lilac", "pink", "brown", "grey", "black", "white"],
  size: ["tiny", "small", "large", "huge"],
  pattern: ["striped", "spotted", "checked"],
  material: ["wood", "iron", "brass", "gold", "glass", "stone"],
  state: ["rusty", "empty", "unlit", "broken", "wet"],
  open: ["true", "false"],
};

let typing = false;

// true, null, 3 and ["wet", "old"] mean what they do in JSON; anything else is a string.
function valueOf(typed) {
  try {
    return JSON.parse(typed);
  } catch {
    return typed;
  }
}

const textOf = (value) =>
  typeof value === "string" && valueOf(value) === value ? value : JSON.stringify(value);

const change = (object, run) => edit({ scene: withObject(state.scene, object) }, { cause: "edit", run });

function type(key, typed) {
  typing = true;
  change(typed ? { ...chosen(), [key]: valueOf(typed) } : omit(chosen(), [key]), `${state.target} ${key}`);
  typing = false;
}

function row(label, control, reduced) {
  const drop = () => {
    change(reduced());
    byId("new-attribute").elements.key.focus();
  };
  const remove = button("×", drop, {
    class: "quiet",
    "aria-label": text().removeAttribute(label.textContent),
  });
  return html("div", { class: "attribute" }, label, control, remove);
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
  return row(html("label", { for: input.id }, key), input, () => omit(chosen(), [key]));
}

function relationRow(relation) {
  const others = () =>
    withRelations(
      chosen(),
      relationsOf(chosen()).filter((each) => each !== relation),
    );
  return row(html("span", {}, relation.relation), html("span", {}, String(relation.object)), others);
}

function drawForm() {
  if (typing) return;
  const object = chosen();
  const stated = Object.entries(omit(object ?? {}, SET_ELSEWHERE));
  byId("attributes").replaceChildren(
    ...stated.map(attributeRow),
    ...relationsOf(object ?? {}).map(relationRow),
  );
  byId("chosen-id").textContent = object?.id ?? "";
  byId("add").textContent = object ? text().addCopy : text().addObject;
  byId("remove").disabled = byId("new-attribute").hidden = !object;
}

function showReading() {
  const read = readObject(state.target);
  const related = (relation) => `${relation.text} ${readObject(relation.object).noun}`;
  const facts = read
    ? [read.noun, ...read.properties.map((each) => each.text), ...read.relations.map(related)]
    : [];
  byId("facts").replaceChildren(...facts.map((fact) => html("span", {}, fact)));
  byId("read-as").hidden = !read;
}

function addAttribute(event) {
  event.preventDefault();
  const { key, value } = event.target.elements;
  const name = key.value.trim();
  if (SET_ELSEWHERE.includes(name.toLowerCase())) {
    return notify("edit-notices", { errors: [text().setInJson(name)], reveal: true });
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
  byId("add").addEventListener("click", () => isRead() && edit(addCopy(state, figureOf(state.target))));
  byId("remove").addEventListener("click", () => edit(removeObject(state, state.target)));
  watch(["scene", "tab", "target", "language"], drawForm);
  watch(["reading", "target"], showReading);
}
