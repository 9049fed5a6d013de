// Where in the scene a click on the picture points.

import { state } from "../state.js";
import { UP } from "./camera.js";
import { clamp } from "./geometry.js";
import { coordinates } from "./moves.js";
import { isGround } from "./objects.js";
import { handleOf } from "./pins.js";
import { figureAt } from "./stage.js";

const NEAR = 14; // pixels by which a click may miss
const INSET = 0.1; // of a box's side: its very edge may be its neighbour's too

// What is drawn at its true size, so that a click on it is about a spot and not about the whole.
const hasSpots = (figure) => Boolean(figure.solid);

function gapTo(figure, [x, y]) {
  const rect = handleOf(figure);
  return Math.hypot(x - clamp(x, rect.x, rect.x + rect.width), y - clamp(y, rect.y, rect.y + rect.height));
}

// A small thing that the click only just misses goes before the table or the floor that it hits.
function nearest(figures, pixel) {
  const near = figures.filter((each) => each.corners && !isGround(each.object) && gapTo(each, pixel) <= NEAR);
  return near.sort((one, other) => gapTo(one, pixel) - gapTo(other, pixel))[0];
}

function spotOn({ corners }, pixel, camera) {
  return camera.pointAt(pixel, corners[4][UP]).map((at, axis) => {
    const sides = corners.map((corner) => corner[axis]);
    const [low, high] = [Math.min(...sides), Math.max(...sides)];
    const inset = axis === UP && camera.depth ? 0 : INSET * (high - low);
    return clamp(at, low + inset, high - inset);
  });
}

function seenPoint(pixel, element) {
  const { camera, figures } = state.layout;
  const hit = figureAt(element);
  const isWhole = hit?.corners && (!hasSpots(hit) || element.closest(".pin"));
  const small = figures.filter((each) => each.pin || !hasSpots(each));
  const whole = isWhole ? hit : nearest(small, pixel);
  if (whole) return camera.seen(whole.object.position);
  const large = hit?.corners ? hit : nearest(figures, pixel);
  if (large) return spotOn(large, pixel, camera);
  // Beside all things, at the level of most.
  const levels = figures.flatMap(({ corners }) => (corners ? corners[0][UP] : [])).sort((a, b) => a - b);
  return camera.pointAt(pixel, levels[levels.length >> 1] ?? 0);
}

export const pointedAt = (pixel, element) =>
  coordinates(seenPoint(pixel, element), state.reading, state.layout.camera);
