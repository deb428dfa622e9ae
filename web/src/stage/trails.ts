// The paths of the featured bodies: strong up to now, and pale beyond.

import { InstancedBufferAttribute } from "three";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";
import { PAPER } from "../colours";
import { State } from "../reel/path";
import type { Actor } from "../reel/reel";
import { Layer } from "./layer";

const MOST_SEGMENTS = 200_000;
/** Segments between two knots, where there is room. */
const FINEST = 4;

const now = { value: 0 };
const MATERIAL = new LineMaterial({ vertexColors: true });
MATERIAL.onBeforeCompile = (shader): void => {
  Object.assign(shader.uniforms, { now, paper: { value: PAPER } });
  shader.vertexShader = `attribute vec2 times;\nvarying float time;\n${shader.vertexShader}`.replace(
    "void main() {",
    "$&\ntime = position.y < 0.5 ? times.x : times.y;",
  );
  shader.fragmentShader =
    `uniform float now;\nuniform vec3 paper;\nvarying float time;\n${shader.fragmentShader}`.replace(
      "#include <color_fragment>",
      "$&\nif (time > now) diffuseColor.rgb = mix(diffuseColor.rgb, paper, 0.42);",
    );
};

/** The instants that a trail joins: its knots, with more between them or with some left out. */
function* instants({ path }: Actor, density: number): Generator<number> {
  const [last, cuts, stride] = [path.knots.length - 1, Math.max(Math.floor(density), 1), Math.ceil(1 / density)];
  for (let index = 0; index < last; index++) {
    const [from, to] = [path.timeOf(index), path.timeOf(index + 1)];
    const isCorner = index > 0 && from === path.timeOf(index - 1);
    if (to === from || (index % stride > 0 && !isCorner)) continue;
    for (let cut = 0; cut < cuts; cut++) yield from + ((to - from) * cut) / cuts;
  }
  yield path.timeOf(last);
}

export class Trails extends Layer {
  private width = 1;

  refresh(): void {
    const { reel, colours, settings } = this.show;
    const actors = reel.featured(settings.chosen);
    const density = Math.min(MOST_SEGMENTS / actors.reduce((sum, { path }) => sum + path.knots.length, 0), FINEST);
    const [positions, tints, times]: number[][] = [[], [], []];
    let [from, to] = [new State(), new State()];
    for (const actor of actors) {
      const { r, g, b } = colours.own(actor);
      let since: number | undefined;
      for (const time of instants(actor, density)) {
        const { x, y, z } = actor.path.at(time, to).position;
        if (since !== undefined && !to.position.equals(from.position)) {
          positions.push(from.position.x, from.position.y, from.position.z, x, y, z);
          tints.push(r, g, b, r, g, b);
          times.push(since, time);
        }
        [from, to, since] = [to, from, time];
      }
    }
    this.clear();
    this.width = actors.length > 100 ? 1 : actors.length > 12 ? 1.6 : 2.6;
    if (times.length === 0) return;
    const geometry = new LineSegmentsGeometry().setPositions(positions).setColors(tints);
    geometry.setAttribute("times", new InstancedBufferAttribute(new Float32Array(times), 2));
    this.add(new LineSegments2(geometry, MATERIAL), { ownsGeometry: true });
  }

  update(time: number): void {
    this.group.visible = this.show.settings.trails;
    MATERIAL.linewidth = this.width;
    now.value = time;
  }
}
