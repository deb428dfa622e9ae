// The tables of a recording. `crates/carom-view/src/rows.rs` says what their columns mean.

export const KNOT = { time: 0, body: 1, tag: 2, position: 3, rotation: 6, velocity: 10, spin: 13, width: 16 } as const;
export const SAMPLE = { time: 0, linear: 1, angular: 2, potential: 3, width: 4 } as const;
export const MARK = { time: 0, body: 1, other: 2, point: 3, normal: 6, speed: 9, spin: 11, width: 13 } as const;
export const CONTACT = { time: 0, point: 1, force: 4, width: 7 } as const;
export const LINK = { time: 0, joint: 1, holds: 2, bodies: 3, anchors: 5, width: 11 } as const;

export const GAITS = [
  "flying",
  "jointed",
  "resting",
  "spinning",
  "rolling",
  "sliding",
  "asleep",
  "driven",
  "gone",
] as const;
export type Gait = (typeof GAITS)[number];

export const gaitOf = (tag: number): Gait => GAITS[tag % 16];
export const islandOf = (tag: number): number => Math.floor(tag / 16);

/** How many of the first `count` items pass `test`, where all that pass come first. */
export function countWhile(count: number, test: (index: number) => boolean): number {
  let low = 0;
  for (let high = count; low < high; ) {
    const middle = (low + high) >>> 1;
    if (test(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Rows of numbers, each of which begins with a time. A row goes by the offset of its first cell. */
export class Table {
  cells: Float32Array = new Float32Array(0);
  /** The offset after the last row. */
  end = 0;

  constructor(readonly width: number) {}

  get count(): number {
    return this.end / this.width;
  }

  append(bytes: Uint8Array): void {
    const added = new Float32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
    if (this.end === 0) {
      this.cells = added;
    } else {
      if (this.end + added.length > this.cells.length) {
        const old = this.cells;
        this.cells = new Float32Array(2 * (this.end + added.length));
        this.cells.set(old);
      }
      this.cells.set(added, this.end);
    }
    this.end += added.length;
  }

  /** The offset after the last row at or before `time`. */
  until(time: number): number {
    return this.width * countWhile(this.count, (row) => this.cells[row * this.width] <= time);
  }

  *rows(from = 0, to = this.end): Generator<number> {
    for (let row = from; row < to; row += this.width) yield row;
  }

  /** The length of the vector that begins at a cell. */
  magnitude(cell: number): number {
    return Math.hypot(this.cells[cell], this.cells[cell + 1], this.cells[cell + 2]);
  }
}
