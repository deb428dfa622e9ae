// Runs a scene into a reel, a slice of time in each frame.

import { Recorder, type Scene, type Snapshot, type World } from "carom/manual";
import type { Recording, ShotRows } from "../reel/cast";
import { type Actor, Reel } from "../reel/reel";
import type { Pick } from "../stage/stage";
import { Hand } from "./hand";

/** About 130 MB. A longer run is cut short. */
const MOST_ROWS = 2_000_000;
/** A grab goes back to the last of these, and steps on from there. */
const MOST_CHECKPOINTS = 20;
/** A thrown body gets at least this many seconds to land. */
const AFTER_THROW = 4;

export class Simulation {
  readonly reel: Reel;
  isCutShort = false;
  private steps = 0;
  private readonly recorder: Recorder;
  private readonly ids: Float64Array;
  private readonly checkpoints: { step: number; snapshot: Snapshot }[] = [];

  /** `world` has taken `firstStep` of the scene's steps. It is this simulation's to free. */
  constructor(
    private readonly scene: Scene,
    private readonly world: World = scene.world(),
    private readonly firstStep = 0,
    readonly hand?: Hand,
  ) {
    this.ids = world.bodies();
    this.recorder = new Recorder(world);
    for (const id of hand ? this.ids : []) this.recorder.name(id, "hand");
    for (const { id, name } of scene.bodies()) this.recorder.name(id, name);
    this.recorder.capture(world);
    this.reel = new Reel(this.recorder.recording() as Recording);
    this.recorder.drain();
    this.checkpoints.push({ step: 0, snapshot: world.snapshot() });
  }

  get isHeld(): boolean {
    return this.hand !== undefined && !this.hand.isOpen && !this.isCutShort;
  }

  get isFinished(): boolean {
    return this.steps >= this.lastStep;
  }

  /** In seconds. A reel's times are single precision. */
  get duration(): number {
    return this.isFinished ? this.reel.end : Math.fround(this.lastStep / this.scene.rate);
  }

  private get lastStep(): number {
    const { scene, hand } = this;
    if (this.isCutShort) return this.steps;
    return hand ? hand.steps + Math.max(scene.steps, Math.ceil(AFTER_THROW * scene.rate)) : scene.steps;
  }

  /** Records until it is finished or at `time`, or has spent its milliseconds. */
  advance(milliseconds: number, time = Infinity): void {
    const deadline = performance.now() + milliseconds;
    const spacing = Math.ceil(Math.max(this.lastStep / MOST_CHECKPOINTS, 30));
    // Drained often, so that the recorder never has to thin what it holds.
    for (let rows = 0; !this.isFinished && this.steps < time * this.scene.rate && rows < MOST_ROWS / 10; ) {
      this.step(this.world, this.steps++);
      this.recorder.capture(this.world);
      if (this.steps >= this.checkpoints[this.checkpoints.length - 1].step + spacing) {
        this.checkpoints.push({ step: this.steps, snapshot: this.world.snapshot() });
      }
      rows += this.ids.length;
      if (performance.now() > deadline) break;
    }
    this.reel.append(this.recorder.drain() as ShotRows);
    const [{ knots, samples, contacts }] = this.reel.shots;
    this.isCutShort ||= !this.isFinished && knots.count + samples.count + contacts.count / 2 > MOST_ROWS;
  }

  /** A simulation that starts from this one at `time`, with a hand on a body. */
  grab(time: number, { actor, point }: Pick, handRadius: number): Simulation | undefined {
    const step = Math.min(Math.round(time * this.scene.rate), this.steps);
    const checkpoint = this.checkpoints.findLast((checkpoint) => checkpoint.step <= step) ?? this.checkpoints[0];
    const [world, body] = [this.scene.world(), this.idOf(actor)];
    world.restore(checkpoint.snapshot);
    for (let next = checkpoint.step; next < step; next++) this.step(world, next);
    this.hand?.withdraw(world);
    if (!world.hasBody(body)) return void world.free();
    // A ball is held by its centre, so that it keeps its spin.
    const isBall = this.reel.cast.forms[actor.member.form].type === "sphere";
    const anchor = isBall ? world.body(body).centreOfMass : point.clone().add(this.reel.origin).toArray();
    return new Simulation(this.scene, world, this.firstStep + step, new Hand(world, body, anchor, handRadius));
  }

  free(): void {
    for (const owned of [this.world, this.recorder, ...this.checkpoints.map(({ snapshot }) => snapshot)]) owned.free();
  }

  /** The recorder met the bodies in the world's order. */
  private idOf(actor: Actor): number {
    return this.ids[actor.body];
  }

  private step(world: World, step: number): void {
    this.hand?.act(world, step);
    this.scene.step(world, this.firstStep + step);
  }
}
