import type { Intent } from '../components/core/intent';
import { InputError } from '../formats/errors';
import { levelIdOf } from '../formats/migrations';
import { isSameLevel, writeLevelFile, type LevelFile } from '../formats/save';
import { loadHavok } from '../physics/havok';
import { findLevel, type ResolvedGame } from '../rules/game-definition';
import { DEFAULT_SEED, Game, LARGEST_SEED, TICKS_PER_SECOND } from '../sim/game';
import { isOver, playUntilOver } from '../sim/pilot';
import { Playback } from '../sim/replay/playback';
import { Recorder } from '../sim/replay/recorder';
import { Reporter, type Report } from '../sim/report';
import { ScriptPilot } from '../sim/script-pilot';
import { hasSolution, proofToFollow, solverOf, type Solver } from '../sim/solution';
import { parseCall, RouteError, UsageError, wholeNumber, type Terminal } from './arguments';
import { readSave, readScript, readSubject } from './files';
import { chooseLevel, isResolvedGame, refuseLevelFlag } from './games';
import { readHavokBinary } from './havok';
import { folderFrom, foldersOf, loadModels } from './models';
import { checkOutputs, writeOutput } from './output-files';
import { readReplay, refuseDivergence, startOf, writeRecording } from './replays';
import { warnAbout } from './warn';

const MOST_TICKS = 1_000_000_000;

const FLAGS = {
  level: { type: 'string' },
  script: { type: 'string' },
  replay: { type: 'string' },
  record: { type: 'string' },
  route: { type: 'boolean' },
  sloppy: { type: 'boolean' },
  ticks: { type: 'string' },
  seed: { type: 'string' },
  load: { type: 'string' },
  save: { type: 'string' },
  json: { type: 'boolean' },
  every: { type: 'string' },
} as const;

/** Ends the simulation from inside a tick. */
class OutputClosed extends Error {}

/** Why the autopilot gave up. A level that nothing can win asks only that its route be followed to the end. */
function failureOf(autopilot: Solver | undefined, { world }: Game): string | undefined {
  const canBeWon = world.having('goal').length > 0 || world.hasOwnSystems;
  const hasSucceeded = world.outcome === 'won' || (autopilot?.finished && !canBeWon);
  return hasSucceeded ? undefined : autopilot?.failure;
}

function summarise(name: string, { tick, outcome, hash, entities }: Report): string {
  const state = outcome === 'playing' ? 'still playing' : outcome;
  return `${name}: ${state} at tick ${tick} (${(tick / TICKS_PER_SECOND).toFixed(1)} s), ${entities.length} entities, hash ${hash}`;
}

/** `offcut run`: simulates a level with no browser. */
export async function run(args: string[], terminal: Terminal, stock: ResolvedGame): Promise<void> {
  const { flags, subject: given } = parseCall(args, FLAGS);
  const ticks = wholeNumber('ticks', flags.ticks, 0, MOST_TICKS);
  const every = wholeNumber('every', flags.every, 1, MOST_TICKS);
  const askedSeed = wholeNumber('seed', flags.seed, 0, LARGEST_SEED);
  // `--sloppy` implies `--route`.
  const follows = flags.route ?? flags.sloppy ?? false;
  if (given === undefined) throw new UsageError('run needs a level or a game');
  if (follows && flags.script !== undefined)
    throw new UsageError('--script cannot be combined with --route or --sloppy');
  if (flags.replay !== undefined && (follows || flags.script !== undefined))
    throw new UsageError('--replay cannot be combined with --script, --route or --sloppy');
  checkOutputs(flags);

  const read = await readSubject(given, stock);
  const offered = isResolvedGame(read) ? read : stock;
  const { rules } = offered;
  const replay = flags.replay === undefined ? undefined : readReplay(flags.replay);
  const loaded = replay || flags.load === undefined ? undefined : readSave(flags.load, rules);
  // A replay or a save knows which level it is of.
  const implied = findLevel(offered, replay?.level.id ?? loaded?.save.levelId)?.id;
  const listed = isResolvedGame(read) ? chooseLevel(read, flags.level ?? implied, given) : findLevel(stock, given);
  if (!isResolvedGame(read)) refuseLevelFlag(flags.level);
  const subject = listed && offered !== stock ? `${given}, level ${listed.id}` : given;
  const named = listed ? { level: (await listed.load()).default } : (read as LevelFile);
  const call = { file: flags.replay ?? '', levelId: listed?.id, seed: askedSeed, load: flags.load };
  const { level, save } = replay ? await startOf(replay, named.level, offered, call) : (loaded ?? named);
  const proof = follows ? proofToFollow(level) : undefined;
  const seed = replay?.seed ?? askedSeed ?? proof?.seed ?? DEFAULT_SEED;
  if (level.name !== named.level.name) {
    throw new InputError(
      `${flags.load ?? ''}: name is "${level.name}", so this is not a save of "${named.level.name}"`,
    );
  }
  if (flags.load !== undefined && !isSameLevel(level, named.level)) {
    terminal.error(`${flags.load}: ${subject} has changed since this was saved; going on with the save's own copy`);
  }
  if (follows && !hasSolution(level))
    throw new InputError(`${subject}: route is missing, and --route needs one or a proof`);
  if (flags.sloppy && proof) throw new InputError(`${subject}: route is missing, and --sloppy cannot follow a proof`);
  const autopilot = follows ? solverOf(level, flags.sloppy ? seed : undefined) : undefined;
  const playback = replay && new Playback(replay);
  const pilot =
    playback ?? autopilot ?? new ScriptPilot(flags.script === undefined ? [] : readScript(flags.script, rules));

  const folders = [...foldersOf(given, named), ...foldersOf(flags.load ?? given, { level, save })];
  const models = await loadModels({ level, save }, rules, flags.load ?? subject, terminal, folders);
  warnAbout(level, flags.load ?? subject, rules, terminal);

  const game = new Game({
    havok: await loadHavok(readHavokBinary()),
    level,
    rules,
    seed,
    geometries: models.geometries,
  });
  const levelId = listed?.id ?? levelIdOf({ level, save }, offered.levels);
  if (save) game.load(save);
  const recorder = flags.record === undefined ? undefined : new Recorder(game, levelId, save);
  for (const reason of replay?.spoiled ?? []) recorder?.spoil(reason);
  if (recorder && replay?.rewound) recorder.rewound = true;
  const reporter = new Reporter();
  const firstTick = game.world.tick;
  /** In either direction. */
  let steps = 0;
  const writesFiles = flags.save !== undefined || flags.record !== undefined;
  const print = (): void => {
    if (terminal.isClosed?.()) return;
    const report = reporter.report(game.world);
    terminal.out(
      flags.json
        ? JSON.stringify({ ...report, routeFailure: failureOf(autopilot, game) })
        : summarise(level.name, report),
    );
  };
  try {
    const step = (intent: Intent): void => {
      // A step is printed as the next begins, so that the last report can say whether the autopilot then gave up.
      if (every !== undefined && steps > 0 && (firstTick + steps) % every === 0) print();
      steps++;
      if (terminal.isClosed?.() && !writesFiles) throw new OutputClosed();
      if (recorder) recorder.record(() => game.step(intent));
      else game.step(intent);
      const divergence = playback?.compare(game);
      if (replay && divergence) refuseDivergence(call.file, replay, level, divergence);
      reporter.collect(game.world);
    };
    playUntilOver(game, pilot, isOver(game, pilot) ? 0 : ticks, step);
    if (recorder && flags.record !== undefined) writeRecording(flags.record, recorder, rules);
    if (flags.save !== undefined)
      writeOutput(
        flags.save,
        'save',
        writeLevelFile({ level, save: { ...game.save(), levelId, ...folderFrom(flags.save, models) } }),
        rules,
      );
    print();
    const failure = failureOf(autopilot, game);
    if (failure !== undefined) throw new RouteError(`The autopilot stopped: ${failure}.`);
  } catch (error) {
    if (!(error instanceof OutputClosed)) throw error;
  } finally {
    game.dispose();
  }
}
