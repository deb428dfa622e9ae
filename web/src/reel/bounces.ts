// The marks that belong to some actors.

import type { Actor } from "./reel";
import { MARK } from "./rows";

export interface Bounce {
  actor: Actor;
  /** In its shot's marks. */
  row: number;
  time: number;
  /** How many the actor has had before. */
  ordinal: number;
}

/** Each shot's are in order of time. */
export function bounces(actors: Actor[]): Bounce[] {
  const counts = new Map(actors.map((actor) => [actor, 0]));
  const found: Bounce[] = [];
  for (const shot of new Set(actors.map((actor) => actor.shot))) {
    for (const row of shot.marks.rows()) {
      const actor = shot.actors.get(shot.marks.cells[row + MARK.body]);
      const ordinal = actor && counts.get(actor);
      if (!actor || ordinal === undefined) continue;
      found.push({ actor, row, time: shot.marks.cells[row + MARK.time], ordinal });
      counts.set(actor, ordinal + 1);
    }
  }
  return found;
}
