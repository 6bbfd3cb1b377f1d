import { TIME_ACTIONS } from '../../src/components/core/actions';
import type { Intent } from '../../src/components/core/intent';
import { getVector } from '../../src/ecs/field';
import type { ComponentName } from '../../src/ecs/registry';
import { pitchOf, yawOf } from '../../src/math/heading';
import { rotate } from '../../src/math/quaternion';
import type { Random } from '../../src/math/random';
import { closestPoint, distanceTo } from '../../src/math/solid';
import { add, subtract, vector, type Vector } from '../../src/math/vector';
import type { Game } from '../../src/sim/game';
import type { Pilot } from '../../src/sim/pilot';

type Spell = (game: Game, random: Random, lures: readonly ComponentName[]) => Generator<Intent, void, void>;

/** When to restart or rewind is for whoever uses the meddler to say. */
const UNUSED = ['restart', ...Object.keys(TIME_ACTIONS)];
/** These get a player into trouble, so they are used most. */
const FAVOURITES = ['jump', 'magnet', 'fire', 'use'];
/** What a dive goes for, unless the meddler is given others. */
export const LURES: readonly ComponentName[] = [
  'lift',
  'door',
  'conveyor',
  'body',
  'hazard',
  'magnetic',
  'breakable',
  'latch',
  'watcher',
  'keepsake',
  'ladder',
  'dialogue',
  'sparring',
  'stray',
  'gate',
];

function keysOf({ rules }: Game): string[] {
  return rules.actions.names.filter((action) => !UNUSED.includes(action));
}

/** Picks some keys to hold and some to tap, and gives those that are down on each tick. */
function fingers(game: Game, random: Random): (tick: number) => number {
  const used = keysOf(game)
    .filter((key) => random.next() < (FAVOURITES.includes(key) ? 0.45 : 0.1))
    .map((key) => ({
      bit: game.rules.actions.mask(key),
      period: random.below(3) === 0 ? Infinity : 1 + random.below(30),
    }));
  return (tick) => used.reduce((held, { bit, period }) => (Math.floor(tick / period) % 2 ? held : held | bit), 0);
}

/** Mostly ahead, with the view turning by `turn` degrees a tick. */
function* run(game: Game, random: Random, ticks: number, turn = 0): ReturnType<Spell> {
  const [yaw, pitch, keys] = [random.between(-180, 180), random.between(-70, 60), fingers(game, random)];
  const [right, forward] = [random.below(3) - 1, random.next() < 0.8 ? 1 : -1];
  for (let tick = 0; tick < ticks; tick++) yield { right, forward, yaw: yaw + turn * tick, pitch, held: keys(tick) };
}

const dash: Spell = (game, random) => run(game, random, 10 + random.below(70));
const longHold: Spell = (game, random) => run(game, random, 120 + random.below(480));
const spin: Spell = (game, random) => run(game, random, 20 + random.below(100), random.between(-40, 40));

/** Everything changes on every tick, and the stick and the view go past their limits. */
const mash: Spell = function* (game, random) {
  const anyKey = game.rules.actions.masks(keysOf(game));
  for (let left = 5 + random.below(40); left > 0; left--) {
    const [right, forward] = [random.between(-2, 2), random.between(-2, 2)];
    const held = random.below(2 ** (32 - Math.clz32(anyKey))) & anyKey;
    yield { right, forward, yaw: random.between(-720, 720), pitch: random.between(-120, 120), held };
  }
};

function placeOf({ world, player = 0 }: Game): Vector {
  return getVector(world.columns.position, player);
}

/** One of the few that are nearest to the player. */
function pickNear(game: Game, random: Random, ids: readonly number[], few: number): number | undefined {
  const here = placeOf(game);
  const near = ids
    .filter((id) => id !== game.player)
    .map((id) => ({ id, gap: distanceTo(game.world.solids.outline(id), here) }))
    .sort((a, b) => a.gap - b.gap);
  return near.at(random.below(Math.min(few, near.length)))?.id;
}

/** Runs at a point for as long as there is one, and then waits where that has left it, which may be under a lift. */
function* rush(game: Game, random: Random, aim: () => Vector | undefined): ReturnType<Spell> {
  const [ticks, keys] = [40 + random.below(260), fingers(game, random)];
  for (let tick = 0, point; tick < ticks && (point = aim()); tick++) {
    const way = subtract(point, placeOf(game));
    yield { right: 0, forward: 1, yaw: yawOf(way), pitch: pitchOf(way), held: keys(tick) };
  }
  for (let left = random.below(3) ? 0 : random.below(240); left > 0; left--) yield game.idle();
}

const dive: Spell = function* (game, random, lures) {
  const { world } = game;
  const ids = lures.flatMap((lure) => pickNear(game, random, world.having(lure), 2) ?? []);
  const lure = pickNear(game, random, ids, 4);
  if (lure === undefined) return yield* dash(game, random, lures);
  const [serial, isHeadOn] = [world.serialOf(lure), random.below(2) === 0];
  yield* rush(game, random, () => {
    const id = world.entities.idOf(serial);
    if (id === undefined) return undefined;
    const outline = world.solids.outline(id);
    return isHeadOn ? outline.centre : closestPoint(outline, placeOf(game));
  });
};

/** Goes for a point on the top edge of something near: a brink, a corner or a seam. */
const brink: Spell = function* (game, random, lures) {
  const id = pickNear(game, random, game.world.having('collider'), 12);
  if (id === undefined) return yield* dash(game, random, lures);
  const { centre, half, rotation } = game.world.solids.outline(id);
  const [side, along] = [random.below(2) * 2 - 1, Math.max(-1, Math.min(1, random.between(-1.5, 1.5)))];
  const [x, z] = random.below(2) ? [side, along] : [along, side];
  const point = add(centre, rotate(rotation, vector(x * half.x, half.y, z * half.z)));
  yield* rush(game, random, () => point);
};

const SPELLS = [dash, dash, dash, dash, longHold, spin, mash, dive, dive, dive, brink, brink];

/** Plays at random, for ever, with every action that does not go back. One meddler serves one game. */
export class Meddler implements Pilot {
  private spell: ReturnType<Spell> | undefined;

  constructor(
    private readonly random: Random,
    private readonly lures = LURES,
  ) {}

  next(game: Game): Intent {
    for (;;) {
      const step = this.spell?.next();
      if (step && !step.done) return step.value;
      this.spell = SPELLS[this.random.below(SPELLS.length)](game, this.random, this.lures);
    }
  }

  willGoOn(): boolean {
    return false;
  }
}
