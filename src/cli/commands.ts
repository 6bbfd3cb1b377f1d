import { InputError } from '../formats/errors';
import { suggest } from '../formats/problems';
import { findLevel, type ResolvedGame } from '../rules/game-definition';
import { SystemError } from '../world/system-error';
import { RouteError, UsageError, type Terminal } from './arguments';
import { build } from './build';
import { check } from './check';
import { edit } from './edit';
import { thrownAt } from './files';
import { init } from './init';
import { levels } from './levels';
import { play } from './play';
import { run } from './run';

const usageOf = (game: ResolvedGame): string => `Usage:
  offcut play [level or game]      serve it on loopback, and follow changes (the default command)
  offcut edit <level.json>         serve the editor on loopback, saving to that file
  offcut run <level or game>       simulate with no browser
  offcut check <file> [--json]     check a game, a level, a replay, or an OBJ, glTF or GLB model
  offcut levels [game] [--json]    list a game's levels, or the built-in ones
  offcut build <game>              write a static site
  offcut init <dir>                write a starter game, with a mechanic, a view and tests

A level is an id that \`offcut levels\` lists (such as ${game.levels[0].id}), a JSON file or a TypeScript module.
A game is a module that exports defineGame(...).

Flags for play:
  --level <id>      open that level of the game
  --port <n>        listen on that port (default 8080, or any that is free)

Flags for edit:
  --game <module>   offer that game's prefabs and components
  --port <n>        as for play

Flags for build:
  --out <dir>       write the site to a folder (default dist)
  --zip <file>      write it as a zip

Flags for run:
  --level <id>      run that level of the game (default the first)
  --script <file>   take input from a script
  --replay <file>   take input from a replay, with its seed and the save it began from
  --route           let the autopilot follow the level's route, or else its proof
  --sloppy          ...with seeded aim error and up to 150 ms of reaction delay
  --ticks <n>       stop after n ticks, idling once the input is used up
  --seed <n>        seed the level's randomness (default 1)
  --load <file>     start from a save of the level
  --save <file>     save the game at the end; the file opens like any level
  --record <file>   write the run as a replay
  --json            print the report as one line of JSON
  --every <n>       also print after every n-th tick

The exit status is 0, 1 for bad input, 2 for a wrong call, or 3 if the autopilot gave up.`;

const COMMANDS = new Map<string, (args: string[], terminal: Terminal, game: ResolvedGame) => Promise<void> | void>([
  ['play', play],
  ['edit', edit],
  ['run', run],
  ['check', check],
  ['levels', levels],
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
    if (error instanceof SystemError) {
      terminal.error(error.message + thrownAt(error));
      return 1;
    }
    if (!(error instanceof InputError || error instanceof RouteError)) throw error;
    terminal.error(error.message);
    return error instanceof RouteError ? 3 : 1;
  }
}
