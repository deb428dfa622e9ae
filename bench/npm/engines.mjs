// Each builds a scene with its default solver and without sleep, and gives a step and a reading of all poses.

import RAPIER from "@dimforge/rapier3d-simd-compat";
import { Shape, World } from "carom";

const FRICTION = 0.6;

await RAPIER.init();

function carom(bodies) {
  const world = new World({ sleep: false });
  const material = world.addMaterial({ friction: FRICTION });
  const ids = bodies.map(({ shape: { box, radius, length }, position, isFixed }) => {
    const shape = box ? Shape.box(box) : length ? Shape.capsule(radius, length) : Shape.sphere(radius);
    return world.addBody(shape, { kind: isFixed ? "static" : "dynamic", position, material });
  });
  return { step: () => world.step(), poses: () => world.poses(ids), free: () => world.free() };
}

function rapier(bodies) {
  const { ColliderDesc, RigidBodyDesc } = RAPIER;
  const world = new RAPIER.World({ x: 0, y: -9.81, z: 0 });
  const handles = bodies.map(({ shape: { box, radius, length }, position, isFixed }) => {
    const kind = isFixed ? RigidBodyDesc.fixed() : RigidBodyDesc.dynamic();
    const body = world.createRigidBody(kind.setTranslation(...position).setCanSleep(false));
    const round = () => (length ? ColliderDesc.capsule(length / 2, radius) : ColliderDesc.ball(radius));
    const collider = box ? ColliderDesc.cuboid(...box.map((edge) => edge / 2)) : round();
    world.createCollider(collider.setFriction(FRICTION).setDensity(1000), body);
    return body;
  });
  const poses = () => {
    const all = new Float64Array(7 * handles.length);
    handles.forEach((body, at) => {
      const [p, q] = [body.translation(), body.rotation()];
      all.set([p.x, p.y, p.z, q.x, q.y, q.z, q.w], 7 * at);
    });
    return all;
  };
  return { step: () => world.step(), poses, free: () => world.free() };
}

export const ENGINES = { carom, rapier };
