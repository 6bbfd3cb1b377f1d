import { InputError } from '../../formats/errors';
import { download, missing } from '../../render/download';
import type { MeshData } from '../../render/geometry/mesh-data';
import mtlUrl from '../../../assets/models/stray.mtl';
import objUrl from '../../../assets/models/stray.obj';

/** A stray 1 x 0.5 x 1 m. Each pair is loose and then caught, so that the `caught` column indexes it. */
export type StrayModel = Record<'full' | 'simple', readonly MeshData[]>;

async function downloadText(file: string): Promise<string> {
  return new TextDecoder().decode(await download(file));
}

/** Fetches the model from beside the page, and the code that reads it, which other levels never need. */
export async function loadStrayModel(): Promise<StrayModel> {
  const [{ readObj }, obj, mtl] = await Promise.all([
    import(/* webpackChunkName: "obj" */ './obj-reader').catch(missing('The model reader')),
    downloadText(objUrl),
    downloadText(mtlUrl),
  ]);
  const objects = readObj(objUrl, obj, mtl);
  const object = (name: string): MeshData => {
    const data = objects.get(name);
    if (!data?.indices.length) throw new InputError(`${objUrl} has no object "${name}" with materials from ${mtlUrl}.`);
    return data;
  };
  return { full: ['loose', 'caught'].map(object), simple: ['loose-simple', 'caught-simple'].map(object) };
}
