// A body's state at any instant, from the knots on either side of it.

import { Quaternion, Vector3 } from "three";
import { countWhile, type Gait, gaitOf, islandOf, KNOT, type Table } from "./rows";

export class State {
  /** Of the centre of mass. */
  readonly position = new Vector3();
  readonly rotation = new Quaternion();
  readonly velocity = new Vector3();
  readonly spin = new Vector3();
  gait: Gait = "gone";
  island = 0;

  read(cells: Float32Array, knot: number): this {
    this.position.fromArray(cells, knot + KNOT.position);
    this.rotation.fromArray(cells, knot + KNOT.rotation);
    this.velocity.fromArray(cells, knot + KNOT.velocity);
    this.spin.fromArray(cells, knot + KNOT.spin);
    this.gait = gaitOf(cells[knot + KNOT.tag]);
    this.island = islandOf(cells[knot + KNOT.tag]);
    return this;
  }
}

/**
 * Beyond this share of Δv·Δt, the ends of a stretch do not fit a steady force: a crowd has jostled the body, or an
 * action has moved it. A cubic would overshoot there, and a straight line does not.
 */
const ROUGH = 1 / 6;

const next = new State();
const [way, misfit, turn] = [new Vector3(), new Vector3(), new Vector3()];
const turning = new Quaternion();

/** Turns `rotation` at the mean of two spins, for a time. */
function advance(rotation: Quaternion, from: Vector3, to: Vector3, seconds: number): void {
  const rate = turn.addVectors(from, to).length();
  if (rate > 0) rotation.premultiply(turning.setFromAxisAngle(turn.divideScalar(rate), (rate * seconds) / 2));
}

const spinNow = new Vector3();

/** Moves `state` a share `u` of the way to `end`, which is `span` seconds later and is spoilt. */
function blend(state: State, end: State, span: number, u: number): void {
  way.subVectors(end.position, state.position);
  misfit.addVectors(state.velocity, end.velocity).multiplyScalar(span / 2);
  if (misfit.distanceTo(way) <= ROUGH * span * state.velocity.distanceTo(end.velocity)) {
    state.position.addScaledVector(way, u * u * (3 - 2 * u));
    state.position.addScaledVector(state.velocity, span * u * (1 - u) * (1 - u));
    state.position.addScaledVector(end.velocity, -span * u * u * (1 - u));
  } else {
    state.position.addScaledVector(way, u);
  }
  state.velocity.lerp(end.velocity, u);
  // A ball can turn many times between two knots, so each end is carried here by its spin before they are mixed.
  spinNow.lerpVectors(state.spin, end.spin, u);
  advance(state.rotation, state.spin, spinNow, span * u);
  advance(end.rotation, end.spin, spinNow, -span * (1 - u));
  state.rotation.slerp(end.rotation, u);
  state.spin.copy(spinNow);
}

export class Path {
  /** Its rows of the table, in order of time. */
  readonly knots: number[] = [];

  constructor(readonly table: Table) {}

  timeOf(index: number): number {
    return this.table.cells[this.knots[index]];
  }

  /** Before its first knot and after its last, it is as it is there. */
  at(time: number, state: State): State {
    const count = this.knots.length;
    const passed = countWhile(count, (index) => this.timeOf(index) <= time);
    state.read(this.table.cells, this.knots[Math.max(passed - 1, 0)]);
    if (passed > 0 && passed < count) {
      const [from, to] = [this.timeOf(passed - 1), this.timeOf(passed)];
      blend(state, next.read(this.table.cells, this.knots[passed]), to - from, (time - from) / (to - from));
    }
    return state;
  }
}
