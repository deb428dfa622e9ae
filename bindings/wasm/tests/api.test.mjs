// Each part of the API against a closed form.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Character, Scene, Shape, Snapshot, World } from "carom";
import { G, near, onFloor, run } from "./support.mjs";

test("an impact is told at its true instant, as it was predicted", () => {
  const { world, material, floor } = onFloor({ restitution: 0.8, friction: 1 });
  const ball = world.addBody(Shape.sphere(0.1), { material, mass: 2, position: [0, 1.1, 0], spin: [0, 0, 35] });
  const [bounce] = world.predict(ball, 1).bounces;
  const impacts = [];
  run(world, 40, () => impacts.push(...world.impacts()));
  const fall = Math.sqrt(2 / G);
  assert.deepEqual(
    impacts.map((impact) => impact.bodies),
    [[floor, ball]],
  );
  near([impacts[0].time, bounce.time, impacts[0].impulse], [fall, fall, 2 * 1.8 * G * fall], 1e-4);
  near(impacts[0].after[1].velocity, [-1, 0.8 * G * fall, 0], 1e-4);
  near(world.body(ball).spin, [0, 0, 10], 1e-3);
});

test("forces, impulses and locks act as Newton says", () => {
  const world = new World({ gravity: [0, 0, 0], energyLedger: true });
  const ball = world.addBody(Shape.sphere(1), { mass: 5, locks: { translation: [false, false, true] } });
  world.addImpulse(ball, [10, 0, 0], [0, -1, 0]);
  world.addForce(ball, [0, 300, 300]);
  world.step();
  near([...world.velocities([ball])], [2, 1, 0, 0, 0, 5], 1e-4);
  near(world.energy().linear + world.energy().angular, 12.5 + 25, 1e-2);
});

test("poses and matrices come in bulk, and ids outlive no body", () => {
  const world = new World();
  const turn = [0, Math.SQRT1_2, 0, Math.SQRT1_2];
  const [a, b] = [1, 2].map((x) => world.addBody(Shape.box([1, 1, 1]), { position: [x, 0, 0], rotation: turn }));
  world.setPose(b, { position: [4, 5, 6] });
  near([...world.poses()], [1, 0, 0, ...turn, 4, 5, 6, ...turn], 1e-12);
  const matrices = new Float32Array(32);
  world.writeMatrices(matrices, [b]);
  near([...matrices.subarray(0, 16)], [0, 0, -1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 4, 5, 6, 1], 1e-6);
  world.removeBody(a);
  world.step();
  const c = world.addBody(Shape.sphere(1));
  assert.deepEqual(
    [a, b, c, 0, undefined, b + 0.5].map((id) => world.hasBody(id)),
    [false, true, true, false, false, false],
  );
  assert.deepEqual(new Set(world.bodies()), new Set([b, c]));
  assert.throws(() => world.poses([b, a]), /bodies\[1\].*not in this world/);
});

test("every kind of shape holds up a ball", () => {
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((bits) => [1, 2, 4].map((bit) => (bits & bit ? 1 : -1)));
  const shapes = [
    Shape.hull(new Float32Array(corners)),
    Shape.cylinder(1, 2),
    Shape.mesh([-2, 1, -2, 2, 1, -2, 0, 1, 2], new Uint16Array([0, 2, 1])),
    Shape.heightField([1, 1, 1, 1], 2, 3, 3),
    Shape.compound([[Shape.capsule(0.1, 1)], [Shape.box([2, 1, 2]), { position: [0, 0.5, 0] }]]),
  ];
  for (const shape of shapes) {
    const world = new World({ sleep: false });
    world.addBody(shape, { kind: "static" });
    const ball = world.addBody(Shape.sphere(0.1), { mass: 3, position: [0.3, 1.3, 0.1] });
    run(world, 60);
    near(world.body(ball).position, [0.3, 1.1, 0.1], 1e-3);
    near(world.contacts(ball)[0].force, [0, 3 * G, 0], 0.05);
  }
});

test("a motor turns a hinge up to its limit, and a rope breaks", () => {
  const world = new World();
  const door = world.addBody(Shape.box([1, 1, 0.1]), { position: [0.5, 0, 0] });
  const kind = { type: "hinge", anchor: [0, 0, 0], axis: [0, 1, 0] };
  const hinge = world.addJoint(null, door, kind, { limits: [-Infinity, 1], drive: { speed: 2, maxForce: 1e5 } });
  run(world, 15);
  near(
    [world.joint(hinge).position, world.joint(hinge).speed, world.joint(hinge).force[1]],
    [0.5, 2, 100 * G],
    0.02 * G,
  );
  run(world, 45);
  near(world.joint(hinge, "twist").position, 1, 5e-3);
  world.setDrive(hinge, { target: -0.5, stiffness: 1e4, damping: 2e3 });
  run(world, 120);
  near(world.joint(hinge).position, -0.5, 5e-3);

  const weight = world.addBody(Shape.sphere(0.1), { mass: 10, position: [5, -1, 0] });
  const anchors = [
    [5, 0, 0],
    [5, -1, 0],
  ];
  const rope = world.addJoint(null, weight, { type: "rope", anchors, length: 1 }, { breakForce: 50 });
  const broken = [];
  run(world, 5, () => broken.push(...world.events().broken));
  assert.deepEqual([broken, [...world.joints()]], [[rope], [hinge]]);
});

test("queries find what is there", () => {
  const { world, floor } = onFloor();
  const ball = world.addBody(Shape.sphere(0.5), { position: [0, 2, 0], layers: 2 });
  const [from, down] = [
    [0, 5, 0],
    [0, -1, 0],
  ];
  assert.deepEqual(world.castRay(from, down), {
    body: ball,
    part: 0,
    distance: 2.5,
    point: [0, 2.5, 0],
    normal: [0, 1, 0],
  });
  for (const options of [{ layers: 1 }, { kinds: ["static"] }, { excluded: [ball] }]) {
    assert.equal(world.castRay(from, down, options).body, floor);
  }
  assert.equal(world.castRay(from, down, { within: 2 }), undefined);
  assert.deepEqual(
    world.castRayThrough(from, down).map((hit) => hit.distance),
    [2.5, 5],
  );
  assert.deepEqual(
    [...world.castRays([...from, ...down, ...from, 0, 1, 0])],
    [ball, 2.5, 0, 1, 0, 0, Infinity, 0, 0, 0],
  );
  near(world.castShape(Shape.box([1, 1, 1]), { position: from }, down).distance, 2, 1e-6);
  near(
    world.overlaps(Shape.sphere(1), { position: [1, 2, 0] }).map((hit) => hit.distance),
    [-0.5],
    1e-9,
  );
  near(world.closestPoint([3, 0.25, 0]).point, [3, 0, 0], 1e-9);
});

test("sensors, touches and sleep are reported", () => {
  const { world, floor } = onFloor();
  const sensor = world.addBody(Shape.box([1, 0.1, 1]), { kind: "static", sensor: true, position: [0, 1, 0] });
  const body = world.addBody(Shape.box([0.2, 0.2, 0.2]), { position: [0, 2, 0], reportTouches: true });
  const log = [];
  run(world, 200, () => log.push(...Object.entries(world.events()).filter(([, list]) => list.length > 0)));
  const expected = {
    sensorEntered: [{ sensor, body }],
    sensorLeft: [{ sensor, body }],
    touchBegan: [[floor, body]],
    fellAsleep: [body],
  };
  assert.deepEqual(log, Object.entries(expected));
  assert.ok(world.body(body).asleep && world.moved().length === 0);
});

test("a snapshot goes on bit for bit, through a file too", () => {
  const { world, material } = onFloor({ restitution: 0.4 });
  for (let at = 0; at < 20; at++)
    world.addBody(Shape.box([0.3, 0.2, 0.4]), { material, position: [0.02 * at, 0.3 + 0.5 * at, 0], spin: [at, 1, 2] });
  run(world, 50);
  const [saved, other] = [world.snapshot(), new World()];
  other.restore(Snapshot.fromBytes(saved.toBytes()));
  run(world, 50);
  const expected = world.poses();
  world.restore(saved);
  for (const each of [world, other]) {
    run(each, 50);
    assert.deepEqual(each.poses(), expected);
  }
  assert.throws(() => Snapshot.fromBytes(saved.toBytes().subarray(0, 100)), /damaged|cut short/);
});

test("a kit's ball is the scene file's", () => {
  const scene = Scene.parse(`world.duration = 1
    body = [{ kind = "static", shape.type = "plane", material = "tennis.clay" },
            { preset = "tennis", position = [0, 1, 0], velocity = [20, 0, 0], spin = [0, 0, -250] }]`);
  const [world, written] = [new World(), scene.world()];
  const kit = world.addKit("tennis");
  world.addBody(Shape.plane(), { kind: "static", material: kit.surface("clay") });
  world.addBall(kit, { position: [0, 1, 0], velocity: [20, 0, 0], spin: [0, 0, -250] });
  for (let step = 0; step < scene.steps; step++) scene.step(written, step);
  run(world, 60);
  assert.deepEqual(world.poses(), written.poses());
});

test("a character walks up a step", () => {
  const { world } = onFloor();
  const step = world.addBody(Shape.box([4, 0.4, 4]), { kind: "static", position: [3, 0, 0] });
  const walker = new Character({ position: [0, 0, 0] });
  run(world, 90, () => walker.step(world, [2, 0, 0]));
  near(walker.position, [3, 0.2, 0], 0.1);
  assert.equal(walker.ground, step);
});

test("bad input throws an error that names it, and the world goes on", () => {
  const { world, floor } = onFloor();
  const sphere = Shape.sphere(1);
  const calls = [
    [() => world.addBody(sphere, { postion: [0, 1, 0] }), /options.postion.*Unknown field.*position/],
    [() => world.addBody(sphere, { position: [0, 1] }), /options.position.*length 2/],
    [() => world.addBody(sphere, { position: [0, Number.NaN, 0] }), /position/],
    [() => world.addBody(sphere, { air: { drg: 1 } }), /options.air.drg/],
    [() => world.addBody(sphere, { mass: 1, density: 1 }), /not both/],
    [() => world.addBody(sphere, { material: 9 }), /material/],
    [() => world.addBody(sphere, { kind: "fixed" }), /options.kind.*static/],
    [() => world.addBody({ radius: 1 }), /Shape/],
    [() => world.addMaterial({ restitution: 2 }), /restitution/],
    [() => world.addJoint(floor, floor, { type: "hinge", anchor: [0, 0, 0] }), /kind.*axis/],
    [() => world.addKit("curling"), /one of.*tennis/],
    [() => world.setVelocity(floor, { x: 1, y: 2, z: 3 }), /velocity.*three numbers/],
    [() => world.writeMatrices(new Float32Array(3)), /at least 16/],
    [() => world.step(-1), /dt/],
    [() => Shape.sphere(-1), /radius/],
    [() => Shape.mesh([0, 0, 0, 1, 0, 0, 0, 0, 1], [0, 1, -2]), /indices\[2\]/],
    [() => Shape.compound([[{}]]), /parts\[0\]/],
    [() => Scene.parse("[world]\nduration = 1\ngravty = 1"), { line: 3, reason: /gravty/, help: /gravity/ }],
  ];
  for (const [call, expected] of calls) assert.throws(call, expected);
  world.step();
  assert.deepEqual([...world.bodies()], [floor]);
});
