import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Intent } from '../../src/components/core/intent';
import { writeLevelFile } from '../../src/formats/save';
import type { Level } from '../../src/document/level';
import works from '../../src/levels/works';
import { Autopilot } from '../../src/sim/autopilot/autopilot';
import type { Pilot } from '../../src/sim/pilot';
import { ScriptPilot } from '../../src/sim/script-pilot';
import { hashWorld } from '../../src/world/hash';
import { near } from '../support/near';
import { BUSY_RANGE, STILL_RANGE, TOUR } from '../support/shooting-range';
import { start } from '../support/start';
import { checkSaveFile } from '../support/stock';
import { cube, FLOOR, type Trial } from '../support/trial';

function saved({ game }: Trial): string {
  return writeLevelFile({ level: game.level, save: game.save() });
}

function load(text: string, into?: Trial): Trial {
  const { level, save } = checkSaveFile(JSON.parse(text), 'save.json');
  const trial = into ?? start(level, 99);
  trial.game.load(save);
  return trial;
}

/** The events of each tick, with the hash at every tenth. */
function trace({ game, world }: Trial, intents: readonly Intent[]): string[] {
  return intents.map(
    (intent) => (game.step(intent), (world.tick % 10 ? '' : hashWorld(world)) + JSON.stringify(world.events)),
  );
}

/** Plays the tour, saving after each of these ticks. */
function tour(
  level: Level,
  ticks: readonly number[],
): { intents: Intent[]; saves: { tick: number; text: string; hash: string }[] } {
  const trial = start(level);
  const pilot: Pilot = new ScriptPilot(TOUR);
  const record: ReturnType<typeof tour> = { intents: [], saves: [] };
  for (let intent; (intent = pilot.next(trial.game)); trial.game.step(intent)) {
    const { tick } = trial.world;
    if (ticks.includes(tick)) record.saves.push({ tick, text: saved(trial), hash: hashWorld(trial.world) });
    record.intents.push(intent);
  }
  return record;
}

/** Before the first tick, on the tick of a shot, with `fire` held, going into bullet time, in a jump and on the lift. */
const MOMENTS = [0, 8, 34, 80, 90, 170, 230];

test('with no rigid body, a load goes on exactly as the unbroken run does', () => {
  const { intents, saves } = tour(STILL_RANGE, MOMENTS);
  const unbroken = trace(start(STILL_RANGE), intents);
  for (const type of ['broken', 'leak', 'latched', 'door', 'spotted', 'slow', 'jump', 'checkpoint'])
    expect(unbroken.join()).toContain(`"${type}"`);
  expect(saves).toHaveLength(MOMENTS.length);
  for (const { tick, text, hash } of saves) {
    const trial = load(text);
    expect([hashWorld(trial.world), saved(trial)]).toEqual([hash, text]);
    expect(trace(trial, intents.slice(tick))).toEqual(unbroken.slice(tick));
  }
});

test('among moving crates, a load has the saved hash, and goes on alike in a new game and a used one', () => {
  const { intents, saves } = tour(BUSY_RANGE, MOMENTS);
  const used = start(BUSY_RANGE).idle(100);
  for (const { tick, text, hash } of saves) {
    const fresh = load(text);
    expect([hashWorld(fresh.world), hashWorld(load(text, used).world)]).toEqual([hash, hash]);
    expect(trace(fresh, intents.slice(tick, tick + 70))).toEqual(trace(used, intents.slice(tick, tick + 70)));
  }
});

test('saving changes nothing', () => {
  const [plain, saving] = [start(BUSY_RANGE), start(BUSY_RANGE)];
  for (const step of TOUR) {
    plain.play(step);
    saving.play(step, () => saving.game.save());
  }
  expect(hashWorld(saving.world)).toBe(hashWorld(plain.world));
});

test('a lost game is saved with its cause, which the hash leaves out and a restart forgets', () => {
  const trial = start([FLOOR, cube(), { prefab: 'furnace', position: [0, 1, 0], hazard: { cause: 'Toast.' } }]).idle(1);
  const loaded = load(saved(trial));
  expect([loaded.world.outcome, loaded.world.cause]).toEqual(['lost', 'Toast.']);
  loaded.game.load({ ...trial.game.save(), cause: undefined });
  expect([loaded.world.cause, hashWorld(loaded.world)]).toEqual([undefined, hashWorld(trial.world)]);
  expect(trial.restart().game.save()).not.toHaveProperty('cause');
});

test('a crate that was shot on the very tick of the save still flies', () => {
  const trial = start(BUSY_RANGE).play({ ticks: 1, yaw: -90, hold: ['fire'] });
  expect(load(saved(trial)).idle(5).position('crate').x).toBeCloseTo(trial.idle(5).position('crate').x, 1);
  expect(trial.position('crate').x).toBeLessThan(-4.2);
});

test('a restart after a load returns to the saved checkpoint, just as one with no load does', () => {
  const trial = start(STILL_RANGE);
  for (const step of TOUR) trial.play(step);
  const loaded = load(saved(trial)).restart().idle(5);
  expect([loaded.position(), loaded.game.restarts, loaded.all('steam-jet')]).toEqual([near([0, 0.9, 3], 0), 1, []]);
  expect(hashWorld(loaded.world)).toBe(hashWorld(trial.restart().idle(5).world));
});

test('the magnet cube, saved halfway up a wall of the Works, loads to its hash and holds on', () => {
  const trial = start(works);
  const { game, world } = trial;
  const route = works.route ?? [];
  const leg = route.findIndex(({ steps }) => steps.some((step) => step.do === 'climb'));
  game.chooseCheckpoint(world.having('checkpoint').findIndex((id) => world.targetOf(id) === route[leg].from));
  trial.restart();
  const pilot: Pilot = new Autopilot(route);
  const isOnWall = (): boolean =>
    trial.world.columns.magnet.holding[game.player ?? 0] === 1 &&
    Math.abs(world.columns.magnet.normal.y[game.player ?? 0]) < 0.1;
  for (let climbed = 0, intent; climbed < 30 && (intent = pilot.next(game)); climbed += Number(isOnWall()))
    game.step(intent);
  expect(isOnWall()).toBe(true);

  const text = saved(trial);
  const loads = [load(text), load(text)];
  expect(hashWorld(loads[0].world)).toBe(hashWorld(world));
  for (const each of [trial, ...loads]) each.play({ ticks: 20, hold: ['magnet'] });
  expect(hashWorld(loads[0].world)).toBe(hashWorld(loads[1].world));
  expect(loads[0].world.columns.position.y[loads[0].game.player ?? 0]).toBeCloseTo(
    world.columns.position.y[game.player ?? 0],
    1,
  );
});

// The sample is never written again: it stands for the saves that players already have. Later fields change the hash,
// so it is compared field by field.
test('a save of format 1 still opens whole', () => {
  const text = readFileSync(join(__dirname, 'format-1.save'), 'utf8');
  const trial = load(text);
  const { format, checksum, entities, ...rest } = JSON.parse(text).save;
  expect([format, checksum, trial.game.save()]).toMatchObject([1, expect.any(String), rest]);
  const { world } = trial;
  const live = world.entities
    .all()
    .map((id) => ({ serial: world.serialOf(id), ...world.labelOf(id), components: world.entities.read(id) }));
  expect(live).toMatchObject(entities);
  expect(['steam-jet', 'bullet-hole', 'crate'].map((prefab) => trial.all(prefab).length)).toEqual([2, 6, 3]);
  expect(trial.play({ ticks: 80, move: [0, 1] }).position().z).toBeGreaterThan(3.5);
});
