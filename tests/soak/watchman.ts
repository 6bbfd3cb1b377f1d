import { getVector } from '../../src/ecs/field';
import { around, boundsTouch, type Bounds } from '../../src/math/bounds';
import { halfBounds } from '../../src/math/solid';
import { add, subtract, type Vector } from '../../src/math/vector';
import { TICKS_PER_SECOND } from '../../src/sim/game';
import { hashWorld } from '../../src/world/hash';
import type { World } from '../../src/world/world';
import { crossedBy, holderOf, nameOf } from './inside';

export type FaultKind =
  'exception' | 'non-finite' | 'inside' | 'through' | 'outside' | 'growth' | 'unwinnable' | 'rewind';
export type Complain = (kind: FaultKind, text: string) => void;

/** Ticks between two looks at everything. The player is looked at on every tick. */
const ROUND = 30;
const ROUNDS_KEPT = 20;
/** Ticks that Havok has to part the player from something, and to part two other things. */
const PLAYER_GRACE = 20;
const BODY_GRACE = 3 * TICKS_PER_SECOND;
/** Ticks in which whoever leaves the level must be brought back, lost or removed. */
const LONGEST_ABSENCE = 10 * TICKS_PER_SECOND;
/** Metres beyond all that was placed at which the level ends. */
const MARGIN = 20;
/** After these the player is somewhere else, and has not travelled there. */
const JUMPS = ['restart', 'towed', 'docked'];

/** The path to the first number in some plain data that is not finite. */
function findNonFinite(value: unknown): string | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : ` is ${value}`;
  if (value instanceof Float64Array) {
    for (let id = 0; id < value.length; id++) if (!Number.isFinite(value[id])) return `[${id}] is ${value[id]}`;
    return undefined;
  }
  if (typeof value !== 'object' || value === null || value instanceof Uint8Array) return undefined;
  for (const key in value) {
    const path = findNonFinite((value as Record<string, unknown>)[key]);
    if (path) return `.${key}${path}`;
  }
  return undefined;
}

function extentOf(world: World): Bounds {
  const corners = world.entities.all().flatMap((id) => {
    const outline = world.solids.outline(id);
    return [add(outline.centre, halfBounds(outline)), subtract(outline.centre, halfBounds(outline))];
  });
  return around(corners, MARGIN);
}

/** Holds a world to what must be true however it is played. It only reads. */
export class Watchman {
  private readonly extent: Bounds;
  /** Where each machine was a tick ago, by serial number. */
  private readonly last = new Map<number, Vector>();
  /** The tick at which each thing that is still wrong was first seen. */
  private readonly since = new Map<string, number>();
  /** By tick, for each round that a rewind may soon come back to. */
  private readonly hashes = new Map<number, string>();

  constructor(
    private readonly world: World,
    private readonly complain: Complain,
  ) {
    this.extent = extentOf(world);
  }

  /** Call after every tick. */
  check(): void {
    const { world } = this;
    if (world.events.some(({ type }) => JUMPS.includes(type))) this.forgetPlaces();
    const isRound = world.tick % ROUND === 0;
    const { events, pace, columns } = world;
    const players = world.having('player').map((id) => getVector(columns.position, id));
    const path = findNonFinite({ ...(isRound && columns), events, pace, players });
    if (path) return this.complain('non-finite', path.slice(1));
    for (const id of world.having('player')) this.checkPlayer(id);
    if (!isRound) return;
    this.hashes.set(world.tick, hashWorld(world));
    this.hashes.delete(world.tick - ROUNDS_KEPT * ROUND);
    for (const id of [...world.having('body'), ...world.having('stray')]) {
      if (!world.has(id, 'player') && !world.has(id, 'carried')) this.checkPlace(id, BODY_GRACE);
    }
    // Havok is given nothing until there is a rigid body.
    const solid = world.having('collider').filter((id) => !world.has(id, 'carried'));
    const { bodyCount } = world.physics;
    // A joint may need a body to be anchored to.
    if (bodyCount > solid.length + world.having('joint').length)
      this.complain('growth', `Havok has ${bodyCount} bodies for ${solid.length} colliders`);
  }

  /** Call after every step back. */
  checkRewound(): void {
    const { world } = this;
    this.forgetPlaces();
    const hash = this.hashes.get(world.tick);
    if (hash !== undefined && hash !== hashWorld(world))
      this.complain('rewind', `the world is not as it was at its tick ${world.tick}`);
  }

  /** Call when the world has been put somewhere else between ticks. */
  forget(): void {
    this.forgetPlaces();
    this.hashes.clear();
  }

  private forgetPlaces(): void {
    this.last.clear();
    this.since.clear();
  }

  private checkPlayer(id: number): void {
    const { world } = this;
    const last = this.last.get(world.serialOf(id));
    this.last.set(world.serialOf(id), getVector(world.columns.position, id));
    const crossed = last && crossedBy(world, id, last);
    if (crossed) this.complain('through', `${nameOf(world, id)} went through ${crossed}`);
    this.checkPlace(id, world.has(id, 'body') ? PLAYER_GRACE : 0);
  }

  private checkPlace(id: number, grace: number): void {
    const { world } = this;
    const holder = holderOf(world, id);
    if (this.hasLasted(`inside ${world.serialOf(id)}`, holder !== undefined, grace))
      this.complain('inside', `${nameOf(world, id)} is inside ${holder}`);
    const place = getVector(world.columns.position, id);
    const isSettled = world.has(id, 'player') && world.outcome !== 'playing';
    const isOut = !isSettled && !boundsTouch(this.extent, { low: place, high: place });
    if (this.hasLasted(`outside ${world.serialOf(id)}`, isOut, LONGEST_ABSENCE))
      this.complain('outside', `${nameOf(world, id)} is outside the level`);
  }

  /** True once for each time that something stays wrong for `ticks`. */
  private hasLasted(key: string, isWrong: boolean, ticks: number): boolean {
    const { since, world } = this;
    if (!isWrong) return (since.delete(key), false);
    const first = since.get(key) ?? world.tick;
    const hasLasted = world.tick - first >= ticks;
    since.set(key, hasLasted ? Infinity : first);
    return hasLasted;
  }
}
