// Planes. Each is seen from its open side only, so that walls and ceilings hide nothing.

import { Mesh, PlaneGeometry, Quaternion, Vector3 } from "three";
import type { Actor } from "../reel/reel";
import { Layer, UP } from "./layer";
import { painted } from "./paint";

const FLOOR = painted("grid", { color: "#e9e6df", polygonOffset: true, polygonOffsetFactor: 1 });
const WALL = painted("grid", { color: "#b9c2c9", transparent: true, opacity: 0.25, depthWrite: false });
/** The cosine of the steepest plane that is a floor. */
const LEVEL = 0.6;

/** The side of a cell of the grid, in metres. */
export function cellSize(extent: number): number {
  return 10 ** Math.floor(Math.log10(extent / 5));
}

export class Ground extends Layer {
  private moving: [Mesh, Actor][] = [];

  refresh(): void {
    const { reel } = this.show;
    const isPlane = (form: number): boolean => reel.cast.forms[form].type === "plane";
    this.clear();
    for (const { form, stand } of reel.scenery()) {
      if (stand && isPlane(form)) this.place(this.plane(), new Vector3(...stand[0]), new Quaternion(...stand[1]));
    }
    this.moving = reel.actors.filter((actor) => isPlane(actor.member.form)).map((actor) => [this.plane(), actor]);
  }

  private plane(): Mesh {
    const { extent } = this.show.scale;
    const cells = (60 * extent) / cellSize(extent);
    const mesh = new Mesh(new PlaneGeometry(cells, cells, 8, 8).rotateX(-Math.PI / 2));
    mesh.scale.setScalar(cellSize(extent));
    return this.add(mesh, { ownsGeometry: true });
  }

  /** Slid within itself to lie under the action, by whole tens of cells. */
  private place(mesh: Mesh, position: Vector3, rotation: Quaternion): void {
    const { bounds, upright, extent } = this.show.scale;
    const slide = bounds.getCenter(new Vector3()).applyQuaternion(upright.clone().invert()).sub(position);
    const tens = 10 * cellSize(extent);
    slide.applyQuaternion(rotation.clone().invert()).setY(0).divideScalar(tens).round().multiplyScalar(tens);
    mesh.position.copy(slide.applyQuaternion(rotation).add(position));
    mesh.quaternion.copy(rotation);
    mesh.receiveShadow = UP.clone().applyQuaternion(rotation).applyQuaternion(upright).y > LEVEL;
    mesh.material = mesh.receiveShadow ? FLOOR : WALL;
  }

  update(): void {
    for (const [mesh, actor] of this.moving) {
      mesh.visible = actor.isPresent;
      this.place(mesh, actor.state.position, actor.state.rotation);
    }
  }
}
