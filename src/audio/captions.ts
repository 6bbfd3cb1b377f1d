import { pointTo } from '../camera/pointer';
import type { Lens, Viewpoint } from '../camera/viewpoint';
import { distance, fromTriple, type Triple, type Vector } from '../math/vector';
import type { Cue } from './cues';
import { MAX_DISTANCE } from './listener';
import type { Loop } from './loop-player';
import type { CaptionDefinition } from './view';

/** `angle` is the way to turn to see it, in degrees clockwise from the top of the screen, or null if there is no need. */
export interface Caption {
  text: string;
  angle: number | null;
}

export const MAX_CAPTIONS = 3;
/** Seconds that a caption stays, and that must pass with no such sound before it is shown again. Warnings do not wait. */
const SHOW_SECONDS = 3;
const REPEAT_SECONDS = 4;
/** An arrow turns in steps of this many degrees, so that it is not redrawn every frame. */
const ARROW_STEP = 45;
/** A sound with less gain than this has no caption. */
const MIN_GAIN = 0.1;

interface Shown {
  text: string;
  point?: Triple;
  until: number;
  urgent: boolean;
}

/** Turns sounds into captions. It needs no audio device, and ignores the volumes. */
export class Captioner {
  private now = 0;
  private shown: Shown[] = [];
  private readonly lastHeard = new Map<string, number>();

  constructor(private readonly captions: ReadonlyMap<string, CaptionDefinition>) {}

  hear(sounds: readonly (Cue | Loop)[], listener: Vector): void {
    for (const { sound, point, gain } of sounds) {
      const caption = this.captions.get(sound);
      if (!caption || gain < MIN_GAIN) continue;
      const { text, range = MAX_DISTANCE, urgent = false } = caption;
      if (point && distance(fromTriple(point), listener) > range) continue;
      const isNew = urgent || this.now - (this.lastHeard.get(text) ?? -Infinity) > REPEAT_SECONDS;
      const showing = this.shown.find((each) => each.text === text);
      // Of several at once, the arrow is for the first.
      if (showing && this.lastHeard.get(text) !== this.now) showing.point = point;
      this.lastHeard.set(text, this.now);
      if (showing && urgent) showing.until = this.now + SHOW_SECONDS;
      else if (!showing && isNew) this.show({ text, point, urgent, until: this.now + SHOW_SECONDS });
    }
  }

  /** The captions after another `seconds`, oldest first. */
  read(seconds: number, viewpoint: Viewpoint, lens: Lens): Caption[] {
    this.now += seconds;
    this.shown = this.shown.filter(({ until }) => until > this.now);
    return this.shown.map(({ text, point }) => {
      const pointer = point && pointTo(fromTriple(point), viewpoint, lens);
      return { text, angle: pointer ? (Math.round(pointer.angle / ARROW_STEP) * ARROW_STEP + 360) % 360 : null };
    });
  }

  private show(caption: Shown): void {
    this.shown.push(caption);
    if (this.shown.length <= MAX_CAPTIONS) return;
    const oldestOrdinary = this.shown.findIndex(({ urgent }) => !urgent);
    this.shown.splice(Math.max(0, oldestOrdinary), 1);
  }
}
