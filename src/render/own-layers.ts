import type { LayerDefinition } from './layer';
import type { DrawingView } from './view';

const loadMeshes = (): Promise<typeof import('./meshes')> => import(/* webpackChunkName: "meshes" */ './meshes');

/** What a program's views need besides their own layers. It draws after those. */
export function ownLayers(views: readonly DrawingView[]): LayerDefinition[] {
  if (!views.some(({ isOwn, layers, meshes }) => meshes ?? (isOwn && layers))) return [];
  return [
    { order: Infinity, make: async ({ scene }) => new (await loadMeshes()).EntityMeshes(scene, views) },
    { order: Infinity, make: async (context) => new (await loadMeshes()).PlainScene(context) },
  ];
}
