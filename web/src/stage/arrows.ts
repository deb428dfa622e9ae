// Each body's angular velocity: an arrow along its axis, by the right-hand rule, that stands out of it by its size.

import { ConeGeometry, CylinderGeometry, InstancedMesh, MeshLambertMaterial, TorusGeometry, Vector3 } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { ARROW } from "../colours";
import type { Actor } from "../reel/reel";
import { Layer, pushAlong, restart } from "./layer";
import { arrowShare } from "./scale";

/** As a share of the full length. A shorter arrow would be a speck. */
const SHORTEST = 0.01;
const MOST_CURLS = 24;

const MATERIAL = new MeshLambertMaterial({ color: ARROW, emissive: ARROW, emissiveIntensity: 0.35 });
const SHAFT = new CylinderGeometry(1, 1, 1, 8, 1, true).translate(0, 0.5, 0);
const HEAD = new ConeGeometry(1, 1, 12).translate(0, 0.5, 0);
/** Goes round the shaft the way the body turns. */
const CURL = mergeGeometries([
  new TorusGeometry(1, 0.09, 6, 24, 1.55 * Math.PI).rotateZ(0.45 * Math.PI),
  new ConeGeometry(0.28, 0.62, 10).translate(0, 0.3, 0).rotateZ(0.25).translate(1, 0, 0),
]).rotateX(-Math.PI / 2);

const [axis, point] = [new Vector3(), new Vector3()];

export class Arrows extends Layer {
  private meshes: InstancedMesh[] = [];

  refresh(): void {
    const count = this.show.reel.actors.length;
    if (this.meshes[0]?.instanceMatrix.count === count) return;
    this.clear();
    this.meshes = [SHAFT, HEAD, CURL].map((geometry) => this.add(new InstancedMesh(geometry, MATERIAL, count)));
  }

  update(): void {
    const { reel, scale } = this.show;
    this.draw(reel.actors, scale.arrowLength);
  }

  /** Draws these actors' arrows and no others. */
  draw(actors: Actor[], fullLength: number): void {
    const { scale, settings } = this.show;
    const [shafts, heads, curls] = this.meshes;
    restart(shafts, heads, curls);
    for (const actor of settings.arrows ? actors : []) {
      const { position, spin } = actor.state;
      const share = arrowShare(scale, spin);
      if (share < SHORTEST || !actor.isPresent) continue;
      const length = share * fullLength;
      const head = Math.min(0.6 * length, 0.24 * fullLength);
      const neck = actor.radius + length - head;
      axis.copy(spin).normalize();
      pushAlong(shafts, position, axis, 0.13 * head, neck);
      pushAlong(heads, point.copy(position).addScaledVector(axis, neck), axis, 0.36 * head, head);
      if (length > 2 * head && (actor === settings.chosen || actors.length <= MOST_CURLS)) {
        point.copy(position).addScaledVector(axis, (actor.radius + neck) / 2);
        pushAlong(curls, point, axis, 0.55 * head, 0.55 * head);
      }
    }
  }
}
