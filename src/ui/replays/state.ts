import type { Verdict } from '../campaign/state';
import type { Bearing } from '../hud/state';
import type { BarMark } from '../rewind/state';

/** The ways that a replay's free camera can be moved. */
export type Steer =
  'forward' | 'back' | 'left' | 'right' | 'up' | 'down' | 'turn-left' | 'turn-right' | 'look-up' | 'look-down';

export interface WatchState {
  /** The position, or the one being sought, and the replay's length, in seconds. */
  seconds: number;
  length: number;
  /** The share of it that can be reached at once. */
  ready: number;
  marks: readonly BarMark[];
  playing: boolean;
  speed: number;
  /** The position is past what is ready. */
  seeking: boolean;
  free: boolean;
  /** The tick from which only the player's path is as recorded. */
  divergedAt: number | null;
  /** Its run used rewind. */
  rewound: boolean;
  canRace: boolean;
}

export interface GhostState {
  kind: 'rival' | 'guide';
  text: string;
  /** To the guide while it is out of view. */
  pointer: Bearing | null;
}

export interface ReplayActions {
  /** These three take the replay that is being watched, or else the run so far. */
  watch(this: void): void;
  race(this: void): void;
  download(this: void): void;
  showMe(this: void): void;
  /** Removes the guide, or else the rival. */
  dismissGhost(this: void): void;
  togglePlay(this: void): void;
  setSpeed(this: void, speed: number): void;
  seek(this: void, seconds: number): void;
  /** Pauses, this many ticks on or back. */
  nudge(this: void, ticks: number): void;
  /** It waits while the scrub bar is held. */
  hold(this: void, isHeld: boolean): void;
  toggleCamera(this: void): void;
  /** All that is held down now. */
  steer(this: void, held: readonly Steer[]): void;
  /** In degrees. */
  turn(this: void, right: number, up: number): void;
  close(this: void): void;
}

/** Of a level from a link or a file. */
export interface ChallengeState {
  proof: 'none' | 'checking' | 'proved' | 'failed';
  /** The proof's time. */
  seconds: number;
  verdict: Verdict | null;
  /** The latest win can go in a link. */
  canSend: boolean;
}
