import type { Pixel, Projection, Ray, Segment } from '../../camera/projection';
import type { PlacementId } from '../../document/document';
import type { Edit } from '../../document/edits';
import type { Vector } from '../../math/vector';
import type { Thing } from '../model/things';
import type { Workspace } from '../model/workspace';
import type { EditorCamera } from '../view/camera';

/** Where the pointer is, and what is held with it. */
export interface Pointing {
  pixel: Pixel;
  ray: Ray;
  /** Shift, or the button that stands in for it. */
  isMany: boolean;
  isAlt: boolean;
  /** The undrawn thing whose marker it is on. */
  marked?: Thing;
}

export interface Drag {
  move(to: Pointing): void;
  /** Left out, nothing is made. */
  end?(): void;
  /** What it has come to, for the line at the foot of the screen. */
  readonly hint: string;
  readonly lines?: readonly Segment[];
  /** A rectangle of the picture. */
  readonly box?: readonly [Pixel, Pixel];
}

export interface Handle {
  /** No two that are shown have the same. */
  label: string;
  kind: 'arrow' | 'face' | 'ring' | 'dot';
  /** Which of the world's or the thing's axes it works along, for its colour. */
  axis?: string;
  /** An arrow's two ends, a ring's rim, or else one point. */
  points: readonly Vector[];
  /** It is on a face that looks away. */
  isBehind?: boolean;
  drag(from: Pointing): Drag;
}

export interface Tool {
  readonly name: string;
  /** What the pointer's main button does now. `verb` is "Click" or "Tap". */
  hint(verb: string): string;
  click(at: Pointing, isDouble: boolean): void;
  /** Undefined leaves the drag to the camera. */
  drag?(from: Pointing): Drag | undefined;
  /** Undefined as the pointer leaves. */
  hover?(at: Pointing | undefined): void;
  handles?(): Handle[];
  /** Things that may be clicked next. */
  candidates?(): readonly Thing[];
  lines?(): Segment[];
  /** Goes back a step. False if there is none. */
  cancel?(): boolean;
  turn?(degrees: number): void;
}

/** What tools work with. */
export interface ToolContext {
  readonly workspace: Workspace;
  readonly camera: EditorCamera;
  readonly projection: Projection;
  /** In metres, or 0 for none. */
  readonly grid: number;
  /** Makes edits, or else says why not and gives false. */
  commit(edits: readonly Edit[], selection?: readonly PlacementId[]): boolean;
  say(text: string): void;
  useTool(name: 'move' | 'resize'): void;
}
