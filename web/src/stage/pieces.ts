// Cuts forms into scaled unit shapes, so that any number of bodies takes a few draw calls.

import {
  BoxGeometry,
  BufferGeometry,
  CylinderGeometry,
  Float32BufferAttribute,
  Matrix4,
  Quaternion,
  SphereGeometry,
  Uint32BufferAttribute,
  Vector3,
} from "three";
import type { Cast, Form } from "../reel/cast";
import type { Pattern } from "./paint";

type Triangles = Extract<Form, { type: "triangles" }>;

interface Unit {
  pattern: Pattern;
  fine: BufferGeometry;
  /** For thousands of instances. */
  coarse: BufferGeometry;
}

const sphere = { fine: new SphereGeometry(1, 48, 24), coarse: new SphereGeometry(1, 12, 8) };
const box = new BoxGeometry();

export const UNITS = {
  ball: { pattern: "octants", ...sphere },
  cap: { pattern: "quarters", ...sphere },
  box: { pattern: "edges", fine: box, coarse: box },
  cylinder: { pattern: "quarters", fine: new CylinderGeometry(1, 1, 1, 48), coarse: new CylinderGeometry(1, 1, 1, 12) },
} as const satisfies Record<string, Unit>;

export interface Piece {
  shape: keyof typeof UNITS | Triangles;
  /** From the piece to its body. */
  matrix: Matrix4;
}

/** A plane has none: the ground draws it. */
export function pieces(cast: Cast, place: number, frame: Matrix4): Piece[] {
  const form = cast.forms[place];
  const piece = (shape: Piece["shape"], x: number, y: number, z: number, lift = 0): Piece => ({
    shape,
    matrix: new Matrix4().makeScale(x, y, z).setPosition(0, lift, 0).premultiply(frame),
  });
  switch (form.type) {
    case "sphere":
      return [piece("ball", form.radius, form.radius, form.radius)];
    case "box":
      return [piece("box", ...form.size)];
    case "cylinder":
      return [piece("cylinder", form.radius, form.length, form.radius)];
    case "capsule": {
      const { radius, length } = form;
      const caps = [-0.5, 0.5].map((end) => piece("cap", radius, radius, radius, end * length));
      return length > 0 ? [piece("cylinder", radius, length, radius), ...caps] : caps;
    }
    case "triangles":
      return [piece(form, 1, 1, 1)];
    case "compound":
      return form.parts.flatMap(({ form, position, rotation }) =>
        pieces(cast, form, placement(position, rotation).premultiply(frame)),
      );
    case "plane":
      return [];
  }
}

export const ONE = new Vector3(1, 1, 1);

export function placement(position: number[], rotation: number[]): Matrix4 {
  return new Matrix4().compose(new Vector3().fromArray(position), new Quaternion().fromArray(rotation), ONE);
}

export function geometryOf({ vertices, triangles }: Triangles): BufferGeometry {
  const geometry = new BufferGeometry().setAttribute("position", new Float32BufferAttribute(vertices, 3));
  geometry.setIndex(new Uint32BufferAttribute(triangles, 1));
  // Flat shading needs no normals, but shadows are offset along them.
  geometry.computeVertexNormals();
  return geometry;
}
