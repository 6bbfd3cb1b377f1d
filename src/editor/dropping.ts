import { readerOf, type Picked } from '../app/files/picked';
import { LEVEL_FORMAT } from '../document/level';
import { roundTriple } from '../document/numbers';
import { EDITED } from '../formats/edited-file';
import type { Triple } from '../math/vector';
import type { Prefab } from '../world/prefab';
import { itemOf, MODEL } from './content/palette';
import type { Editing } from './editing';
import { claimName } from './model/names';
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

/** Adds each model to the level as a prefab, and takes the first up to place. Throws an InputError if one cannot be read. */
export async function addModels(editing: Editing, models: readonly Picked[], all: readonly Picked[]): Promise<void> {
  const { host, workspace, preview, home } = editing;
  const names: string[] = [];
  for (const { path } of models) {
    const base = path.replace(/^.*\//, '');
    const name = claimName(base.replace(/\.\w+$/, ''), new Set(workspace.things.prefabs.keys()));
    // In a folder of its own, since two models may each have a "texture.png". On disk it is where its author puts it.
    const model = { file: home.id === EDITED.id ? base : `${name}/${base}` };
    const level = {
      format: LEVEL_FORMAT,
      name: path,
      entities: [{ prefab: MODEL, position: [0, 0, 0], model }],
    } as const;
    const [geometries, files] = await recordingReads(readerOf(all, ''), host.game.readFile, (readFile) =>
      host.sessions.shapes.load({ level, readFile }, host.game.rules),
    );
    const size = sensibleSize(geometries.of({ model })?.size ?? [1, 1, 1]);
    const prefab: Prefab = { extends: MODEL, model, ...(size && { size }) };
    editing.models.add(files);
    workspace.commit([{ type: 'setPrefab', name, prefab }]);
    names.push(name);
    if (home.id === EDITED.id)
      host.ui.update({ alert: `Only the level's file is written. Put ${[...files.keys()].join(', ')} beside it.` });
  }
  preview.forgetFiles();
  await preview.settle();
  await editing.choose(itemOf(workspace.things, names[0]));
}
