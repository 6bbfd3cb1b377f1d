import { join } from 'node:path';
import { InputError } from '../formats/errors';
import { measure } from '../formats/models/measure';
import { isModelPath } from '../formats/models/read';
import { suggest } from '../formats/problems';
import { findLevel, type ResolvedGame } from '../rules/game-definition';
import { parseCall, RouteError, UsageError, wholeNumber, type Terminal } from './arguments';
import { build } from './build';
import { readSubject as readLevel } from './files';
import { init } from './init';
import { openLive } from './live-level';
import { loadModels, readModelFile } from './models';
import { checkIfReplay } from './replays';
import { run } from './run';
import { serve, type ServeOptions } from './serve';
import { warnAbout } from './warn';

const usageOf = ({ levels }: ResolvedGame): string => `Usage:
  offcut play [level] [--port n]   serve the game on loopback (the default command)
  offcut run <level> [flags]       simulate with no browser
  offcut check <file> [--json]     check a level, a replay, or an OBJ, glTF or GLB model
  offcut init <dir>                write a starter project: a prefab, a level and a test

A level is a built-in id (${levels.map(({ id }) => id).join(', ')}), a JSON file or a TypeScript module.

Flags for run:
  --script <file>   take input from a script
  --replay <file>   take input from a replay, with its seed and the save it began from
  --route           let the autopilot follow the level's route
  --sloppy          ...with seeded aim error and up to 150 ms of reaction delay
  --ticks <n>       stop after n ticks, idling once the input is used up
  --seed <n>        seed the level's randomness (default 1)
  --load <file>     start from a save of the level
  --save <file>     save the game at the end; the file opens like any level
  --record <file>   write the run as a replay
  --json            print the report as one line of JSON
  --every <n>       also print after every n-th tick

The exit status is 0, 1 for bad input, 2 for a wrong call, or 3 if the autopilot gave up.`;

async function toServe(
  name: string | undefined,
  game: ResolvedGame,
  terminal: Terminal,
): Promise<Pick<ServeOptions, 'level' | 'follow'>> {
  if (name === undefined) return { level: undefined };
  return findLevel(game, name) ? { level: { id: name } } : openLive(name, game, terminal);
}

async function play(args: string[], terminal: Terminal, game: ResolvedGame): Promise<void> {
  const { flags, subject } = parseCall(args, { port: { type: 'string' } });
  const port = wholeNumber('port', flags.port, 0, 65535);
  const served = await toServe(subject, game, terminal);
  const { url } = await serve({ siteDirectory: join(__dirname, '../site'), port, ...served });
  terminal.out(`Offcut is at ${url}`);
}

async function checkModel(file: string, json: boolean, terminal: Terminal): Promise<void> {
  const measures = measure(await readModelFile(file, terminal));
  const { triangles, size, area } = measures;
  const summary = `${file}: a valid model with ${triangles} triangles, ${size.join(' × ')} m, and an area of ${area} m²`;
  terminal.out(json ? JSON.stringify(measures) : summary);
}

async function check(args: string[], terminal: Terminal, game: ResolvedGame): Promise<void> {
  const { flags, subject } = parseCall(args, { json: { type: 'boolean' } });
  if (subject === undefined) throw new UsageError('check needs a file');
  if (isModelPath(subject)) return checkModel(subject, flags.json ?? false, terminal);
  if (checkIfReplay(subject, flags.json ?? false, game, terminal)) return;
  const { level, save } = await readLevel(subject, game);
  await loadModels({ level, save }, game.rules, subject, terminal);
  warnAbout(level, subject, game.rules, terminal);
  const { name, entities } = level;
  const summary = `${subject}: "${name}" is a valid ${save ? 'save' : 'level'} with ${entities.length} placements`;
  terminal.out(flags.json ? JSON.stringify({ name, entities: entities.length }) : summary);
}

const COMMANDS = new Map<string, (args: string[], terminal: Terminal, game: ResolvedGame) => Promise<void> | void>([
  ['play', play],
  ['run', run],
  ['check', check],
  ['build', build],
  ['init', (args, terminal): void => init(args, terminal)],
]);

async function dispatch(args: string[], terminal: Terminal, game: ResolvedGame): Promise<void> {
  const [first = 'play', ...rest] = args;
  const command = COMMANDS.get(first);
  if (first === 'help' || args.includes('--help') || args.includes('-h')) terminal.out(usageOf(game));
  else if (command) await command(rest, terminal, game);
  else if (first.startsWith('-') || first.includes('.') || findLevel(game, first)) await play(args, terminal, game);
  else throw new UsageError(`Unknown command '${first}'; ${suggest(first, COMMANDS.keys())}`);
}

/** Carries out a command line, and gives its exit status: 0, 1 for bad input, 2 for a wrong call or 3 for a failed route. */
export async function offcut(args: string[], terminal: Terminal, game: ResolvedGame): Promise<number> {
  try {
    await dispatch(args, terminal, game);
    return 0;
  } catch (error) {
    if (error instanceof UsageError) {
      terminal.error(`offcut: ${error.message}\nRun "offcut --help" for usage.`);
      return 2;
    }
    if (!(error instanceof InputError || error instanceof RouteError)) throw error;
    terminal.error(error.message);
    return error instanceof RouteError ? 3 : 1;
  }
}
