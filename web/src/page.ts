// The page that `carom view` writes: the viewer, on the recording that stands beside it.

import { type Recording, type ShotRows, TABLE_NAMES } from "./reel/cast";
import { Reel } from "./reel/reel";
import { launch, Viewer } from "./viewer";

function decode(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

function read(script: Element | null): Recording {
  const recording: Recording<string> = JSON.parse(script?.textContent ?? "");
  script?.remove();
  const shot = (rows: ShotRows<string>): ShotRows =>
    Object.fromEntries([["name", rows.name], ...TABLE_NAMES.map((name) => [name, decode(rows[name])])]);
  return { ...recording, shots: recording.shots.map(shot) };
}

void launch(() => {
  const [reel, viewer] = [new Reel(read(document.getElementById("recording"))), new Viewer()];
  document.body.append(viewer.root);
  viewer.show(reel, reel.end);
});
