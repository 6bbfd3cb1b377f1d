import { measure } from '../formats/models/measure';
import { isModelPath } from '../formats/models/read';
import type { ResolvedGame } from '../rules/game-definition';
import { parseCall, UsageError, type Terminal } from './arguments';
import { checkViews } from './check-views';
import { readSubject } from './files';
import { checkLevels, isResolvedGame } from './games';
import { loadModels, readModelFile } from './models';
import { checkIfReplay } from './replays';
import { warnAbout } from './warn';

async function checkModel(file: string, json: boolean, terminal: Terminal): Promise<void> {
  const model = await readModelFile(file, terminal);
  const measures = measure(model);
  const { triangles, size, area } = measures;
  const summary = `${file}: a valid model with ${triangles} triangles, ${size.join(' × ')} m, and an area of ${area} m²`;
  const clips = model.clips.map(({ name, seconds }) => `\n  clip "${name}", ${Number(seconds.toFixed(2))} s`);
  terminal.out(json ? JSON.stringify(measures) : summary + clips.join(''));
}

async function checkGameModule(game: ResolvedGame, file: string, json: boolean, terminal: Terminal): Promise<void> {
  const checked = await checkLevels(game, file, terminal);
  await checkViews(file, terminal);
  const levels = checked.levels.map(({ name, entities }, i) => ({
    id: game.levels[i].id,
    name,
    entities: entities.length,
  }));
  const summary = `${file}: "${game.title}" is a valid game with ${levels.length} level${levels.length === 1 ? '' : 's'}`;
  terminal.out(json ? JSON.stringify({ id: game.id, title: game.title, levels }) : summary);
}

/** `offcut check`: reads a file as far as playing it would. */
export async function check(args: string[], terminal: Terminal, stock: ResolvedGame): Promise<void> {
  const { flags, subject } = parseCall(args, { json: { type: 'boolean' } });
  const { json = false } = flags;
  if (subject === undefined) throw new UsageError('check needs a file');
  if (isModelPath(subject)) return checkModel(subject, json, terminal);
  if (checkIfReplay(subject, json, stock, terminal)) return;
  const read = await readSubject(subject, stock);
  if (isResolvedGame(read)) return checkGameModule(read, subject, json, terminal);
  const { level, save } = read;
  await loadModels(read, stock.rules, subject, terminal);
  warnAbout(level, subject, stock.rules, terminal);
  const { name, entities } = level;
  const summary = `${subject}: "${name}" is a valid ${save ? 'save' : 'level'} with ${entities.length} placements`;
  terminal.out(json ? JSON.stringify({ name, entities: entities.length }) : summary);
}
