// What the listener last had in mind, as marks for the picture and the table.

import { state } from "./state.js";
import { text } from "./texts.js";

const LEAST_SHOWN = 0.03;

// For each object that the listener has in mind: its role in a command, a tick, or its probability.
export function beliefs() {
  const { belief } = state;
  const marks = new Map();
  if (!belief) return marks;
  const roles = belief.steps.flatMap((step) => Object.entries(step.roles));
  for (const [role, { outcome, referents, candidates }] of roles.length > 1 ? roles : [[null, belief]]) {
    if (outcome === "no_referent") continue;
    for (const { id, probability } of candidates) {
      if (probability >= LEAST_SHOWN) marks.set(id, { label: `${Math.round(100 * probability)}%` });
    }
    for (const id of referents) {
      const share = (referents.length === 1 && marks.get(id)?.label) || "✓";
      marks.set(id, {
        label: role && outcome === "resolved" ? (text().roles[role] ?? role) : share,
        referent: true,
      });
    }
  }
  return marks;
}
