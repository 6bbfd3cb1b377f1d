import { sweep, type Box } from '../../math/sweep';
import { vector } from '../../math/vector';
import { shortenToField, SKIN, UNDERSIDE, type Course, type CourseContext } from './course';

/** How far along its line a stray looks, in metres. */
const LOOK_AHEAD = 40;

/**
 * Measures how far strays can go before scenery or their field's edge. A crowd needs hundreds measured in a tick, so
 * they all use the same few vectors, and no number is passed from one method to another: V8 would box it.
 */
export class Survey {
  /** In metres, to the field's edge. */
  room = 0;
  /** The share of that which is free of scenery. */
  private share = 1;
  private readonly box: Box = { centre: vector(), half: vector() };
  private readonly way = vector();
  private readonly move = vector();
  private readonly swept = { low: vector(), high: vector() };

  constructor(
    private readonly columns: Course,
    private readonly dt: number,
    private readonly world: CourseContext,
  ) {}

  /** Sets a stray's `ahead` afresh, from where this tick's step began. */
  measure(id: number): void {
    const { stray } = this.columns;
    const { solids } = this.world;
    this.standAt(id);
    this.room = LOOK_AHEAD;
    const field = this.world.survivor(stray.field[id]);
    if (field !== undefined) shortenToField(this, solids.extent(field), this.box, this.way);
    this.room = Math.max(0, this.room);
    this.layOutMove();
    this.share = 1;
    solids.scenery(this.swept.low, this.swept.high, this.meet);
    stray.ahead[id] = this.room * this.share - SKIN;
  }

  private readonly meet = (other: number): void => {
    for (const piece of this.world.solids.pieces(other, this.swept))
      this.share = Math.min(this.share, sweep(this.box, this.move, piece)?.time ?? 1);
  };

  /** The box is off the floor, so that the floor is no obstacle. */
  private standAt(id: number): void {
    const { position, velocity, size, stray } = this.columns;
    const { box, way, dt } = this;
    const lift = Math.min(UNDERSIDE, size.y[id] / 2) / 2;
    box.centre.x = position.x[id] - velocity.x[id] * dt;
    box.centre.y = position.y[id] + lift;
    box.centre.z = position.z[id] - velocity.z[id] * dt;
    box.half.x = stray.halfX[id];
    box.half.y = size.y[id] / 2 - lift;
    box.half.z = stray.halfZ[id];
    way.x = velocity.x[id] * (1 / stray.speed[id]);
    way.y = velocity.y[id] * (1 / stray.speed[id]);
    way.z = velocity.z[id] * (1 / stray.speed[id]);
  }

  private layOutMove(): void {
    const { way, move, room } = this;
    const { centre, half } = this.box;
    const { low, high } = this.swept;
    move.x = way.x * room;
    move.y = way.y * room;
    move.z = way.z * room;
    low.x = Math.min(centre.x, centre.x + move.x) - half.x;
    low.y = centre.y - half.y;
    low.z = Math.min(centre.z, centre.z + move.z) - half.z;
    high.x = Math.max(centre.x, centre.x + move.x) + half.x;
    high.y = centre.y + half.y;
    high.z = Math.max(centre.z, centre.z + move.z) + half.z;
  }
}
