// Where the action is, and how large to draw what has no size of its own.

import { Box3, Quaternion, Vector3 } from "three";
import type { Reel } from "../reel/reel";
import { KNOT } from "../reel/rows";
import { UP } from "./layer";
import { placement } from "./pieces";

const MOST_SAMPLES = 20_000;
/** In a crowd, this share of the knots at either end of an axis is left out of view: a few bodies fly far. */
const STRAYS = 0.02;
/** A slower spin than this, in rad/s, never gets an arrow of full length. */
const LEAST_FULL_SPIN = 5;
/** In full lengths. A longer one would cross the stage. */
const LONGEST_ARROW = 3;

export interface Scale {
  /** Turns the world so that its gravity points down the screen. */
  upright: Quaternion;
  /** Around the action, after that turn. */
  bounds: Box3;
  /** Points that must be in view, each with room for a body of the usual `radius`. */
  outline: Vector3[];
  radius: number;
  /** The diagonal of the bounds. */
  extent: number;
  /** The spin that gets an arrow of `arrowLength`. */
  fullSpin: number;
  arrowLength: number;
}

function quantile(values: number[], share: number): number {
  return Float64Array.from(values).sort()[Math.round(share * (values.length - 1))] ?? 0;
}

export function measure(reel: Reel): Scale {
  const down = new Vector3(...reel.cast.gravity);
  const upright = new Quaternion();
  if (down.lengthSq() > 0) upright.setFromUnitVectors(down.normalize().negate(), UP);

  const points: Vector3[] = [];
  const spins: number[] = [];
  // An odd stride does not fall in step with the bodies of a frame so easily.
  const stride = Math.floor(reel.shots.reduce((sum, shot) => sum + shot.knots.count, 0) / MOST_SAMPLES) | 1;
  for (const { knots } of reel.shots) {
    for (let knot = 0; knot < knots.end; knot += stride * KNOT.width) {
      points.push(new Vector3().fromArray(knots.cells, knot + KNOT.position).applyQuaternion(upright));
      spins.push(knots.magnitude(knot + KNOT.spin));
    }
  }
  const strays = reel.isCrowded ? STRAYS : 0;
  const corner = (share: number): Vector3 =>
    new Vector3(
      ...[0, 1, 2].map((axis) =>
        quantile(
          points.map((point) => point.getComponent(axis)),
          share,
        ),
      ),
    );
  const radius =
    quantile(
      reel.actors.map((actor) => actor.radius),
      0.5,
    ) || 0.5;
  const bounds = new Box3(corner(strays), corner(1 - strays)).expandByScalar(2 * radius);
  const outline = points.filter((point) => bounds.containsPoint(point)).concat(furniture(reel, bounds, upright));
  if (outline.length === 0) outline.push(bounds.getCenter(new Vector3()));
  bounds.union(new Box3().setFromPoints(outline));

  const extent = bounds.getSize(new Vector3()).length();
  const arrowLength = reel.isCrowded
    ? 2 * radius
    : Math.max(3 * radius, extent / (8 * (reel.actors.length || 1) ** 0.2));
  const turning = spins.filter((spin) => spin > 0);
  const fullSpin = Math.max(quantile(turning, 0.7), quantile(turning, 1 - strays) / 2, LEAST_FULL_SPIN);
  return { upright, bounds, outline, radius, extent, arrowLength, fullSpin };
}

/** The corners of the boxes of about the action's size that it touches: a table, but not a whole level. */
function furniture(reel: Reel, action: Box3, upright: Quaternion): Vector3[] {
  const isEmpty = reel.actors.length === 0;
  const extent = action.getSize(new Vector3()).length();
  const boxes = reel.scenery().flatMap((member) => {
    const form = reel.cast.forms[member.form];
    if (!member.stand || form.type !== "box" || (!isEmpty && reel.reachOf(member) > 1.5 * extent)) return [];
    const frame = placement(...member.stand);
    const corner = (bits: number): Vector3 =>
      new Vector3(...form.size.map((size, axis) => size * (((bits >> axis) & 1) - 0.5)));
    return [[0, 1, 2, 3, 4, 5, 6, 7].map((bits) => corner(bits).applyMatrix4(frame).applyQuaternion(upright))];
  });
  return boxes.filter((corners) => isEmpty || new Box3().setFromPoints(corners).intersectsBox(action)).flat();
}

/** How far a spin's arrow stands out of its body, as a share of the full length. */
export function arrowShare(scale: Scale, spin: Vector3): number {
  return Math.min(spin.length() / scale.fullSpin, LONGEST_ARROW);
}
