import { getQuaternion, getTriple, getVector } from '../../ecs/field';
import { packAll, unpackAll } from '../../formats/replay/series';
import { TRACK_SERIES, type PackedTrack, type TrackedMachine, type TrackSeries } from '../../formats/replay/track';
import { blend, fromAngles, IDENTITY, unit, type Quaternion } from '../../math/quaternion';
import { clamp } from '../../math/scalar';
import { mix, vector, type Vector } from '../../math/vector';
import { turnsItself } from '../../rules/machine';
import { Game } from '../game';

/** Ticks between samples. */
const SAMPLE_EVERY = 4;
/** A track's units: centimetres, and about half a degree. */
const PER_METRE = 100;
const PER_UNIT = 250;

export interface Pose {
  machine: TrackedMachine;
  position: Vector;
  rotation: Quaternion;
}

interface Sample extends Pose {
  tick: number;
  /** The count of restarts and changes of machine so far. Samples that differ in it are not interpolated. */
  cuts: number;
}

function unpackSamples(packed: PackedTrack): Sample[] {
  const { tick, cuts, machine, x, y, z, qx, qy, qz, qw } = unpackAll(TRACK_SERIES, packed, packed.samples);
  return Array.from(tick, (_, i) => ({
    tick: tick[i],
    cuts: cuts[i],
    machine: packed.machines.at(machine[i]) ?? packed.machines[0],
    position: vector(x[i] / PER_METRE, y[i] / PER_METRE, z[i] / PER_METRE),
    rotation: qx[i] || qy[i] || qz[i] ? unit({ x: qx[i], y: qy[i], z: qz[i], w: qw[i] }) : IDENTITY,
  }));
}

/** A player's poses over a run. Before the first and after the last, it stands still. */
export class PoseTrack {
  constructor(protected readonly samples: Sample[]) {}

  static unpack(packed: PackedTrack): PoseTrack {
    return new PoseTrack(unpackSamples(packed));
  }

  get firstTick(): number {
    return this.samples[0].tick;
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
    if (!glides) return from;
    const share = clamp((tick - from.tick) / (to.tick - from.tick), 0, 1);
    return {
      machine: from.machine,
      position: mix(from.position, to.position, share),
      rotation: blend(from.rotation, to.rotation, share),
    };
  }
}

/** A track that is still being recorded. Its last sample is always of the latest tick. */
export class LiveTrack extends PoseTrack {
  private readonly machines: TrackedMachine[];
  /** The serial number of the entity that the last sample is of. */
  private driven = 0;
  private facing = 0;
  private keepsLast = true;

  private constructor(
    private readonly game: Game,
    earlier?: PackedTrack,
  ) {
    super(earlier ? unpackSamples(earlier) : []);
    this.machines = [...(earlier?.machines ?? [])];
    this.extend(true);
  }

  /** Undefined for a world with no player. `earlier` is where the player was before this tick. */
  static of(game: Game, earlier?: PackedTrack): LiveTrack | undefined {
    return game.player === undefined ? undefined : new LiveTrack(game, earlier);
  }

  /** Call after every tick. */
  extend(isFirst = false): void {
    const { samples } = this;
    const { world, player: id } = this.game;
    if (id === undefined) return;
    const machine = this.machineOf(id);
    const last = samples.at(-1);
    const isCut =
      isFirst ||
      machine !== last?.machine ||
      this.driven !== world.serialOf(id) ||
      world.events.some(({ type }) => type === 'restart');
    this.driven = world.serialOf(id);
    const cuts = last ? last.cuts + Number(isCut) : 0;
    if (isCut) this.facing = world.columns.player.yaw[id];
    else if (!this.keepsLast) samples.pop();
    this.keepsLast = isCut || world.tick % SAMPLE_EVERY === 0;
    const position = getVector(world.columns.position, id);
    samples.push({ tick: world.tick, cuts, machine, position, rotation: this.rotationOf(id) });
  }

  /** Call after a rewind. */
  cutBack(): void {
    const { samples } = this;
    const { world, player } = this.game;
    while ((samples.at(-1)?.tick ?? -1) >= world.tick) samples.pop();
    // A restart leaves no event behind a rewind, so it is known by the age of the attempt.
    this.keepsLast = true;
    if (player !== undefined) [this.facing, this.driven] = [world.columns.player.yaw[player], world.serialOf(player)];
    this.extend(samples.length === 0 || world.echoes.age === 0);
  }

  /** Up to the first sample at or after `last`. */
  pack(last: number): PackedTrack {
    const end = this.samples.findIndex(({ tick }) => tick >= last);
    const samples = this.samples.slice(0, end < 0 ? undefined : end + 1);
    const machines = [...new Set(samples.map(({ machine }) => machine))];
    const valuesOf = (name: TrackSeries): number[] =>
      samples.map((sample) => Math.round(VALUES[name](sample, machines)) || 0);
    return { machines, samples: samples.length, ...packAll(TRACK_SERIES, valuesOf) };
  }

  /** The same object for as long as it is the same machine. */
  private machineOf(id: number): TrackedMachine {
    const name = this.game.machine?.name ?? '';
    const { size } = this.game.world.columns;
    for (let i = 0; i < this.machines.length; i++) {
      const known = this.machines[i];
      const sides = known.size;
      if (known.name === name && sides[0] === size.x[id] && sides[1] === size.y[id] && sides[2] === size.z[id])
        return known;
    }
    return this.machines[this.machines.push({ name, size: getTriple(size, id) }) - 1];
  }

  private rotationOf(id: number): Quaternion {
    const { world, machine } = this.game;
    if (turnsItself(world, id)) return getQuaternion(world.columns.rotation, id);
    this.facing = machine?.heading?.(world, id, this.facing) ?? world.columns.player.yaw[id];
    return fromAngles(this.facing);
  }
}

const VALUES: Record<TrackSeries, (sample: Sample, machines: readonly TrackedMachine[]) => number> = {
  tick: ({ tick }) => tick,
  cuts: ({ cuts }) => cuts,
  machine: ({ machine }, machines) => machines.indexOf(machine),
  x: ({ position }) => position.x * PER_METRE,
  y: ({ position }) => position.y * PER_METRE,
  z: ({ position }) => position.z * PER_METRE,
  qx: ({ rotation }) => rotation.x * PER_UNIT,
  qy: ({ rotation }) => rotation.y * PER_UNIT,
  qz: ({ rotation }) => rotation.z * PER_UNIT,
  qw: ({ rotation }) => rotation.w * PER_UNIT,
};
