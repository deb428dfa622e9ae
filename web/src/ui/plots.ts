// The energy of the chosen shot, and the speed and spin of the chosen body over those of the others.

import type { Clock } from "../clock";
import { css } from "../colours";
import type { Actor } from "../reel/reel";
import { KNOT, SAMPLE, Table } from "../reel/rows";
import { chosenShot, type Show } from "../stage/layer";
import { element } from "./dom";
import { brief, joules } from "./numbers";
import { type Curve, Plot } from "./plot";

const MOST_OTHERS = 40;

const ENERGIES: [name: string, colour: string, columns: number[]][] = [
  ["potential", "#17a589", [SAMPLE.potential]],
  ["linear", "#2b7de0", [SAMPLE.linear]],
  ["spin", "#7c3aed", [SAMPLE.angular]],
  ["total", "#1f2937", [SAMPLE.potential, SAMPLE.linear, SAMPLE.angular]],
];

export class Plots {
  readonly root: HTMLElement;
  private readonly energy: Plot;
  private readonly speed: Plot;
  private readonly spin: Plot;
  private samples = new Table(SAMPLE.width);
  private totals: Curve["points"] = [];

  constructor(private readonly clock: Clock) {
    this.energy = new Plot("Energy", 0, clock);
    this.speed = new Plot("Speed", 0.01, clock);
    this.spin = new Plot("Spin", 0.1, clock);
    this.root = element("div", { class: "plots" }, this.energy.root, this.speed.root, this.spin.root);
  }

  refresh(show: Show): void {
    const { reel, colours } = show;
    const { chosen } = show.settings;
    this.samples = chosenShot(show)?.samples ?? this.samples;
    const { cells } = this.samples;
    const rows = [...this.samples.rows()];
    // Potential energy has no zero of its own, so it is drawn from its least.
    const least = rows.reduce((least, row) => Math.min(least, cells[row + SAMPLE.potential]), 0);
    const part = (row: number, column: number): number =>
      cells[row + column] - (column === SAMPLE.potential ? least : 0);
    const energies = ENERGIES.map(([name, colour, columns]): Curve => {
      const sum = (row: number): number => columns.reduce((sum, column) => sum + part(row, column), 0);
      return { name, colour, points: rows.map((row) => [cells[row], sum(row)]) };
    });
    this.totals = energies[energies.length - 1].points;
    this.energy.set(energies, (value) => joules(value, this.energy.peak));

    const others = reel.featured(chosen).filter((actor) => actor !== chosen);
    const actors = others.slice(0, MOST_OTHERS).concat(chosen ?? []);
    const curve = (actor: Actor, column: number): Curve => {
      const { table, knots } = actor.path;
      const points: Curve["points"] = knots.map((knot) => [table.cells[knot], table.magnitude(knot + column)]);
      points.push([actor.shot.end, points[points.length - 1][1]]);
      return { colour: css(colours.own(actor)), isFaint: actor !== chosen, points };
    };
    const plot = (plot: Plot, column: number, unit: string): void =>
      plot.set(
        actors.map((actor) => curve(actor, column)),
        (value) => `${brief(value, plot.peak)} ${unit}`,
      );
    plot(this.speed, KNOT.velocity, "m/s");
    plot(this.spin, KNOT.spin, "rad/s");
  }

  update(chosen: Actor | undefined): void {
    this.energy.update(this.totals[this.samples.until(this.clock.time) / SAMPLE.width - 1]?.[1] ?? 0);
    this.speed.update(chosen?.state.velocity.length() ?? 0);
    this.spin.update(chosen?.state.spin.length() ?? 0);
  }
}
