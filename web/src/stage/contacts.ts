// The lasting contacts of the chosen shot: a dot at each point, and a spike that grows with its force.

import { ConeGeometry, InstancedMesh, MeshBasicMaterial, OctahedronGeometry, Vector3 } from "three";
import { CONTACT, SAMPLE } from "../reel/rows";
import { chosenShot, Layer, pushAlong, restart, UP } from "./layer";

/** As many as a step can have. */
const MOST = 2000;

// They lie between bodies, so they are drawn over them.
const MATERIAL = new MeshBasicMaterial({ color: "#111827", depthTest: false, transparent: true });
const DOT = new OctahedronGeometry(1, 1);
const SPIKE = new ConeGeometry(1, 1, 6).translate(0, 0.5, 0);

const [point, force] = [new Vector3(), new Vector3()];

export class Contacts extends Layer {
  private readonly dots = this.add(new InstancedMesh(DOT, MATERIAL, MOST));
  private readonly spikes = this.add(new InstancedMesh(SPIKE, MATERIAL, MOST));

  refresh(): void {}

  update(time: number): void {
    const { scale, settings } = this.show;
    const shot = chosenShot(this.show);
    restart(this.dots, this.spikes);
    if (!settings.contacts || !shot) return;
    const { contacts, samples } = shot;
    const frame = samples.cells[samples.until(time) - SAMPLE.width];
    const rows: number[] = [];
    for (let row = contacts.until(frame) - CONTACT.width; contacts.cells[row] === frame; row -= CONTACT.width)
      rows.push(row);
    const strongest = rows.reduce((most, row) => Math.max(most, contacts.magnitude(row + CONTACT.force)), 0);
    const [length, width] = [scale.arrowLength / 2, Math.min(scale.arrowLength / 28, scale.extent / 300)];
    for (const row of rows.slice(0, MOST)) {
      const strength = force.fromArray(contacts.cells, row + CONTACT.force).length();
      pushAlong(this.dots, point.fromArray(contacts.cells, row + CONTACT.point), UP, width, width);
      if (strength > 0) pushAlong(this.spikes, point, force.normalize(), 0.6 * width, (length * strength) / strongest);
    }
  }
}
