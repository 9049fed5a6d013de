// With `whichone serve` running: npm install && npm start
import createClient from "openapi-fetch";
import type { paths } from "./whichone.js";

const client = createClient<paths>({ baseUrl: process.env.WHICHONE_URL ?? "http://127.0.0.1:8000" });
const objects = [
  { id: "a", type: "cap", size: "large" },
  { id: "b", type: "cap", size: "small" },
];

const described = await client.POST("/v1/describe", { body: { objects, target: "b" } });
if (described.error) throw new Error(described.error.detail);
console.log(described.data.descriptions[0].text);

const asked = await client.POST("/v1/resolve", { body: { objects, text: "the cap" } });
if (asked.error) throw new Error(asked.error.detail);
console.log(asked.data.question?.text);

const { dialogue } = asked.data;
const answered = await client.POST("/v1/resolve", { body: { objects, text: "the large one", dialogue } });
if (answered.error) throw new Error(answered.error.detail);
console.log(answered.data.outcome, ...answered.data.referents);
