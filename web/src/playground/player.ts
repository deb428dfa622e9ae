// The scene that is playing, and its simulation.

import { type NamedBody, Scene, type SceneFault } from "carom/manual";
import { Vector3 } from "three";
import { bounces } from "../reel/bounces";
import { MARK } from "../reel/rows";
import type { Pick } from "../stage/stage";
import type { Viewer } from "../viewer";
import type { Grip } from "./drag";
import { Simulation } from "./simulation";
import type { Subject } from "./sliders";

/** Milliseconds of simulation: in each frame, and at once for a new scene, so that the camera knows where to look. */
const SLICE = 12;
const HEAD_START = 400;

export function faultOf(error: unknown): SceneFault {
  const { reason, help, line, message } = error as Error & Partial<SceneFault>;
  return { reason: reason ?? message, help, line };
}

export class Player {
  /** Called when a run ends early, with the cause. */
  onTrouble: (cause: string) => void = () => {};
  private scene?: Scene;
  private bodies: NamedBody[] = [];
  private simulation?: Simulation;
  private isUnmeasured = false;

  constructor(private readonly viewer: Viewer) {}

  /** Whether a hand has had a part in what is shown. */
  get isThrown(): boolean {
    return this.simulation?.hand !== undefined;
  }

  /** Throws if the text has a fault, and plays on what it had. */
  load(text: string, isVariation: boolean): void {
    const [scene, old] = [Scene.parse(text), this.scene];
    [this.scene, this.bodies] = [scene, scene.bodies()];
    this.play(new Simulation(scene), isVariation ? SLICE : HEAD_START, isVariation);
    this.isUnmeasured = !isVariation && !this.simulation?.isFinished;
    old?.free();
  }

  /** Takes the measure of the run once it is all there. */
  remeasure(): void {
    this.isUnmeasured = true;
    this.viewer.redraw();
  }

  /** The scene's text with a dial of the chosen body turned. */
  textWithDial(dial: string, value: number): string | undefined {
    const body = this.chosenBody();
    return body && this.scene?.textWithDial(body.id, dial, value);
  }

  subject(): Subject | undefined {
    const [body, actor] = [this.chosenBody(), this.viewer.settings.chosen];
    if (!this.scene || !actor || body?.kind !== "dynamic") return undefined;
    const first = bounces([actor]).at(0);
    const other = first && this.simulation?.reel.cast.bodies[actor.shot.marks.cells[first.row + MARK.other]];
    const surface = this.bodies.find((body) => body.name === other?.name)?.material;
    return { name: body.name, radius: actor.radius, dials: new Map(this.scene.dials(body.id)), surface };
  }

  grab(pick: Pick): Grip | undefined {
    const { clock, settings } = this.viewer;
    const simulation = this.simulation?.grab(clock.time, pick, pick.actor.radius / 6);
    const hand = simulation?.hand;
    if (!simulation || !hand) return undefined;
    const anchor = new Vector3(...hand.goal);
    this.play(simulation, 0, true);
    [settings.follow, clock.speed, this.isUnmeasured] = [false, 1, false];
    clock.seek(0);
    clock.play(true);
    return {
      move: (by) => {
        hand.goal = by.add(anchor).toArray();
      },
      release: () => {
        hand.isOpen = true;
      },
    };
  }

  /** Records a frame's worth, and says whether there is more to do. */
  advance(seconds: number): boolean {
    const { simulation, viewer } = this;
    if (simulation && !simulation.isFinished) {
      // A held body is stepped no faster than it is seen.
      this.record(simulation, SLICE, simulation.isHeld ? viewer.clock.time + seconds : Infinity);
      viewer.clock.duration = simulation.duration;
      viewer.refresh();
    }
    if (simulation?.isFinished && this.isUnmeasured) {
      this.isUnmeasured = false;
      viewer.rescale();
    }
    return simulation !== undefined && !simulation.isFinished;
  }

  private chosenBody(): NamedBody | undefined {
    return this.bodies.find((body) => body.name === this.viewer.settings.chosen?.member.name);
  }

  private play(simulation: Simulation, milliseconds: number, isVariation: boolean): void {
    this.simulation?.free();
    this.simulation = simulation;
    if (milliseconds > 0) this.record(simulation, milliseconds);
    this.viewer.show(simulation.reel, simulation.duration, isVariation);
  }

  private record(simulation: Simulation, milliseconds: number, time?: number): void {
    try {
      simulation.advance(milliseconds, time);
      if (simulation.isCutShort)
        this.onTrouble(`The run is too large to keep beyond ${simulation.reel.end.toFixed(1)} s.`);
    } catch (error) {
      simulation.isCutShort = true;
      this.onTrouble(`The run has stopped: ${faultOf(error).reason}`);
    }
  }
}
