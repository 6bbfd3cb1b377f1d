import { addScaled, UP, type Vector } from '../../math/vector';
import type { Baker } from '../scenery/baker';
import type { Sight } from '../scenery/sight';
import { isWithin, type Zones } from '../scenery/zones';
import type { Lighting, Props } from './props';

const CORNERS = [-0.4, 0, 0.4];

/** Where moving things are drawn for one view: it says what is in sight, and how each is lit. */
export class Easel {
  constructor(
    readonly props: Props,
    private readonly zones: Zones,
    private readonly baker: Baker,
    /** Undefined draws everything. */
    readonly sight: Sight | undefined,
    private readonly bakesSun: boolean,
  ) {}

  sees(centre: Vector, radius: number): boolean {
    const { sight, zones } = this;
    if (!sight || sight.seesBall(zones.at(centre), centre, radius)) return true;
    // Something in a doorway shows on both sides of it.
    return zones.portals.some(
      (portal) => isWithin(portal, centre, radius) && portal.zones.some((zone) => sight.seesBall(zone, centre, radius)),
    );
  }

  lightAt(centre: Vector, radius: number): Lighting {
    const { baker } = this;
    const lit = (share: number): boolean => baker.seesSun(addScaled(centre, UP, radius * (0.45 + share)));
    const sunlit = this.bakesSun ? CORNERS.filter(lit).length / CORNERS.length : 1;
    const zone = this.zones.at(centre);
    return { lamps: baker.lamplight(zone, centre), open: baker.ambient(zone), sunlit };
  }

  lightIfSeen(centre: Vector, radius: number): Lighting | undefined {
    return this.sees(centre, radius) ? this.lightAt(centre, radius) : undefined;
  }
}
