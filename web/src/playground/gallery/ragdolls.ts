// Three figures at the top of a flight of stairs.

import { body, floor, joint, range, table } from "./toml";

const [STAIRS, RISE, TREAD] = [9, 0.2, 0.28];
/** Dry friction, in N·m. Without it a limb that hangs free would swing for ever. */
const BRAKE = { max_force: 0.5 };

function figure(who: string, z: number, push: number): string[] {
  const at = (height: number, side: number): number[] => [0, STAIRS * RISE + height, z + side];
  const limb = (part: string, top: number, bottom: number, side: number, radius: number): string => {
    const [shape, middle] = [{ type: "capsule", radius, length: top - bottom - 2 * radius }, (top + bottom) / 2];
    return body({
      name: `${who} ${part}`,
      shape,
      material: "cloth",
      position: at(middle, side),
      velocity: [push * middle, 0, 0],
      spin: [0, 0, -push],
    });
  };
  const bodies = (...parts: string[]): string[] => parts.map((part) => `${who} ${part}`);
  const socket = (parts: string[], anchor: number[], cone: number): string =>
    joint({ type: "ball", bodies: bodies(...parts), anchor, axis: [0, 1, 0], cone, limits: [-0.5, 0.5], motor: BRAKE });
  const hinge = (parts: string[], anchor: number[], limits: number[]): string =>
    joint({ type: "hinge", bodies: bodies(...parts), anchor, axis: [0, 0, 1], limits, motor: BRAKE });
  const sides = Object.entries({ left: -1, right: 1 }).flatMap(([side, sign]) => {
    const [arm, forearm, thigh, shin] = ["arm", "forearm", "thigh", "shin"].map((part) => `${side} ${part}`);
    return [
      limb(arm, 1.47, 1.14, 0.21 * sign, 0.05),
      limb(forearm, 1.16, 0.82, 0.21 * sign, 0.04),
      limb(thigh, 0.95, 0.48, 0.1 * sign, 0.08),
      limb(shin, 0.52, 0, 0.1 * sign, 0.06),
      socket(["trunk", arm], at(1.43, 0.21 * sign), 2),
      hinge([arm, forearm], at(1.15, 0.21 * sign), [0, 2.4]),
      socket(["trunk", thigh], at(0.9, 0.1 * sign), 1.2),
      hinge([thigh, shin], at(0.5, 0.1 * sign), [-2.4, 0]),
    ];
  });
  return [
    limb("trunk", 1.53, 0.87, 0, 0.15),
    limb("head", 1.78, 1.53, 0, 0.1),
    socket(["trunk", "head"], at(1.53, 0), 0.7),
    ...sides,
  ];
}

export function ragdolls(): string {
  const stairs = range(STAIRS).map((stair) => {
    const height = RISE * (STAIRS - stair);
    const [shape, position] = [{ type: "box", size: [TREAD, height, 3.4] }, [TREAD * stair, height / 2, 0]];
    return body({ name: `stair ${stair + 1}`, kind: "static", shape, material: "cloth", position });
  });
  return [
    table("[world]", { duration: 5 }),
    table("[material.cloth]", { friction: 0.4 }),
    ...figure("first", 1, 1.2),
    ...figure("second", 0, 1.7),
    ...figure("third", -1, 0.7),
    ...stairs,
    floor("cloth"),
  ].join("\n");
}
