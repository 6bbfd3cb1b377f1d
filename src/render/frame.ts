import type { Poses } from '../camera/poses';
import type { Lens, Viewpoint } from '../camera/viewpoint';
import type { Vector } from '../math/vector';
import { TICK_SECONDS } from '../sim/game';
import type { Pose } from '../sim/replay/track';
import type { World } from '../world/world';

export interface DebugViews {
  wireframe: boolean;
  backFaces: boolean;
  culling: boolean;
  colliders: boolean;
  /** The boxes of each mesh's hierarchy at `depth`, where the root's is 0. */
  hierarchy: boolean;
  depth: number;
  /** The views' own switches, by the names in their `debug.lines`. */
  lines: Readonly<Partial<Record<string, boolean>>>;
}

export const NO_DEBUG_VIEWS: Readonly<DebugViews> = {
  wireframe: false,
  backFaces: true,
  culling: true,
  colliders: false,
  hierarchy: false,
  depth: 6,
  lines: {},
};

/** A see-through machine, which is no part of the world. */
export interface GhostView extends Pose {
  /** How far any legs are swung, as a slope, and the time in seconds. */
  swing: number;
  time: number;
  /** The way that it goes, and the points that it marks. */
  trail: readonly { point: Vector; index: number }[];
  marks: readonly Vector[];
}

/** While the game is being rewound, and for a moment after. */
export interface RewindView {
  /** How much it shows, from 0 to 1. */
  strength: number;
  /** Times the speed of play. It is 0 once the rewind has stopped. */
  speed: number;
  /** Real seconds since it began. */
  seconds: number;
}

/** All that one picture is made from. The renderer reads it and changes none of it. */
export interface Frame {
  readonly world: World;
  readonly poses: Poses;
  readonly viewpoint: Viewpoint;
  /** Where culling is judged from, which stays with the player while the free camera roams. */
  readonly cullFrom: Viewpoint;
  /** The entity that the picture is seen from inside of, which is left out of it. */
  readonly eyesOf?: number;
  /** Whether it is rendered into a texture, rather than to the screen. */
  readonly isOffscreen?: boolean;
  /** A square canvas in the HUD, for a layer to draw a close-up into. */
  readonly portrait?: HTMLCanvasElement;
  /** From 0 to 1, and 1 if left out. The player fades by itself as well, when the view is very close to it. */
  readonly playerOpacity?: number;
  readonly ghost?: GhostView;
  readonly rewind?: RewindView;
  readonly lens: Lens;
  readonly brightness: number;
  /** Leaves out what only adds to the sense of motion. */
  readonly calm?: boolean;
  /** Leaves out flashes and flicker. */
  readonly steady?: boolean;
  /** The vertices of changed scenery that it may bake again, in place of the usual number. */
  readonly bakeBudget?: number;
  readonly debug: DebugViews;
}

/** The frame's time less the latest tick's, in the world's seconds. It is above zero only while rewinding. */
export function sinceTickOf({ poses, world }: Pick<Frame, 'poses' | 'world'>): number {
  return poses.sinceTick * TICK_SECONDS * world.pace;
}
