import type { Settings } from '../formats/settings';
import type { Controls } from '../input/controls';
import type { Havok } from '../physics/havok';
import type { Frame } from '../render/frame';
import type { Rules } from '../rules/mechanic';
import type { Ui } from '../ui/mount';
import type { OpenedLevel } from './downloads';
import type { Session } from './session';

/** The screens that a level can be opened on. */
export type Opening = 'title' | 'playing' | 'paused' | 'scene';

/** With `parked`, that very game goes on instead of a new one. */
export type Openable = OpenedLevel & { parked?: Session };

/** Sees each tick before it is drawn or heard, and may take over the camera. */
export interface Overseer {
  tick(session: Session): void;
  reframe(frame: Frame): Frame;
}

export interface PlayParts {
  canvas: HTMLCanvasElement;
  ui: Ui;
  controls: Controls;
  havok: Havok;
  file: OpenedLevel;
  seed: number;
  rules?: Rules;
  /** Whether the level may be saved again as it is played. */
  live?: boolean;
  settings: Settings;
  onProgress(share: number): void;
  onWarnings(warnings: readonly string[]): void;
  onError(error: unknown): void;
}

/** The share of a level's loading that its shapes take; building the picture has the rest. */
export const SHAPES = 0.3;
