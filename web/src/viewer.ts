// The viewer: a stage, its panels, and the clock that drives them.

import { Clock } from "./clock";
import { Colours } from "./colours";
import { bounces } from "./reel/bounces";
import type { Actor, Reel } from "./reel/reel";
import { defaultSettings, type Layer } from "./settings";
import { chosenShot, type Show } from "./stage/layer";
import { measure } from "./stage/scale";
import { Stage } from "./stage/stage";
import { addStyle, element } from "./ui/dom";
import { Labels } from "./ui/labels";
import { Plots } from "./ui/plots";
import { Readout } from "./ui/readout";
import { Toolbar } from "./ui/toolbar";
import { Transport } from "./ui/transport";
import style from "./ui/viewer.css";

/** A press that moves by fewer pixels than this is a click. */
const CLICK = 5;
/** Following a body brings the camera within this many of its radii. */
const CLOSE_UP = 25;

export class Viewer {
  readonly root: HTMLElement;
  readonly clock = new Clock(() => this.redraw());
  readonly stage = new Stage(() => this.redraw());
  readonly settings = defaultSettings();
  /** Called when the user has chosen a body. */
  onChoose: (actor: Actor) => void = () => {};
  /** Called before each frame, to record more. It says whether it wants to be called again. */
  onFrame: (seconds: number) => boolean = () => false;

  private current?: Show;
  private isStale = false;
  private isDue = false;
  private lastFrame?: number;
  private readonly readout = new Readout((actor) => this.choose(actor));
  private readonly labels = new Labels(this.stage);
  private readonly plots = new Plots(this.clock);
  private readonly toolbar = new Toolbar(this.settings, {
    toggle: (layer) => this.toggle(layer),
    recolour: () => this.refresh(),
    frame: () => this.frame(),
  });
  private readonly transport = new Transport(this.clock, {
    frames: () => {
      const samples = this.current && chosenShot(this.current)?.samples;
      return samples ? Array.from(samples.rows(), (row) => samples.cells[row]) : [];
    },
    bounces: () => bounces(this.settings.chosen ? [this.settings.chosen] : []).map((bounce) => bounce.time),
  });

  constructor() {
    const { stage, labels, readout, toolbar, transport, plots } = this;
    stage.canvas.setAttribute("aria-label", "The scene in 3D. Drag to turn it, and scroll to zoom.");
    const picture = element("div", { class: "picture" }, stage.canvas, labels.root, stage.loupe.frame, toolbar.key);
    const dock = element("div", { class: "dock" }, transport.root, plots.root);
    this.root = element("main", { class: "viewer" }, toolbar.root, readout.root, picture, dock);
    this.listen();
  }

  /**
   * Plays a reel whose timeline is `duration` long. A variation of the last one keeps the instant, the chosen body and
   * the size of the arrows, so that the two can be compared.
   */
  show(reel: Reel, duration: number, isVariation = false): void {
    const { settings, clock, current: last } = this;
    const name = isVariation ? settings.chosen?.name : undefined;
    settings.chosen = reel.actors.find((actor) => actor.name === name) ?? leader(reel);
    const scale = isVariation && last ? last.scale : measure(reel);
    this.current = { reel, scale, settings, colours: new Colours(reel) };
    this.stage.set(this.current);
    clock.duration = duration;
    clock.seek(isVariation ? clock.time : 0);
    if (!isVariation) {
      settings.follow = false;
      this.stage.rig.frame(scale);
      clock.play(!matchMedia("(prefers-reduced-motion: reduce)").matches);
    }
    this.refresh();
  }

  /** Takes the measure of the reel anew, after it has grown or changed. A camera that the user has moved stays. */
  rescale(): void {
    if (!this.current) return;
    const scale = measure(this.current.reel);
    // A spin that has been turned down keeps its shorter arrow.
    this.current.scale = { ...scale, fullSpin: Math.max(scale.fullSpin, this.current.scale.fullSpin) };
    this.stage.set(this.current);
    this.stage.rig.rescale(this.current.scale);
    this.refresh();
  }

  choose(actor: Actor): void {
    this.settings.chosen = actor;
    this.refresh();
    this.onChoose(actor);
  }

  /** For a change of the reel or the settings. */
  refresh(): void {
    this.isStale = true;
    this.redraw();
  }

  /** Nothing is drawn while nothing changes. */
  redraw(): void {
    if (!this.isDue) requestAnimationFrame((now) => this.draw(now));
    this.isDue = true;
  }

  private draw(now: number): void {
    const { clock, stage, settings } = this;
    const seconds = (now - (this.lastFrame ?? now)) / 1000;
    const wantsMore = this.onFrame(seconds);
    const show = this.current;
    if (show) {
      clock.tick(seconds, show.reel.end);
      show.reel.seek(clock.time);
      if (this.isStale) for (const part of [stage, this.plots, this.readout, this.toolbar]) part.refresh(show);
      if (settings.follow && settings.chosen) stage.follow(settings.chosen);
      stage.draw(clock.time);
      this.labels.update(show, clock.time, [this.readout.root, stage.loupe.frame, this.toolbar.key]);
      this.readout.update(show);
      this.plots.update(settings.chosen);
      this.transport.update();
    }
    this.isDue = this.isStale = false;
    this.lastFrame = clock.playing || wantsMore ? now : undefined;
    if (this.lastFrame !== undefined) this.redraw();
  }

  private toggle(layer: Layer): void {
    const { settings } = this;
    settings[layer] = !settings[layer];
    if (layer === "follow" && settings.follow && settings.chosen) this.stage.follow(settings.chosen, CLOSE_UP);
    this.refresh();
  }

  private frame(): void {
    this.settings.follow = false;
    this.rescale();
    this.stage.rig.frame();
  }

  private listen(): void {
    const { canvas } = this.stage;
    let pressed: PointerEvent | undefined;
    canvas.addEventListener("pointerdown", (event) => {
      pressed = event;
    });
    canvas.addEventListener("click", (event) => {
      const isClick = pressed && Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) < CLICK;
      const picked = isClick && this.stage.pick(event);
      if (picked) this.choose(picked.actor);
    });
    const keys: Record<string, () => void> = {
      " ": () => this.clock.play(!this.clock.playing),
      ArrowLeft: () => this.transport.step(-1),
      ArrowRight: () => this.transport.step(1),
      Home: () => this.clock.seek(0),
      b: () => this.transport.nextBounce(),
      f: () => this.toggle("follow"),
    };
    addEventListener("keydown", (event) => {
      const owners = `select, input:not(.transport *), [contenteditable]${event.key === " " ? ", button" : ""}`;
      const isTaken = event.ctrlKey || event.metaKey || event.altKey || (event.target as Element).closest?.(owners);
      if (isTaken || !keys[event.key]) return;
      event.preventDefault();
      keys[event.key]();
    });
  }
}

/** The dynamic body that starts fastest: the one that was thrown. */
function leader(reel: Reel): Actor | undefined {
  const actors = [...(reel.shots[0]?.actors.values() ?? [])];
  for (const actor of actors) actor.seek(0);
  const rank = ({ member, state }: Actor): number => (member.kind === "dynamic" ? state.velocity.length() : -1);
  return actors.reduce((best, actor) => (rank(actor) > rank(best) ? actor : best), actors[0]);
}

/** Styles the page and runs `start`. If that fails, as it does without WebGL, the page says why. */
export async function launch(start: () => void | Promise<void>): Promise<void> {
  addStyle(style);
  try {
    await start();
  } catch (error) {
    document.body.replaceChildren(
      element("p", { class: "failure", role: "alert" }, `Carom cannot show this page. ${error}`),
    );
    throw error;
  }
}
