import assert from "node:assert/strict";
import { Shape, World } from "carom";

export const G = 9.81;

export function near(got, expected, limit) {
  [got].flat().forEach((value, at) => {
    assert.ok(Math.abs(value - [expected].flat()[at]) <= limit, `${got} is not within ${limit} of ${expected}`);
  });
}

export function run(world, steps, afterEach = () => {}) {
  for (let step = 0; step < steps; step++) {
    world.step();
    afterEach();
  }
}

export function onFloor(numbers = {}, options = {}) {
  const world = new World(options);
  const material = world.addMaterial(numbers);
  return { world, material, floor: world.addBody(Shape.plane(), { kind: "static", material }) };
}
