// A ring on the surface at each bounce of the featured bodies.

import { Color, DoubleSide, InstancedMesh, MeshBasicMaterial, RingGeometry, Vector3 } from "three";
import { PAPER } from "../colours";
import { type Bounce, bounces } from "../reel/bounces";
import { MARK } from "../reel/rows";
import { Layer, pushAlong, restart } from "./layer";

const RING = new RingGeometry(0.62, 1, 28).rotateX(-Math.PI / 2);
const MATERIAL = new MeshBasicMaterial({
  side: DoubleSide,
  polygonOffset: true,
  polygonOffsetFactor: -2,
  polygonOffsetUnits: -8,
});

const [point, normal, tint] = [new Vector3(), new Vector3(), new Color()];

export class Marks extends Layer {
  bounces: Bounce[] = [];
  private rings = new InstancedMesh(RING, MATERIAL, 0);

  refresh(): void {
    const { reel, settings } = this.show;
    this.clear();
    this.bounces = bounces(reel.featured(settings.chosen));
    this.rings = this.add(new InstancedMesh(RING, MATERIAL, this.bounces.length));
  }

  update(time: number): void {
    const { scale, colours, settings } = this.show;
    restart(this.rings);
    for (const { actor, row, time: instant } of settings.marks ? this.bounces : []) {
      if (instant > time && actor !== settings.chosen) continue;
      const { cells } = actor.shot.marks;
      const radius = Math.max(Math.min(0.6 * actor.radius, scale.extent / 90), scale.extent / 200);
      tint.copy(colours.own(actor)).lerp(PAPER, instant > time ? 0.42 : 0);
      this.rings.setColorAt(this.rings.count, tint);
      pushAlong(
        this.rings,
        point.fromArray(cells, row + MARK.point),
        normal.fromArray(cells, row + MARK.normal),
        radius,
        1,
      );
    }
  }
}
