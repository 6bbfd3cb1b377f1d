import type { Poses } from '../camera/poses';
import type { Lens, Viewpoint } from '../camera/viewpoint';
import type { World } from '../world/world';

export interface DebugViews {
  wireframe: boolean;
  backFaces: boolean;
  culling: boolean;
  colliders: boolean;
  /** The boxes of each mesh's hierarchy at `depth`, where the root's is 0. */
  hierarchy: boolean;
  depth: number;
  /** What the ship's latest move was tested against, and its contact volumes. */
  tested: boolean;
  volumes: boolean;
}

export const NO_DEBUG_VIEWS: Readonly<DebugViews> = {
  wireframe: false,
  backFaces: true,
  culling: true,
  colliders: false,
  hierarchy: false,
  depth: 6,
  tested: false,
  volumes: false,
};

/** All that one picture is made from. The renderer reads it and changes none of it. */
export interface Frame {
  readonly world: World;
  readonly poses: Poses;
  readonly viewpoint: Viewpoint;
  /** Where culling is judged from, which stays with the player while the free camera roams. */
  readonly cullFrom: Viewpoint;
  /** The entity that the picture is seen from inside of, which is left out of it. */
  readonly eyesOf?: number;
  /** Whether this is a view that is filmed into a texture, rather than the main one. */
  readonly filming?: boolean;
  /** Where to draw the face of whoever is speaking. It should be square. */
  readonly portrait?: HTMLCanvasElement;
  /** From 0 to 1, and 1 if left out. A walker fades by itself as well, when the view is very close to it. */
  readonly playerOpacity?: number;
  readonly lens: Lens;
  readonly brightness: number;
  /** Leaves out what only adds to the sense of motion. */
  readonly calm?: boolean;
  readonly debug: DebugViews;
}
