// The tab of records: a row for each object, under each column's kind as the service inferred it.

import { beliefs } from "../beliefs.js";
import { byId, html } from "../dom.js";
import { edit } from "../edits.js";
import { omit, state, update, watch } from "../state.js";
import { text } from "../texts.js";
import { RECORDS } from "../workspaces.js";

// A dotted key may be the record's own, or lead into the records nested in it.
function valueAt(record, key) {
  if (Array.isArray(record)) return record.map((each) => valueAt(each, key));
  if (record === null || typeof record !== "object") return undefined;
  if (Object.hasOwn(record, key)) return record[key];
  const outer = Object.keys(record).find((each) => key.startsWith(`${each}.`));
  return outer && valueAt(record[outer], key.slice(outer.length + 1));
}

function written(value) {
  if (Array.isArray(value)) return value.map(written).join(", ");
  if (value === null || value === undefined) return "";
  return typeof value === "object" ? (value[state.language] ?? JSON.stringify(value)) : String(value);
}

const heading = ([key, { kind }]) => html("th", { scope: "col" }, key, html("small", {}, text().kinds[kind]));

function rowOf(object, fields) {
  const choose = () => update({ target: object.id });
  const cells = fields.map(([key]) => written(valueAt(object, key)));
  const radio = html("input", { type: "radio", name: "record" });
  return html(
    "tr",
    { onclick: choose, onchange: choose },
    html("th", { scope: "row" }, html("label", {}, radio, html("span"), html("span", { class: "mark" }))),
    cells.map((cell) => html("td", { title: cell }, cell)),
  );
}

// Apart from drawing, so that the chosen row keeps the focus.
function markRows() {
  const marks = beliefs();
  for (const [n, row] of byId("records").querySelectorAll("tbody tr").entries()) {
    const { id } = state.scene.objects[n] ?? {};
    const [radio, label, mark] = row.querySelector("label").children;
    radio.checked = id === state.target;
    label.textContent = state.labels.get(id) ?? id;
    mark.textContent = marks.get(id)?.label ?? "";
    row.classList.toggle("referent", Boolean(marks.get(id)?.referent));
  }
}

function draw() {
  const { tab, reading, scene } = state;
  const fields = Object.entries(reading?.fields ?? {});
  const table = () =>
    html(
      "table",
      {},
      html("thead", {}, html("tr", {}, html("th", { scope: "col" }, text().phrase), fields.map(heading))),
      html(
        "tbody",
        {},
        scene.objects.map((object) => rowOf(object, fields)),
      ),
    );
  byId("records").replaceChildren(...(tab === RECORDS && reading ? [table()] : []));
  markRows();
}

function showNoun() {
  if (document.activeElement !== byId("noun")) byId("noun").value = state.scene.noun ?? "";
}

function setNoun({ target: field }) {
  const noun = field.value.trim();
  edit({ scene: noun ? { ...state.scene, noun } : omit(state.scene, ["noun"]) }, { run: "noun" });
}

export function startTable() {
  byId("noun").addEventListener("input", setNoun);
  byId("records-tools").addEventListener("submit", (event) => event.preventDefault());
  watch(["reading", "tab"], draw);
  watch(["target", "labels", "belief"], markRows);
  watch(["scene", "tab"], showNoun);
}
