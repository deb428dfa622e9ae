// What everything on the stage has in common.

import { BatchedMesh, Group, InstancedMesh, Matrix4, type Object3D, Quaternion, Vector3 } from "three";
import type { Colours } from "../colours";
import type { Reel, Shot } from "../reel/reel";
import type { Settings } from "../settings";
import type { Scale } from "./scale";

export interface Show {
  reel: Reel;
  scale: Scale;
  colours: Colours;
  settings: Settings;
}

/** The chosen body's shot, or else the first. */
export function chosenShot({ reel, settings }: Show): Shot | undefined {
  return settings.chosen?.shot ?? reel.shots[0];
}

/** One kind of thing that is drawn. */
export abstract class Layer {
  readonly group = new Group();

  constructor(protected readonly show: Show) {}

  /** After the reel has grown, or another body was chosen. */
  abstract refresh(): void;

  /** Before each frame. The actors are at `time` already. */
  abstract update(time: number): void;

  /** Frees what it has on the graphics card. Unit shapes and materials are shared, and stay. */
  clear(): void {
    for (const child of this.group.children) {
      if (child instanceof InstancedMesh || child instanceof BatchedMesh) child.dispose();
      if (child.userData.ownsGeometry) (child as InstancedMesh).geometry.dispose();
    }
    this.group.clear();
  }

  /** Everything here moves or spans the stage, so culling would only cost time. */
  protected add<T extends Object3D>(object: T, { ownsGeometry = false } = {}): T {
    object.frustumCulled = false;
    object.userData.ownsGeometry = ownsGeometry;
    this.group.add(object);
    return object;
  }
}

export const UP = new Vector3(0, 1, 0);
const [turn, size, matrix] = [new Quaternion(), new Vector3(), new Matrix4()];

/** Adds an instance of a unit shape that lies along Y, from `position` in the unit `direction`. */
export function pushAlong(
  mesh: InstancedMesh,
  position: Vector3,
  direction: Vector3,
  width: number,
  length: number,
): void {
  matrix.compose(position, turn.setFromUnitVectors(UP, direction), size.set(width, length, width));
  mesh.setMatrixAt(mesh.count++, matrix);
}

/** Empties meshes, to be filled for this frame. */
export function restart(...meshes: InstancedMesh[]): void {
  for (const mesh of meshes) {
    mesh.count = 0;
    markChanged(mesh);
  }
}

/** Has its instances sent to the graphics card again. */
export function markChanged(mesh: InstancedMesh): void {
  mesh.instanceMatrix.needsUpdate = true;
  if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
}
