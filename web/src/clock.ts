// The instant that is shown, and how it moves on.

/** The end is held for this many seconds of the wall clock before the run starts again. */
const LINGER = 0.8;
/** A slow machine plays slowly, and does not skip. */
const LONGEST_FRAME = 0.1;

export class Clock {
  time = 0;
  /** The length of the timeline. */
  duration = 0;
  speed = 1;
  playing = false;
  private lingered = 0;

  constructor(private readonly changed: () => void) {}

  seek(time: number): void {
    this.time = Math.min(Math.max(time, 0), this.duration);
    this.lingered = 0;
    this.changed();
  }

  play(playing: boolean): void {
    if (playing && this.time >= this.duration) this.seek(0);
    this.playing = playing;
    this.changed();
  }

  /** Stops at an instant. */
  pauseAt(time: number): void {
    this.playing = false;
    this.seek(time);
  }

  /** Moves on by a frame's seconds, but not beyond what has been `recorded`. */
  tick(seconds: number, recorded: number): void {
    if (!this.playing) return;
    const step = Math.min(seconds, LONGEST_FRAME);
    this.time = Math.max(this.time, Math.min(this.time + step * this.speed, recorded, this.duration));
    this.lingered = this.time >= this.duration ? this.lingered + step : 0;
    if (this.lingered > LINGER) this.seek(0);
  }
}
