// Measured positions, as dots in the colour of their shot.

import { BufferGeometry, Float32BufferAttribute, Points, PointsMaterial } from "three";
import { Layer } from "./layer";

const MATERIAL = new PointsMaterial({ size: 7, sizeAttenuation: false, vertexColors: true });
MATERIAL.onBeforeCompile = (shader): void => {
  shader.fragmentShader = shader.fragmentShader.replace(
    "#include <color_fragment>",
    `$&
    float out_by = length(gl_PointCoord - 0.5);
    if (out_by > 0.5) discard;
    diffuseColor.rgb *= out_by > 0.3 ? 0.25 : 1.0;`,
  );
};

export class Tracks extends Layer {
  refresh(): void {
    const { reel, colours } = this.show;
    if (this.group.children.length > 0 || reel.tracks.length === 0) return;
    const places = new Map(reel.shots.map((shot) => [shot.name, shot.index]));
    const [positions, tints]: number[][] = [[], []];
    reel.tracks.forEach(({ shot, samples }, index) => {
      const { r, g, b } = colours.ofShot(places.get(shot) ?? reel.shots.length + index);
      for (const [, [x, y, z]] of samples) {
        positions.push(x - reel.origin.x, y - reel.origin.y, z - reel.origin.z);
        tints.push(r, g, b);
      }
    });
    const geometry = new BufferGeometry().setAttribute("position", new Float32BufferAttribute(positions, 3));
    geometry.setAttribute("color", new Float32BufferAttribute(tints, 3));
    this.add(new Points(geometry, MATERIAL), { ownsGeometry: true });
  }

  update(): void {
    MATERIAL.size = this.show.reel.tracks.length > 12 ? 4 : 7;
  }
}
