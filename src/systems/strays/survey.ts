import type { Solid } from '../../math/solid';
import { penetrates, sweep, type Box } from '../../math/sweep';
import { vector, ZERO } from '../../math/vector';
import { shortenToField, SKIN, UNDERSIDE, type Course, type CourseContext } from './course';
import { followGround } from './slopes';
import { covers, isFloorAt } from './standing';

/** How far along its line a stray looks, in metres. */
const LOOK_AHEAD = 40;

/**
 * Measures how far strays can go before scenery or an edge. A crowd needs hundreds measured in a tick, so
 * they all use the same few vectors, and no number is passed from one method to another: V8 would box it.
 */
export class Survey {
  /** In metres, to the field's edge. */
  room = 0;
  /** The share of that which is free of scenery. */
  private share = 1;
  /** The height of the stray's underside. */
  private foot = 0;
  /** Metres for which a level floor at that height goes on, or -1 with none. */
  private floor = 0;
  /** The last stray's field, which is usually the next one's too. */
  private fieldSerial = 0;
  private field: Solid | undefined;
  /** The height of a floor that lies under all of that field, once one is found. Its other strays need not look. */
  private fieldFloor = NaN;
  private readonly onFloor = { room: 0 };
  /** Whether it is over the foot of a slope, which a sweep that starts inside it may not report. */
  private isOverSlope = false;
  private readonly meshes: number[] = [];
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
    const { stray, velocity } = this.columns;
    const { solids } = this.world;
    this.standAt(id);
    this.room = LOOK_AHEAD;
    if (stray.field[id] !== this.fieldSerial) this.enterField(stray.field[id]);
    if (this.field) shortenToField(this, this.field, this.box, this.way);
    this.room = Math.max(0, this.room);
    this.layOutMove();
    this.share = 1;
    this.floor = -1;
    this.isOverSlope = false;
    if (!stray.grounded[id]) {
      solids.scenery(this.swept.low, this.swept.high, this.meet);
      stray.ahead[id] = this.room * this.share - SKIN;
      return;
    }
    stray.ahead[id] = 0;
    if (velocity.y[id] === 0 && stray.slopeX[id] === 0 && stray.slopeZ[id] === 0) this.measureOnFloor(id);
    const step = stray.speed[id] * this.dt;
    if (stray.ahead[id] < step && this.room - SKIN >= step)
      followGround(id, this.room, this.columns, this.dt, this.world);
  }

  private enterField(serial: number): void {
    const id = this.world.survivor(serial);
    this.fieldSerial = serial;
    this.field = id === undefined ? undefined : this.world.solids.extent(id);
    this.fieldFloor = NaN;
  }

  /** On a level box one sweep measures many metres. */
  private measureOnFloor(id: number): void {
    const { low, high } = this.swept;
    if (this.foot === this.fieldFloor) {
      this.floor = LOOK_AHEAD;
      this.world.solids.scenery(low, high, this.meet);
    } else {
      low.y = this.foot - UNDERSIDE;
      this.meshes.length = 0;
      this.world.solids.scenery(low, high, this.meetOnFloor);
      if (this.floor < 0) return;
      for (const mesh of this.meshes) this.meet(mesh);
    }
    if (!this.isOverSlope) this.columns.stray.ahead[id] = Math.min(this.floor, this.room * this.share) - SKIN;
  }

  private readonly meetOnFloor = (other: number): void => {
    const { solids } = this.world;
    const { box, onFloor } = this;
    // Their triangles are fetched only if there turns out to be a floor.
    if (solids.meshOf(other)) {
      this.meshes.push(other);
      return;
    }
    const outline = solids.outline(other);
    if (!isFloorAt(outline, this.foot)) {
      this.meet(other);
      return;
    }
    if (this.field && covers(outline, this.field)) this.fieldFloor = this.foot;
    onFloor.room = LOOK_AHEAD;
    shortenToField(onFloor, outline, box, ZERO);
    if (onFloor.room < 0) return;
    shortenToField(onFloor, outline, box, this.way);
    this.floor = Math.max(this.floor, onFloor.room);
  };

  private readonly meet = (other: number): void => {
    for (const piece of this.world.solids.pieces(other, this.swept)) {
      this.share = Math.min(this.share, sweep(this.box, this.move, piece)?.time ?? 1);
      this.isOverSlope ||= penetrates(this.box, piece);
    }
  };

  /** The box is off the floor, so that the floor is no obstacle. */
  private standAt(id: number): void {
    const { position, velocity, size, stray } = this.columns;
    const { box, way, dt } = this;
    const lift = Math.min(UNDERSIDE, size.y[id] / 2) / 2;
    box.centre.x = position.x[id] - velocity.x[id] * dt;
    box.centre.y = position.y[id] + lift;
    this.foot = position.y[id] - size.y[id] / 2;
    box.centre.z = position.z[id] - velocity.z[id] * dt;
    box.half.x = stray.halfX[id];
    box.half.y = size.y[id] / 2 - lift;
    box.half.z = stray.halfZ[id];
    way.x = velocity.x[id] * (1 / stray.speed[id]);
    way.z = velocity.z[id] * (1 / stray.speed[id]);
  }

  private layOutMove(): void {
    const { way, move, room } = this;
    const { centre, half } = this.box;
    const { low, high } = this.swept;
    move.x = way.x * room;
    move.z = way.z * room;
    low.x = Math.min(centre.x, centre.x + move.x) - half.x;
    low.y = centre.y - half.y;
    low.z = Math.min(centre.z, centre.z + move.z) - half.z;
    high.x = Math.max(centre.x, centre.x + move.x) + half.x;
    high.y = centre.y + half.y;
    high.z = Math.max(centre.z, centre.z + move.z) + half.z;
  }
}
