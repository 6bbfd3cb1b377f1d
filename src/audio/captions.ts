import { pointTo } from '../camera/pointer';
import type { Lens, Viewpoint } from '../camera/viewpoint';
import { distance, fromTriple, type Triple, type Vector } from '../math/vector';
import type { Cue } from './cues';
import type { Loop } from './loop-player';
import type { Sound } from './sounds';

/** `angle` is the way to turn to see it, in degrees clockwise from the top of the screen, or null if there is no need. */
export interface Caption {
  text: string;
  angle: number | null;
}

type Wording = readonly [text: string, metres: number, urgent?: true];

/** Warnings, and what happens away from the player. The sounds of the player's own moves would only bury them. */
const WORDINGS: Partial<Record<Sound, Wording>> = {
  spotted: ['Camera spots you', 70, true],
  alarm: ['Alarm rising', 0, true],
  'wind-up': ['Punch winding up', 0, true],
  crash: ['Hull crunches', 70, true],
  opening: ['Guard drops', 30, true],
  blocked: ['Kick blocked', 30],
  toppled: ['Machine topples', 30],
  door: ['Door moves', 40],
  bell: ['Bell rings', 70],
  jolted: ['Camera squawks', 70],
  latched: ['Target rings', 70],
  glass: ['Glass clinks', 30],
  leak: ['Pipe bursts', 40],
  dispensed: ['Crate drops', 12],
  burned: ['Something burns up', 12],
  returned: ['Something pops back', 70],
  delivered: ['Power comes on', 0],
  empty: ['Gun clicks, empty', 10],
  splash: ['Splash', 25],
  tow: ['Ship towed clear', 0],
  firework: ['Fireworks', 70],
  furnace: ['Furnace roars', 10],
  steam: ['Steam hisses', 10],
  lift: ['Lift hums', 12],
  belt: ['Belt rattles', 7],
  whirr: ['Stray whirrs', 16],
};

export const MOST_CAPTIONS = 3;
/** Seconds that a caption stays, and that must pass with no such sound before it is shown again. Warnings do not wait. */
const STAY = 3;
const QUIET = 4;
/** An arrow turns in steps of this many degrees, so that it is not redrawn every frame. */
const ARROW_STEP = 45;
const FAINT = 0.1;

interface Shown {
  text: string;
  point?: Triple;
  until: number;
  urgent: boolean;
}

/** Puts the sounds that matter into words. It needs no audio device, and ignores the volumes. */
export class Captioner {
  private now = 0;
  private shown: Shown[] = [];
  private readonly lastHeard = new Map<string, number>();

  hear(sounds: readonly (Cue | Loop)[], listener: Vector): void {
    for (const { sound, point, gain } of sounds) {
      const wording = WORDINGS[sound];
      if (!wording || gain < FAINT) continue;
      const [text, metres, urgent = false] = wording;
      if (point && distance(fromTriple(point), listener) > metres) continue;
      const isNews = urgent || this.now - (this.lastHeard.get(text) ?? -Infinity) > QUIET;
      const showing = this.shown.find((each) => each.text === text);
      // Of several at once, the arrow is for the first.
      if (showing && this.lastHeard.get(text) !== this.now) showing.point = point;
      this.lastHeard.set(text, this.now);
      if (showing && urgent) showing.until = this.now + STAY;
      else if (!showing && isNews) this.show({ text, point, urgent, until: this.now + STAY });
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
    if (this.shown.length <= MOST_CAPTIONS) return;
    const leastPressing = this.shown.findIndex(({ urgent }) => !urgent);
    this.shown.splice(Math.max(0, leastPressing), 1);
  }
}
