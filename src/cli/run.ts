import { resolve } from 'node:path';
import { InputError } from '../formats/errors';
import { isSameLevel } from '../formats/save';
import { loadHavok } from '../physics/havok';
import { Autopilot } from '../sim/autopilot/autopilot';
import { DEFAULT_SEED, Game, LARGEST_SEED, TICKS_PER_SECOND } from '../sim/game';
import { fly, isOver } from '../sim/pilot';
import { Playback } from '../sim/replay/playback';
import { Recorder } from '../sim/replay/recorder';
import { Reporter, type Report } from '../sim/report';
import { ScriptPilot } from '../sim/script-pilot';
import { parseCall, UsageError, wholeNumber, type Terminal } from './arguments';
import { readLevel, readSave, readScript, writeSave } from './files';
import { readHavokBinary } from './havok';
import { folderFrom, foldersOf, loadModels } from './models';
import { readReplay, refuseDivergence, startOf, writeRecording } from './replays';

const MOST_TICKS = 1_000_000_000;

const FLAGS = {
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

function summarise(name: string, { tick, outcome, hash, entities }: Report): string {
  const state = outcome === 'playing' ? 'still playing' : outcome;
  return `${name}: ${state} at tick ${tick} (${(tick / TICKS_PER_SECOND).toFixed(1)} s), ${entities.length} entities, hash ${hash}`;
}

/** `offcut run`: simulates a level with no browser. */
export async function run(args: string[], terminal: Terminal): Promise<void> {
  const { flags, subject } = parseCall(args, FLAGS);
  const ticks = wholeNumber('ticks', flags.ticks, 0, MOST_TICKS);
  const every = wholeNumber('every', flags.every, 1, MOST_TICKS);
  const askedSeed = wholeNumber('seed', flags.seed, 0, LARGEST_SEED);
  // Sloppiness is a way of following the route.
  const follows = flags.route ?? flags.sloppy ?? false;
  if (subject === undefined) throw new UsageError('run needs a level');
  if (follows && flags.script !== undefined)
    throw new UsageError('--script cannot be combined with --route or --sloppy');
  if (flags.replay !== undefined && (follows || flags.script !== undefined))
    throw new UsageError('--replay cannot be combined with --script, --route or --sloppy');
  if (flags.record !== undefined && flags.save !== undefined && resolve(flags.record) === resolve(flags.save))
    throw new UsageError('--record and --save cannot write the same file');

  const named = await readLevel(subject);
  const replay = flags.replay === undefined ? undefined : readReplay(flags.replay);
  const call = { file: flags.replay ?? '', subject, seed: askedSeed, load: flags.load };
  const { level, save } = replay
    ? await startOf(replay, named.level, call)
    : flags.load === undefined
      ? named
      : readSave(flags.load);
  const seed = replay?.seed ?? askedSeed ?? DEFAULT_SEED;
  if (level.name !== named.level.name) {
    throw new InputError(
      `${flags.load ?? ''}: name is "${level.name}", so this is not a save of "${named.level.name}"`,
    );
  }
  if (flags.load !== undefined && !isSameLevel(level, named.level)) {
    terminal.error(`${flags.load}: ${subject} has changed since this was saved; going on with the save's own copy`);
  }
  if (follows && !level.route?.length) throw new InputError(`${subject}: route is missing, and --route needs one`);
  const autopilot = follows ? new Autopilot(level.route ?? [], flags.sloppy ? seed : undefined) : undefined;
  const playback = replay && new Playback(replay);
  const pilot = playback ?? autopilot ?? new ScriptPilot(flags.script === undefined ? [] : readScript(flags.script));

  const folders = [...foldersOf(subject, named), ...foldersOf(flags.load ?? subject, { level, save })];
  const models = await loadModels({ level, save }, flags.load ?? subject, terminal, folders);

  const game = new Game(await loadHavok(readHavokBinary()), level, seed, models.geometries);
  if (save) game.load(save);
  const recorder = flags.record === undefined ? undefined : new Recorder(game, seed, save);
  for (const reason of replay?.spoiled ?? []) recorder?.spoil(reason);
  const reporter = new Reporter();
  let reported: number | undefined;
  const print = (): void => {
    if (reported === game.world.tick) return;
    reported = game.world.tick;
    const report = reporter.report(game.world);
    terminal.out(flags.json ? JSON.stringify(report) : summarise(level.name, report));
  };
  try {
    fly(game, pilot, isOver(game, pilot) ? 0 : ticks, (intent) => {
      if (recorder) recorder.record(() => game.step(intent));
      else game.step(intent);
      const divergence = playback?.compare(game);
      if (replay && divergence) refuseDivergence(call.file, replay, level, divergence);
      reporter.collect(game.world);
      if (every !== undefined && game.world.tick % every === 0) print();
    });
    if (recorder && flags.record !== undefined) writeRecording(flags.record, recorder);
    if (flags.save !== undefined)
      writeSave(flags.save, { level, save: { ...game.save(), ...folderFrom(flags.save, models) } });
    print();
  } finally {
    game.dispose();
  }
  if (autopilot?.failure) terminal.error(`The autopilot stopped: ${autopilot.failure}.`);
}
