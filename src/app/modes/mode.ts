import type { AudioState } from '../../audio/game-audio';
import type { Frame } from '../../render/frame';
import type { Screen, UiState } from '../../ui/state';
import type { CameraAim } from '../display/framing';
import type { Session } from '../session/session';

/** One state of the page. The mode on top of the stack has the screen, the input and the clock. */
export interface Mode {
  readonly screen: Screen;
  readonly aim: CameraAim;
  readonly audio: AudioState;
  /** The game that it shows, and frees when it closes. A mode with none shows that of the mode beneath. */
  session?: Session;
  /** Its session outlives it, and is freed by whoever made it. */
  readonly borrowsSession?: boolean;
  /** It asks for frames, and for new stages, only as it needs them. */
  readonly drawsItself?: boolean;
  /** Keys, sticks and the mouse work the machine, rather than the menus. */
  readonly hasControls?: boolean;
  /** Whether its game is standing still, so that no loop should sound. */
  readonly isHalted?: boolean;
  /** A menu that the player can rewind out of. */
  readonly rewindsInMenu?: boolean;
  /** While its game is being rewound: times the speed of play. */
  readonly rewindSpeed?: number;
  /** One frame of real time, while it is on top. */
  advance?(seconds: number): void;
  /** After each tick of its session, before that is drawn or heard. */
  afterTick?(session: Session): void;
  /** Its session has gone back by these ticks. */
  afterRewind?(ticks: number): void;
  /** Adds to the frame of its session, or takes over the camera. */
  adjust?(frame: Frame, dt: number): Frame;
  /** Its part of what the screen shows, for each frame. */
  describe?(frame: Frame): Partial<UiState>;
  /** It has left the stack. */
  close?(): void;
}

/** A mode whose game is on the screen. */
export type SessionMode = Mode & { session: Session };

/** The modes that only cover a game, and keep it waiting. */
export const PAUSE: Mode = { screen: 'paused', aim: 'held', audio: { silent: true } };
// One piece plays on through a loading bar, so that the next level's is not begun twice.
export const LOADING: Mode = { screen: 'loading', aim: 'held', audio: { silent: true, music: 'keep' } };
export const ERROR: Mode = { screen: 'error', aim: 'held', audio: { silent: true, music: 'none' } };
