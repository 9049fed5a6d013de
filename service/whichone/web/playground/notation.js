// A request written out as JSON, a shell command or a Python program.

const PYTHON = new Map([
  [true, "True"],
  [false, "False"],
  [null, "None"],
]);

// Characters that JSON leaves as they are, but that a terminal or an editor would act on or hide.
const UNSEEN = /[\u007f-\u009f\u200b-\u200f\u2028-\u202e\u2066-\u2069\ufeff]/g;

const escaped = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;

// A line for each field and for each of the scene's objects. JSON's strings are Python's too.
export function literal(value, constants = new Map(), depth = 0) {
  if (value === null || typeof value !== "object") {
    return constants.get(value) ?? JSON.stringify(value).replace(UNSEEN, escaped);
  }
  const list = Array.isArray(value);
  const inner = (each) => literal(each, constants, depth + 1);
  const items = list
    ? value.map(inner)
    : Object.entries(value).map(([key, each]) => `${inner(key)}: ${inner(each)}`);
  const [open, close] = list ? "[]" : "{}";
  if (depth > (list && typeof value[0] === "object" ? 1 : 0)) return open + items.join(", ") + close;
  const indent = "  ".repeat(depth);
  return `${open}\n${items.map((item) => `${indent}  ${item}`).join(",\n")}\n${indent}${close}`;
}

const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

// Neither holds the key itself, since snippets get shared.
export const NOTATIONS = {
  curl: (service, operation, request, withKey) =>
    [
      `curl ${quoted(`${service}v1/${operation}`)}`,
      "-H 'Content-Type: application/json'",
      ...(withKey ? ['-H "Authorization: Bearer $WHICHONE_API_KEY"'] : []),
      `-d ${quoted(literal(request))}`,
    ].join(" \\\n  "),

  python: (service, operation, request, withKey) =>
    [
      ...(withKey ? ["import os", ""] : []),
      "import whichone",
      "",
      `request = ${literal(request, PYTHON)}`,
      `client = whichone.Client(${literal(String(service))}${withKey ? ', api_key=os.environ["WHICHONE_API_KEY"]' : ""})`,
      `print(client.${operation}(**request).model_dump_json(indent=2))`,
    ].join("\n"),
};
