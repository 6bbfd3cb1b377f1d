import type { Level } from '../levels/level';
import { inSlices } from '../render/slices';
import { Geometries } from '../sim/geometries';

/** Makes a level's shapes without holding up the page. Every game of that level can share them. */
export async function prepareShapes(level: Level, onProgress: (share: number) => void): Promise<Geometries> {
  const geometries = new Geometries();
  await inSlices(geometries.prepare(level), onProgress);
  return geometries;
}
