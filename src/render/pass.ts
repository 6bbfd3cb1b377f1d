import { addScaled, distance, UP, type Vector } from '../math/vector';
import type { Baker } from './scenery/baker';
import type { Sight } from './scenery/sight';
import { isWithin, OUTDOORS, type Zones } from './scenery/zones';
import type { Lighting, Props } from './props/props';

const CORNERS = [-0.4, 0, 0.4];
const SPECK = 0.004;

/** The one thing that a portrait shows: which points are its own, and how it is lit. */
export interface Subject {
  holds(point: Vector): boolean;
  lighting: Lighting;
}

/** Where moving things are drawn for one view: it says what is in sight, and how each is lit. */
export class RenderPass {
  constructor(
    readonly props: Props,
    private readonly zones: Zones,
    private readonly baker: Baker,
    /** Undefined draws everything. */
    readonly sight: Sight | undefined,
    /** There is no shadow map, so nothing out of view need be drawn for its shadow. */
    readonly bakesSun: boolean,
    readonly subject?: Subject,
  ) {}

  sees(centre: Vector, radius: number): boolean {
    const { sight, zones, subject } = this;
    if (subject) return subject.holds(centre);
    if (!sight || sight.seesBall(zones.at(centre), centre, radius)) return true;
    // Something in a doorway shows on both sides of it.
    return zones.portals.some(
      (portal) => isWithin(portal, centre, radius) && portal.zones.some((zone) => sight.seesBall(zone, centre, radius)),
    );
  }

  /** A ball's radius for each metre of its distance, or 0 if it is out of sight or a mere speck. */
  prominence(centre: Vector, radius: number): number {
    const size = this.sight ? radius / distance(centre, this.sight.eye) : 1;
    return size > SPECK && this.sees(centre, radius) ? size : 0;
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
