// One chart against time, with the playhead on it. Dragging on it scrubs.

import type { Clock } from "../clock";
import { element, setText } from "./dom";

export interface Curve {
  colour: string;
  /** For the key. */
  name?: string;
  isFaint?: boolean;
  points: [time: number, value: number][];
}

/** Pixels above the highest value, where it is written, and below the lowest. */
const [HEADROOM, FOOTROOM] = [15, 5];

export class Plot {
  readonly root: HTMLElement;
  /** The largest size of any value. */
  peak = 0;
  private curves: Curve[] = [];
  private format: (value: number) => string = String;
  private readonly canvas = element("canvas");
  private readonly playhead = element("div", { class: "playhead" });
  private readonly top = element("span", { class: "top" });
  private readonly value = element("output");
  private readonly key = element("span", { class: "key" });

  constructor(
    title: string,
    /** Keeps rounding errors from filling the chart. */
    private readonly leastRange: number,
    private readonly clock: Clock,
  ) {
    const chart = element("div", { class: "chart" }, this.canvas, this.top, this.playhead);
    const caption = element("figcaption", {}, element("b", {}, title), this.key, this.value);
    this.root = element("figure", { class: "plot", "aria-label": title }, caption, chart);
    const scrub = (event: PointerEvent): void => {
      const { left, width } = chart.getBoundingClientRect();
      if (chart.hasPointerCapture(event.pointerId)) clock.pauseAt((clock.duration * (event.clientX - left)) / width);
    };
    chart.addEventListener("pointerdown", (event) => {
      chart.setPointerCapture(event.pointerId);
      scrub(event);
    });
    chart.addEventListener("pointermove", scrub);
    new ResizeObserver(() => this.draw()).observe(chart);
  }

  /** Later curves are drawn over earlier ones. */
  set(curves: Curve[], format: (value: number) => string): void {
    [this.curves, this.format] = [curves, format];
    const named = curves.filter((curve) => curve.name);
    this.key.replaceChildren(
      ...named.map(({ colour, name }) => element("i", { style: `--tint:${colour}` }, name ?? "")),
    );
    this.draw();
  }

  update(value: number): void {
    this.playhead.style.left = `${(100 * this.clock.time) / (this.clock.duration || 1)}%`;
    setText(this.value, this.format(value));
  }

  private draw(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    let [low, high] = [0, this.leastRange];
    for (const { points } of this.curves) {
      for (const [, value] of points) [low, high] = [Math.min(low, value), Math.max(high, value)];
    }
    this.peak = Math.max(high, -low);
    setText(this.top, this.format(high));
    [this.canvas.width, this.canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
    const pen = this.canvas.getContext("2d");
    if (!pen) return;
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.lineJoin = "round";
    const x = (time: number): number => (width * time) / (this.clock.duration || 1);
    const y = (value: number): number =>
      height - FOOTROOM - ((height - HEADROOM - FOOTROOM) * (value - low)) / (high - low || 1);
    pen.fillStyle = "#d8d5cd";
    pen.fillRect(0, y(0), width, 1);
    for (const { colour, isFaint, points } of this.curves) {
      [pen.strokeStyle, pen.lineWidth, pen.globalAlpha] = [colour, isFaint ? 1.2 : 1.8, isFaint ? 0.45 : 1];
      pen.beginPath();
      for (const [time, value] of points) pen.lineTo(x(time), y(value));
      pen.stroke();
    }
  }
}
