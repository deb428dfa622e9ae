// Turns a press on a body that then moves into a grab. Any other press turns the camera.

import type { Vector3 } from "three";
import type { Pick, Stage } from "../stage/stage";

/** A press that moves by fewer pixels than this only chooses the body. */
const SLACK = 4;

export interface Grip {
  /** How far the pointer is from where it grabbed. */
  move(by: Vector3): void;
  release(): void;
}

export function listenForDrags(
  stage: Stage,
  actions: { press(pick: Pick): void; grab(pick: Pick): Grip | undefined; click(): void },
): void {
  const { canvas } = stage;
  const press = (down: PointerEvent): void => {
    const pick = down.target === canvas && down.isPrimary && down.button === 0 ? stage.pick(down) : undefined;
    if (pick?.actor.member.kind !== "dynamic") return;
    down.stopPropagation();
    canvas.setPointerCapture(down.pointerId);
    actions.press(pick);
    const start = stage.pointerAt(down, pick.point);
    const ended = new AbortController();
    let grip: Grip | undefined;
    const move = (event: PointerEvent): void => {
      if (event.pointerId !== down.pointerId) return;
      if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLACK) grip ??= actions.grab(pick);
      grip?.move(stage.pointerAt(event, pick.point).sub(start));
    };
    const end = (): void => {
      ended.abort();
      if (grip) grip.release();
      else actions.click();
    };
    canvas.addEventListener("pointermove", move, ended);
    for (const type of ["pointerup", "pointercancel"]) canvas.addEventListener(type, end, ended);
  };
  // On its way down, before the camera's controls have seen it.
  canvas.parentElement?.addEventListener("pointerdown", press, { capture: true });
}
