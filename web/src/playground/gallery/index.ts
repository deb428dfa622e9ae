// The scenes to start from.

import backspin from "../../../../examples/backspin.toml";
import pool from "../../../../examples/pool-break.toml";
import superball from "../../../../examples/superball.toml";
import tableTennis from "../../../../examples/table-tennis.toml";
import topspin from "../../../../examples/topspin.toml";
import { cradle, pyramid, seams } from "./built";
import { ragdolls } from "./ragdolls";

export interface Entry {
  /** Its fragment of the address. */
  slug: string;
  title: string;
  blurb: string;
  text(): string;
}

function entry(title: string, text: () => string, blurb: string): Entry {
  return { slug: title.toLowerCase().replace(" ", "-"), title, blurb, text };
}

export const GALLERY = [
  entry(
    "Topspin",
    () => topspin,
    "Each bounce kicks the ball on. Slide its spin about z to the right, and it comes back.",
  ),
  entry("Backspin", () => backspin, "The first bounce turns the ball round. It never turns round again."),
  entry("Superball", () => superball, "It grips the floor and springs back sideways, so it goes to and fro."),
  entry(
    "Table tennis",
    () => tableTennis,
    "Topspin dips the drive onto the table. Take it away, and the ball flies long.",
  ),
  entry("Pool", () => pool, "A break. Colour by motion to see each ball slide, and then roll."),
  entry("Cradle", cradle, "The blow passes down the row as four impacts within one step."),
  entry("Seams", seams, "Every tile is a body of its own, and nothing trips on the joins."),
  entry("Pyramid", pyramid, "105 boxes stand still until the ball arrives. Colour by island or by sleep."),
  entry("Ragdolls", ragdolls, "Ball joints and hinges, with limits and dry friction."),
];
