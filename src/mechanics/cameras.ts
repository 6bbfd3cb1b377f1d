import { watcher } from '../components/cameras';
import type { Names } from '../ecs/registry';
import { unknownName } from '../formats/problems';
import { cameraRoute } from '../routes/cameras';
import type { Problem, ResolvedLevel } from '../rules/checks';
import { defineMechanic } from '../rules/mechanic';
import { jolts, watching } from '../systems/cameras';
import type { Located } from '../world/events';
import * as prefabs from '../prefabs/cameras';

const COMPONENTS = { watcher };
type Added = typeof COMPONENTS;

declare module '../ecs/registry' {
  interface StockComponents extends Added {}
  interface StockPrefabs extends Names<'camera'> {}
  interface Shapes extends Names<'camera'> {}
  interface Loops extends Names<'monitors'> {}
  interface Events {
    spotted: Located;
    jolted: Located;
  }
}

/** A placement whose prefab is not whole may be a camera. */
function findUnknownFeeds(level: ResolvedLevel): Problem[] {
  const { placed } = level;
  const names = new Set(
    placed.flatMap(({ values }) => (values.watcher || !level.isWhole(values.prefab) ? (values.name ?? []) : [])),
  );
  return placed.flatMap(({ place, values }) =>
    Object.entries(values.faces ?? {}).flatMap(([side, face]) =>
      face?.camera === undefined || names.has(face.camera)
        ? []
        : unknownName(`${place}.faces.${side}.camera`, 'no camera', face.camera, names),
    ),
  );
}

/** Security cameras, and monitors that show what they see. */
export const cameras = defineMechanic({
  components: COMPONENTS,
  prefabs: { camera: prefabs.camera },
  shapes: ['camera'],
  loops: ['monitors'],
  systems: [
    { name: 'jolts', with: ['watcher'], before: 'breakage', run: jolts },
    { name: 'watching', with: ['watcher'], after: 'volumes', run: watching },
  ],
  route: cameraRoute,
  checkLevel: findUnknownFeeds,
});
