// Questions about an object as the service read it.

const isOneOf =
  (...kinds) =>
  (object) =>
    kinds.some((kind) => object.kinds.includes(kind));

// What a room is made of. It lies behind all else, and is not dragged.
export const isGround = isOneOf("floor", "ground", "wall", "ceiling");
export const isCeiling = isOneOf("ceiling");
export const isTable = isOneOf("table", "desk");
export const isBed = isOneOf("bed");

export const hasBox = (object) => Boolean(object.position && object.extent?.some(Boolean));

export const supportsOf = (object) =>
  object.relations.filter(({ concept }) => ["on", "in"].includes(concept)).map((each) => each.object);
