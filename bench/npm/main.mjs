// Prints a Markdown table of mean step times. The engines take turns, and the best run of each counts.

import { parseArgs } from "node:util";
import { ENGINES } from "./engines.mjs";
import { SCENES } from "./scenes.mjs";

const { values } = parseArgs({
  options: {
    sizes: { type: "string", default: "300,1000,5000" },
    scenes: { type: "string", default: Object.keys(SCENES).join() },
    steps: { type: "string", default: "300" },
    repeats: { type: "string", default: "2" },
    seed: { type: "string", default: "1" },
  },
});
const steps = Number(values.steps);

/** Park and Miller's generator. */
function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

function run(build, bodies) {
  const world = build(bodies);
  const start = performance.now();
  for (let step = 0; step < steps; step++) world.step();
  const stepped = performance.now();
  const [poses] = Array.from({ length: 20 }, world.poses);
  const read = (performance.now() - stepped) / 20;
  world.free();
  const top = bodies.reduce((top, { isFixed }, at) => (isFixed ? top : Math.max(top, poses[7 * at + 1])), 0);
  return { step: (stepped - start) / steps, read, top };
}

console.log("| Scene | Bodies | Carom | Rapier | Speed | All poses | Top at the end |\n|---|--:|--:|--:|--:|--:|--:|");
for (const name of values.scenes.split(",")) {
  for (const size of values.sizes.split(",").map(Number)) {
    const bodies = SCENES[name](size, seeded(Number(values.seed)));
    const runs = Array.from({ length: Number(values.repeats) }, () =>
      Object.values(ENGINES).map((build) => run(build, bodies)),
    );
    const best = (key) => [0, 1].map((engine) => Math.min(...runs.map((pair) => pair[engine][key])));
    const both = (key) => best(key).map((value) => value.toPrecision(3));
    const [ours, theirs] = best("step");
    const count = bodies.filter((body) => !body.isFixed).length;
    const cells = [
      `\`${name}\``,
      count,
      ...both("step"),
      (theirs / ours).toFixed(2),
      both("read").join(" / "),
      both("top").join(" / "),
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
}
