import { readerOf, type Picked } from '../app/files/picked';
import { LEVEL_FORMAT } from '../document/level';
import { roundTriple } from '../document/numbers';
import { messageOf } from '../formats/errors';
import type { ReadFile } from '../formats/models/model';
import type { Triple } from '../math/vector';
import type { Prefab } from '../world/prefab';
import { itemOf, MODEL } from './content/palette';
import type { Editing } from './editing';
import { claimName } from './model/names';
import type { ModelFiles } from './store/home';
import { recordingReads } from './store/model-library';

/** In metres. A model whose longest side is outside this range is in other units, and starts at the `usual` length. */
const LENGTH = { least: 0.25, most: 100, usual: 3 };

function sensibleSize(size: Triple): Triple | undefined {
  const longest = Math.max(...size);
  const fit = (side: number): number => Math.max(0.001, (side * LENGTH.usual) / longest);
  return longest >= LENGTH.least && longest <= LENGTH.most
    ? undefined
    : roundTriple([fit(size[0]), fit(size[1]), fit(size[2])]);
}

/** Gives the folder that the home has put them in. The model is of use even if they could not be copied. */
async function copyHome({ home, host }: Editing, files: ModelFiles): Promise<string> {
  try {
    return (await home.copyModel?.(files)) ?? '';
  } catch (error) {
    host.ui.update({ alert: `${messageOf(error)}\nPut ${[...files.keys()].join(', ')} beside the level's file.` });
    return '';
  }
}

/** Adds each model to the level as a prefab, and takes the first up to place. Throws an InputError if one cannot be read. */
export async function addModels(editing: Editing, models: readonly Picked[], all: readonly Picked[]): Promise<void> {
  const { host, workspace, preview, home } = editing;
  const names: string[] = [];
  const readDropped = readerOf(all, '');
  // A file that is named from above the level's folder is then found by its bare name.
  const read: ReadFile = async (path) => (path.startsWith('../') ? undefined : readDropped(path));
  for (const { path } of models) {
    const base = path.replace(/^.*\//, '');
    const name = claimName(base.replace(/\.\w+$/, ''), new Set(workspace.things.prefabs.keys()));
    // In a folder of its own, since two models may each have a "texture.png". On disk the home sees to that.
    const model = { file: home.copyModel ? path : `${name}/${base}` };
    const level = {
      format: LEVEL_FORMAT,
      name: path,
      entities: [{ prefab: MODEL, position: [0, 0, 0], model }],
    } as const;
    const [geometries, files] = await recordingReads(
      home.copyModel ? read : readDropped,
      host.game.readFile,
      (readFile) => host.sessions.shapes.load({ level, readFile }, host.game.rules),
    );
    const size = sensibleSize(geometries.of({ model })?.size ?? [1, 1, 1]);
    const folder = await copyHome(editing, files);
    const prefab: Prefab = { extends: MODEL, model: { file: folder + model.file }, ...(size && { size }) };
    editing.models.add(new Map([...files].map(([each, bytes]) => [folder + each, bytes])));
    workspace.commit([{ type: 'setPrefab', name, prefab }]);
    names.push(name);
  }
  preview.forgetFiles();
  await preview.settle();
  await editing.choose(itemOf(workspace.things, names[0]));
}
