import { LEVEL_FORMAT } from '../document/level';
import { isRecord } from '../ecs/record';
import type { Problem, Spawnable } from '../rules/checks';
import type { Rules } from '../rules/mechanic';
import { MOST_ENTITIES } from '../world/entities';

const MOST_PREFABS = 10_000;

/** Refusals that make the rest of the file not worth reading. */
export function findShowstoppers(input: unknown): Problem[] {
  if (!isRecord(input)) return [];
  if (typeof input.format === 'number' && input.format > LEVEL_FORMAT) {
    const fault = `is ${input.format}, which is newer than this version of Offcut reads (${LEVEL_FORMAT}); update Offcut`;
    return [{ place: 'format', fault }];
  }
  if (Array.isArray(input.entities) && input.entities.length > MOST_ENTITIES) {
    return [{ place: 'entities', fault: `has ${input.entities.length} placements; the limit is ${MOST_ENTITIES}` }];
  }
  const prefabs = isRecord(input.prefabs) ? Object.keys(input.prefabs).length : 0;
  return prefabs > MOST_PREFABS
    ? [{ place: 'prefabs', fault: `has ${prefabs} prefabs; the limit is ${MOST_PREFABS}` }]
    : [];
}

/** What the game's generators refuse to build. With `shared`, things that are alike count once, as they share a shape. */
export function findHugeShapes(things: readonly Spawnable[], { generators }: Rules, shared = false): Problem[] {
  return generators.flatMap((generator) => {
    const shaped = things.filter(({ values }) => values[generator.component]);
    const keyOf = ({ values }: Spawnable): string => JSON.stringify([values.size, values[generator.component]]);
    return generator.checkSize(shared ? [...new Map(shaped.map((thing) => [keyOf(thing), thing])).values()] : shaped);
  });
}
