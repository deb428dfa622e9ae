// What the user has chosen to see.

import type { Actor } from "./reel/reel";

export const LAYERS = {
  arrows: "Spin",
  trails: "Trails",
  marks: "Bounces",
  contacts: "Contacts",
  xray: "X-ray",
  follow: "Follow",
} as const;
export type Layer = keyof typeof LAYERS;

export const COLOURINGS = { body: "By body", gait: "By motion", island: "By island", sleep: "By sleep" } as const;
export type Colouring = keyof typeof COLOURINGS;

export interface Settings extends Record<Layer, boolean> {
  colouring: Colouring;
  chosen?: Actor;
}

export function defaultSettings(): Settings {
  return { arrows: true, trails: true, marks: true, contacts: false, xray: false, follow: false, colouring: "body" };
}
