import { addScaled, distance, UP, type Vector } from '../math/vector';
import type { Appearances } from './appearances';
import type { BlobShadows } from './effects/blob-shadows';
import type { TransparentBatch } from './effects/transparent-batch';
import type { InTube } from './materials/see-through';
import type { OffscreenPass, Subject } from './offscreen';
import type { Lighting, Props } from './props/props';
import type { Baker } from './scenery/baker';
import type { Occlusion } from './scenery/occlusion';
import type { Sight } from './scenery/sight';
import { isWithin, OUTDOORS, type Zones } from './scenery/zones';

const CORNERS = [-0.4, 0, 0.4];
const SMALLEST = 0.004;

/** What every pass of a stage shares. */
export interface PassResources {
  props: Props;
  transparent: TransparentBatch;
  blobs: BlobShadows;
  appearances: Appearances;
  zones: Zones;
  baker: Baker;
  /** There is no shadow map, so nothing out of view need be drawn for its shadow. */
  bakesSun: boolean;
}

/** One rendering of the scene: what is in sight, how each thing is lit, and the batches to draw into. */
export class RenderPass {
  /** Solid models. */
  readonly props: Props;
  /** Anything blended, to be sorted with the rest. */
  readonly transparent: TransparentBatch;
  readonly blobs: BlobShadows;
  readonly appearances: Appearances;
  readonly bakesSun: boolean;
  readonly subject: Subject | undefined;
  private readonly zones: Zones;
  private readonly baker: Baker;

  constructor(
    resources: PassResources,
    /** Undefined draws everything. */
    readonly sight: Sight | undefined,
    /** Where things may turn see-through, if what is clear of that should be drawn solid. */
    readonly inTube?: InTube,
    /** Undefined for the main pass. */
    readonly offscreen?: OffscreenPass,
    /** What is hidden, if the preset spends time on finding that out. */
    readonly occlusion?: Occlusion,
  ) {
    ({
      props: this.props,
      transparent: this.transparent,
      blobs: this.blobs,
      appearances: this.appearances,
    } = resources);
    ({ zones: this.zones, baker: this.baker, bakesSun: this.bakesSun } = resources);
    this.subject = offscreen?.subject;
  }

  sees(centre: Vector, radius: number): boolean {
    const { sight, zones, subject } = this;
    if (subject) return subject.holds(centre);
    if (this.occlusion?.holding(centre, radius)) return false;
    if (!sight || sight.seesBall(zones.at(centre), centre, radius)) return true;
    // Something in a doorway shows on both sides of it.
    return zones.portals.some(
      (portal) => isWithin(portal, centre, radius) && portal.zones.some((zone) => sight.seesBall(zone, centre, radius)),
    );
  }

  /** A ball's radius for each metre of its distance, or 0 if it is out of sight or too small to see. */
  prominence(centre: Vector, radius: number): number {
    const size = this.sight ? radius / distance(centre, this.sight.eye) : 1;
    return size > SMALLEST && this.sees(centre, radius) ? size : 0;
  }

  lightAt(centre: Vector, radius: number): Lighting {
    const { baker, subject } = this;
    if (subject) return { ...subject.lighting };
    const lit = (share: number): boolean => baker.seesSun(addScaled(centre, UP, radius * (0.45 + share)));
    const sunlit = this.bakesSun ? CORNERS.filter(lit).length / CORNERS.length : 1;
    const zone = this.zones.at(centre);
    return { lamps: baker.lamplight(zone, centre), open: baker.ambient(zone), sunlit };
  }

  /** The light of a point's zone as a whole, for things too many to light one by one. */
  lightAround(point: Vector): Lighting {
    const zone = this.zones.at(point);
    return { lamps: [0, 0, 0], open: this.baker.ambient(zone), sunlit: Number(zone === OUTDOORS) };
  }

  lightIfSeen(centre: Vector, radius: number): Lighting | undefined {
    return this.sees(centre, radius) ? this.lightAt(centre, radius) : undefined;
  }
}
