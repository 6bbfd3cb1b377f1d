import { Logger } from '@babylonjs/core/Misc/logger.js';
import type { HP_BodyId } from '@babylonjs/havok';
import { getTriple } from '../../src/ecs/field';
import { Random } from '../../src/math/random';
import type { Havok } from '../../src/physics/havok';
import type { Game } from '../../src/sim/game';
import type { Placement } from '../../src/world/prefab';
import { newGame } from '../../tests/support/stock';
import { CratePeer } from './crate-peer';
import { SEED } from './field';
import { check, median, timeInterleaved, time, type Contender, type Findings, type Result } from './measure';

/** Metres between crates, which leaves each room to tumble. */
const SPACING = 3;
/** Metres a second. They land within half a second, and slide for two more. */
const THROW = 12;
/** Rounds. At a tick each, timing starts once all have landed, and ends before any has stopped. */
const [WARM_UP, TIMED] = [45, 61];
const MOST_TICKS = 900;

/** Crates in a square, each a little tilted, thrown along one floor. */
function thrownCrates(havok: Havok, count: number): Game {
  const random = new Random(SEED);
  const across = Math.ceil(Math.sqrt(count));
  const crates = Array.from({ length: count }, (_, i): Placement => ({
    prefab: 'crate',
    position: [(i % across) * SPACING, random.between(0.8, 1.5), Math.floor(i / across) * SPACING],
    yaw: random.between(0, 360),
    pitch: random.between(-15, 15),
    velocity: [THROW, 0, 0],
  }));
  const floor: Placement = { prefab: 'block', position: [0, -0.5, 0], size: [500, 1, 500] };
  return newGame(havok, { format: 1, name: 'Benchmark', entities: [floor, ...crates] }, SEED);
}

/**
 * The result of `make`, and a function that counts the awake Havok bodies that it created. Babylon's plugin does
 * not expose its handles.
 */
function trackingBodies<Made>(havok: Havok, make: () => Made): [Made, () => number] {
  const create = havok.HP_Body_Create;
  const bodies: HP_BodyId[] = [];
  havok.HP_Body_Create = (): ReturnType<typeof create> => {
    const made = create();
    bodies.push(made[1]);
    return made;
  };
  const made = make();
  havok.HP_Body_Create = create;
  const isAwake = (body: HP_BodyId): boolean =>
    havok.HP_Body_GetActivationState(body)[1] === havok.ActivationState.ACTIVE;
  return [made, (): number => bodies.filter(isAwake).length];
}

/** What `work` gives, and the median milliseconds of the steps that the plugin asked Havok for meanwhile. */
function timingSteps<Value>(havok: Havok, work: () => Value): [Value, number] {
  const step = havok.HP_World_Step;
  const times: number[] = [];
  havok.HP_World_Step = (...call): ReturnType<typeof step> => {
    times.push(time(() => step(...call)));
    return havok.Result.RESULT_OK;
  };
  const given = work();
  havok.HP_World_Step = step;
  return [given, median(times.slice(-TIMED))];
}

/** The fraction of crates within 1 cm of the same crate in the peer. Rounding differs, and tumbling amplifies that. */
function agreement({ world }: Game, { crates }: CratePeer): number {
  const apart = (id: number, i: number): number =>
    Math.hypot(...getTriple(world.columns.position, id).map((at, axis) => at - crates[i].position.asArray()[axis]));
  return world.having('body').filter((id, i) => apart(id, i) < 0.01).length / crates.length;
}

function compare(havok: Havok, count: number): Findings {
  const game = thrownCrates(havok, count);
  const oursAwake = (): number => game.world.physics.awakeCount;
  const [peer, theirsAwake] = trackingBodies(havok, () => new CratePeer(havok, game.world));
  const idle = game.idle();
  // With no history: a keyframe starts the contacts afresh, and the crates would part from their twins.
  const steps = [(): void => game.simulate(idle), (): void => peer.step()];
  const both = (repeats: number): Contender[] => steps.map((run) => ({ run, repeats }));
  const name = `${count.toLocaleString('en')} crates`;
  const timed = (state: string, awake: number, contenders: Contender[], faster: number): Result => {
    const isSo = (): boolean => oursAwake() === awake && theirsAwake() === awake;
    timeInterleaved(0, contenders, undefined, WARM_UP);
    const before = isSo();
    const [ours, theirs] = timeInterleaved(TIMED, contenders, undefined, 0);
    check(before && isSo(), `not all of ${name} were ${state} (${oursAwake()} and ${theirsAwake()})`);
    check(agreement(game, peer) > 0.95, `${name} parted from their twins`);
    return { work: `Tick, ${name} ${state}`, against: 'HavokPlugin', ours, theirs, target: { faster } };
  };

  const [awake, solving] = timingSteps(havok, () => timed('awake', count, both(1), 1.5));
  while (oursAwake() > 0 && game.world.tick < MOST_TICKS) timeInterleaved(0, both(30), undefined, 1);
  const asleep = timed('asleep', 0, both(5), 15);
  const share = (100 * agreement(game, peer)).toFixed(1);
  const best = (awake.theirs / solving).toFixed(2);
  const notes = [
    `Havok's own step takes ${solving.toFixed(2)} ms for ${name} awake. With nothing else, that is ${best}× as fast.`,
    `Of ${name}, ${share}% came to rest within a centimetre of their twins.`,
  ];
  game.dispose();
  peer.dispose();
  return { results: [awake, asleep], notes };
}

export function crates(havok: Havok): Findings {
  Logger.LogLevels = Logger.NoneLogLevel;
  const all = [1000, 4000].map((count) => compare(havok, count));
  return { results: all.flatMap(({ results }) => results), notes: all.flatMap(({ notes }) => notes) };
}
