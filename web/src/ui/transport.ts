// Play, pause, scrub, step and slow motion.

import type { Clock } from "../clock";
import { countWhile } from "../reel/rows";
import { button, element, icon, menu, setText } from "./dom";

const SLOWDOWNS = [1, 2, 5, 20, 100, 500];
const ICONS = {
  play: "M4.5 2.5v11l9-5.5z",
  pause: "M3.5 2.5h3v11h-3zM9.5 2.5h3v11h-3z",
  back: "M3.5 3.500h1.700v9h-1.700zM12.500 3.500v9l-6.500-4.500z",
  on: "M10.800 3.500h1.700v9h-1.700zM3.500 3.500v9l6.500-4.500z",
  bounce: "M1 13h14v1.300h-14zM1.800 3.300l1.200-.8 5 7.500 3.300-5-1.500-1 4.400-2 -.2 4.800-1.500-1-4.500 6.700z",
};

/** The instants that can be jumped to, ascending. */
export interface Stops {
  frames(): number[];
  bounces(): number[];
}

export class Transport {
  readonly root: HTMLElement;
  private readonly toggle = button({ class: "play" }, "", () => this.clock.play(!this.clock.playing));
  private readonly slider = element("input", { type: "range", min: "0", step: "any", "aria-label": "Time" });
  private readonly time = element("output", { class: "time" });
  private readonly speeds: HTMLSelectElement;

  constructor(
    private readonly clock: Clock,
    private readonly stops: Stops,
  ) {
    const tool = (label: string, outline: string, pressed: () => void): HTMLElement =>
      button({ "aria-label": label, title: label }, icon(outline), pressed);
    const speeds = SLOWDOWNS.map((by): [string, string] => [`${1 / by}`, by > 1 ? `1/${by}×` : "1×"]);
    this.speeds = menu("Speed of play", speeds, (speed) => {
      clock.speed = Number(speed);
    });
    this.slider.addEventListener("input", () => clock.pauseAt(this.slider.valueAsNumber));
    this.root = element(
      "div",
      { class: "transport" },
      this.toggle,
      tool("Step back", ICONS.back, () => this.step(-1)),
      tool("Step on", ICONS.on, () => this.step(1)),
      tool("Next bounce", ICONS.bounce, () => this.nextBounce()),
      this.slider,
      this.time,
      this.speeds,
    );
  }

  step(direction: 1 | -1): void {
    const [frames, { time }] = [this.stops.frames(), this.clock];
    const passed = countWhile(frames.length, (index) => (direction > 0 ? frames[index] <= time : frames[index] < time));
    this.clock.pauseAt(frames[direction > 0 ? passed : passed - 1] ?? time);
  }

  nextBounce(): void {
    const bounces = this.stops.bounces();
    this.clock.pauseAt(bounces.find((time) => time > this.clock.time) ?? bounces[0] ?? this.clock.time);
  }

  update(): void {
    const { time, duration, playing, speed } = this.clock;
    const label = playing ? "Pause" : "Play";
    if (this.toggle.ariaLabel !== label) {
      this.toggle.ariaLabel = this.toggle.title = label;
      this.toggle.replaceChildren(icon(playing ? ICONS.pause : ICONS.play));
    }
    this.slider.max = `${duration}`;
    this.slider.value = `${time}`;
    this.slider.style.setProperty("--filled", `${(100 * time) / (duration || 1)}%`);
    this.speeds.value = `${speed}`;
    setText(this.time, `${time.toFixed(speed < 0.02 ? 4 : 3)} s`);
  }
}
