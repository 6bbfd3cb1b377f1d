import { getQuaternion, getTriple, getVector } from '../../components/field';
import { TRACK_SERIES, type MachineName, type PackedTrack, type TrackSeries } from '../../formats/replay/replay';
import { packAll, unpackAll } from '../../formats/replay/series';
import { yawOf } from '../../math/heading';
import { blend, fromAngles, IDENTITY, unit, type Quaternion } from '../../math/quaternion';
import { clamp, turnTowardYaw } from '../../math/scalar';
import { length, mix, vector, type Triple, type Vector } from '../../math/vector';
import type { World } from '../../world/world';

/** Ticks between samples. */
const SAMPLE_EVERY = 4;
/** A track's units: centimetres, and about half a degree. */
const PER_METRE = 100;
const PER_UNIT = 250;
/** A cube turns to face the way it slides, by this many degrees a tick, once it has this many m/s. */
const CUBE_TURN = 9;
const CUBE_MOVING = 0.6;

export interface Pose {
  position: Vector;
  rotation: Quaternion;
}

/** A machine, and where it is at any tick. */
export interface Path {
  readonly machine: MachineName;
  readonly size: Triple;
  at(tick: number): Pose;
}

interface Sample extends Pose {
  tick: number;
  /** Restarts so far. Nothing glides between samples that differ in it. */
  cuts: number;
}

function machineOf(world: World, id: number): MachineName {
  if (world.has(id, 'ship')) return 'ship';
  if (world.has(id, 'gun')) return 'gunner';
  if (world.has(id, 'flight')) return 'drone';
  return world.has(id, 'character') ? 'walker' : 'cube';
}

/** A player's poses over a run. Before the first and after the last, it stands still. */
export class Track implements Path {
  constructor(
    readonly machine: MachineName,
    readonly size: Triple,
    protected readonly samples: Sample[],
  ) {}

  static unpack(packed: PackedTrack): Track {
    const { tick, cuts, x, y, z, qx, qy, qz, qw } = unpackAll(TRACK_SERIES, packed, packed.samples);
    const samples = Array.from(tick, (_, i) => ({
      tick: tick[i],
      cuts: cuts[i],
      position: vector(x[i] / PER_METRE, y[i] / PER_METRE, z[i] / PER_METRE),
      rotation: qx[i] || qy[i] || qz[i] ? unit({ x: qx[i], y: qy[i], z: qz[i], w: qw[i] }) : IDENTITY,
    }));
    return new Track(packed.machine, packed.size, samples);
  }

  at(tick: number): Pose {
    const { samples } = this;
    let [low, high] = [0, samples.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (samples[middle].tick <= tick) low = middle;
      else high = middle - 1;
    }
    const [from, to] = [samples[low], samples.at(low + 1)];
    const glides = to !== undefined && to.cuts === from.cuts && to.tick > from.tick;
    if (!glides) return { position: from.position, rotation: from.rotation };
    const share = clamp((tick - from.tick) / (to.tick - from.tick), 0, 1);
    return { position: mix(from.position, to.position, share), rotation: blend(from.rotation, to.rotation, share) };
  }
}

/** A track that is still being laid. Its last sample is always of the latest tick. */
export class LiveTrack extends Track {
  private facing: number;
  private keepsLast = true;

  private constructor(
    private readonly world: World,
    id: number,
  ) {
    super(machineOf(world, id), getTriple(world.columns.size, id), []);
    this.facing = world.columns.player.yaw[id];
    this.extend();
  }

  /** Undefined for a world with no player. */
  static of(world: World): LiveTrack | undefined {
    const id = world.having('player').at(0);
    return id === undefined ? undefined : new LiveTrack(world, id);
  }

  /** Call after every tick. */
  extend(): void {
    const { world, samples } = this;
    const id = world.having('player').at(0);
    if (id === undefined) return;
    const isCut = world.events.some(({ type }) => type === 'restart');
    const cuts = (samples.at(-1)?.cuts ?? 0) + Number(isCut);
    if (!this.keepsLast && !isCut) samples.pop();
    if (isCut) this.facing = world.columns.player.yaw[id];
    this.keepsLast = isCut || samples.length === 0 || world.tick % SAMPLE_EVERY === 0;
    const position = getVector(world.columns.position, id);
    samples.push({ tick: world.tick, cuts, position, rotation: this.rotationOf(id) });
  }

  /** Up to the first sample at or after `last`. */
  pack(last: number): PackedTrack {
    const end = this.samples.findIndex(({ tick }) => tick >= last);
    const samples = this.samples.slice(0, end < 0 ? undefined : end + 1);
    const valuesOf = (name: TrackSeries): number[] => samples.map((sample) => Math.round(VALUES[name](sample)) || 0);
    return { machine: this.machine, size: this.size, samples: samples.length, ...packAll(TRACK_SERIES, valuesOf) };
  }

  /** The way that it is seen to face, which only for a ship is its body's. */
  private rotationOf(id: number): Quaternion {
    const { world, machine } = this;
    const { rotation, velocity, player, walker } = world.columns;
    if (machine === 'ship') return getQuaternion(rotation, id);
    if (machine !== 'cube') return fromAngles(world.has(id, 'walker') ? walker.facing[id] : player.yaw[id]);
    const sliding = vector(velocity.x[id], 0, velocity.z[id]);
    if (length(sliding) > CUBE_MOVING) this.facing = turnTowardYaw(this.facing, yawOf(sliding), CUBE_TURN);
    return fromAngles(this.facing);
  }
}

const VALUES: Record<TrackSeries, (sample: Sample) => number> = {
  tick: ({ tick }) => tick,
  cuts: ({ cuts }) => cuts,
  x: ({ position }) => position.x * PER_METRE,
  y: ({ position }) => position.y * PER_METRE,
  z: ({ position }) => position.z * PER_METRE,
  qx: ({ rotation }) => rotation.x * PER_UNIT,
  qy: ({ rotation }) => rotation.y * PER_UNIT,
  qz: ({ rotation }) => rotation.z * PER_UNIT,
  qw: ({ rotation }) => rotation.w * PER_UNIT,
};
