// Joints: a rod between the two anchors, and from each body to an anchor that lies outside it.

import { CylinderGeometry, InstancedMesh, MeshLambertMaterial, Quaternion, Vector3 } from "three";
import type { Shot } from "../reel/reel";
import { LINK } from "../reel/rows";
import { Layer, pushAlong, restart } from "./layer";

const ROD = new CylinderGeometry(1, 1, 1, 6).translate(0, 0.5, 0);
const MATERIAL = new MeshLambertMaterial({ color: "#4b5563" });

interface Link {
  shot: Shot;
  row: number;
  until: number;
}

const [first, second, way] = [new Vector3(), new Vector3(), new Vector3()];

export class Links extends Layer {
  private links: Link[] = [];
  private rods = new InstancedMesh(ROD, MATERIAL, 0);

  refresh(): void {
    this.links = this.show.reel.shots.flatMap((shot) => {
      const { cells } = shot.links;
      const links: Link[] = [];
      for (const row of shot.links.rows()) {
        if (cells[row + LINK.holds]) links[cells[row + LINK.joint]] = { shot, row, until: Infinity };
        else links[cells[row + LINK.joint]].until = cells[row + LINK.time];
      }
      return links;
    });
    this.clear();
    this.rods = this.add(new InstancedMesh(ROD, MATERIAL, 3 * this.links.length));
    this.rods.castShadow = true;
  }

  update(time: number): void {
    restart(this.rods);
    for (const link of this.links) {
      if (time < link.shot.links.cells[link.row + LINK.time] || time >= link.until) continue;
      this.rod(this.anchor(link, 0, first), this.anchor(link, 1, second));
    }
  }

  private anchor({ shot, row }: Link, side: number, point: Vector3): Vector3 {
    const body = shot.links.cells[row + LINK.bodies + side];
    const [actor, stand] = [shot.actors.get(body), this.show.reel.cast.bodies[body]?.stand];
    const arm = point.fromArray(shot.links.cells, row + LINK.anchors + 3 * side).length();
    if (actor) {
      point.applyQuaternion(actor.state.rotation).add(actor.state.position);
      if (arm > 1.2 * actor.radius) this.rod(actor.state.position, point);
    } else if (stand) {
      point.applyQuaternion(new Quaternion(...stand[1])).add(way.fromArray(stand[0]));
    }
    return point;
  }

  private rod(from: Vector3, to: Vector3): void {
    const [length, width] = [way.subVectors(to, from).length(), this.show.scale.extent / 900];
    if (length > width) pushAlong(this.rods, from, way.divideScalar(length), width, length);
  }
}
