// Moving, turning and adding the viewer and the agent.

import { withObject } from "../edits.js";
import { FORWARD, RIGHT, UP } from "./camera.js";
import { unusedId } from "./copies.js";
import { coordinates } from "./moves.js";

export function movePose({ scene, reading, layout: { camera } }, pose, pixel) {
  const point = camera.pointAt(pixel, camera.seen(pose.position)[UP]);
  const position = coordinates(point, reading, camera);
  return {
    scene: { ...scene, [pose.party]: { ...scene[pose.party], position } },
    reading: { ...reading, [pose.party]: { ...reading[pose.party], position } },
  };
}

export function turnPose({ scene, reading, layout: { camera } }, party, degrees) {
  const pose = reading[party];
  const seen = camera.seen(pose.facing);
  const angle = Math.atan2(seen[RIGHT], seen[FORWARD]) + (degrees * Math.PI) / 180;
  const turned = camera.unseen([Math.sin(angle), 0, Math.cos(angle)]).map((each) => Number(each.toFixed(4)));
  const facing = turned.slice(0, reading.view === "space" ? 3 : 2);
  if (pose.object === null) return { ...scene, [party]: { ...scene[party], facing } };
  return withObject(scene, { ...scene.objects.find(({ id }) => id === pose.object), facing });
}

// At the near edge of the picture, looking in. A robot is an object too, so that it can be spoken of.
export function addPose({ scene, reading, layout: { camera, size } }, party) {
  const point = camera.pointAt([size.width * (party === "viewer" ? 0.5 : 0.62), size.height - 40], 0);
  const position = coordinates(point, reading, camera);
  const facing = camera.unseen([0, 0, 1]).slice(0, position.length);
  if (party === "viewer") return { ...scene, viewer: { position, facing } };
  const robot = { id: unusedId(scene.objects, "robot"), type: "robot", position, facing };
  return { ...scene, agent: robot.id, objects: [...scene.objects, robot] };
}
