import type { Engine } from '@babylonjs/core/Engines/engine';
import { InputError } from '../../formats/errors';
import type { World } from '../../world/world';
import { download, missing } from '../download';
import type { MeshData } from '../geometry/mesh-data';

const FOLDER = 'models/';
const [OBJ, MTL] = [`${FOLDER}stray.obj`, `${FOLDER}stray.mtl`];

/** A stray 1 x 0.5 x 1 m. Each pair is loose and then caught, so that the `caught` column indexes it. */
export type StrayModel = Record<'full' | 'simple', readonly MeshData[]>;

export function hasStrays(world: World): boolean {
  return world.having('stray').length + world.having('spawner').length > 0;
}

function downloadText(file: string): Promise<string> {
  return download(file)
    .then((response) => response.text())
    .catch(missing(file));
}

/** Fetches the model from beside the page, and the code that reads it, which other levels never need. */
export async function loadStrayModel(engine: Engine): Promise<StrayModel> {
  const [{ readObj }, obj, mtl] = await Promise.all([
    import(/* webpackChunkName: "obj" */ './obj-reader').catch(missing('The model reader')),
    downloadText(OBJ),
    downloadText(MTL),
  ]);
  const objects = await readObj(engine, obj, mtl).catch(missing(MTL));
  const object = (name: string): MeshData => {
    const data = objects.get(name);
    if (!data?.indices.length) throw new InputError(`${OBJ} has no object "${name}" with materials from ${MTL}.`);
    return data;
  };
  return { full: ['loose', 'caught'].map(object), simple: ['loose-simple', 'caught-simple'].map(object) };
}
