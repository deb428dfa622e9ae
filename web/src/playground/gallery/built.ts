// Scenes of balls and boxes.

import { body, floor, joint, range, table } from "./toml";

export function cradle(): string {
  const [radius, top, drop, lift] = [0.03, 0.36, 0.27, 0.85];
  const balls = range(5).flatMap((place) => {
    const [name, x, angle] = [`ball ${place + 1}`, (place - 2) * (2 * radius + 1e-4), place === 0 ? lift : 0];
    const position = [x - drop * Math.sin(angle), top - drop * Math.cos(angle), 0];
    const string = (z: number): string => joint({ type: "distance", bodies: [name], anchors: [[x, top, z], position] });
    return [
      body({ name, shape: { type: "sphere", radius }, material: "steel", density: 7800, position }),
      string(-0.09),
      string(0.09),
    ];
  });
  const bar = (name: string, size: number[], position: number[]): string =>
    body({ name, kind: "static", shape: { type: "box", size }, position });
  const frames = Object.entries({ back: -0.09, front: 0.09 }).flatMap(([side, z]) => [
    bar(`${side} rail`, [0.408, 0.008, 0.008], [0, top + 0.004, z]),
    bar(`${side} left post`, [0.008, top, 0.008], [-0.2, top / 2, z]),
    bar(`${side} right post`, [0.008, top, 0.008], [0.2, top / 2, z]),
  ]);
  const steel = table("[material.steel]", { restitution: 1, friction: 0 });
  return [table("[world]", { duration: 6 }), steel, ...balls, ...frames, floor("steel")].join("\n");
}

export function seams(): string {
  const slide = (name: string, shape: Parameters<typeof body>[0], height: number, z: number): string =>
    body({ name, shape, material: "slick", position: [-2.6, height, z], velocity: [3, 0, 0] });
  const tiles = range(48).map((tile) => {
    const position = [0.5 * (tile % 12) - 2.75, -0.05, 0.5 * Math.floor(tile / 12) - 0.75];
    const shape = { type: "box", size: [0.5, 0.1, 0.5] };
    return body({ name: `tile ${tile + 1}`, kind: "static", shape, material: "slick", position });
  });
  return [
    table("[world]", { duration: 4 }),
    table("[material.slick]", { friction: 0.09 }),
    slide("crate", { type: "box", size: [0.3, 0.3, 0.3] }, 0.15, 0.5),
    slide("puck", { type: "cylinder", radius: 0.17, length: 0.1 }, 0.05, 0),
    slide("plank", { type: "box", size: [0.5, 0.05, 0.3] }, 0.025, -0.5),
    ...tiles,
  ].join("\n");
}

export function pyramid(): string {
  const [rows, edge] = [14, 0.25];
  const boxes = range(rows).flatMap((row) =>
    range(rows - row).map((place) => {
      const position = [0, edge * (row + 0.5), 1.04 * edge * (place - (rows - row - 1) / 2)];
      const shape = { type: "box", size: [edge, edge, edge] };
      return body({ name: `box ${row + 1}.${place + 1}`, shape, material: "wood", density: 500, position });
    }),
  );
  const shape = { type: "sphere", radius: 0.28 };
  return [
    table("[world]", { duration: 5 }),
    table("[material.wood]", { friction: 0.6, rolling_resistance: 0.1 }),
    body({
      name: "ball",
      shape,
      material: "wood",
      mass: 90,
      position: [-4, 0.5, 0],
      velocity: [5.5, 4.5, 0],
      spin: [0, 0, 15],
    }),
    floor("wood"),
    ...boxes,
  ].join("\n");
}
