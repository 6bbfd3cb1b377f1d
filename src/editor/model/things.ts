import type { LevelDocument, PlacementId } from '../../document/document';
import type { Level } from '../../document/level';
import { isEqual } from '../../ecs/record';
import type { Trait } from '../../ecs/traits';
import type { PlacedMesh } from '../../math/placed-mesh';
import type { Solid } from '../../math/solid';
import { fromTriple, scale } from '../../math/vector';
import type { Rules } from '../../rules/mechanic';
import type { Geometries } from '../../sim/geometries';
import { outlineOf, place } from '../../world/forms';
import { orientationOf } from '../../world/orientation';
import {
  componentsOf,
  flattenPrefabs,
  override,
  type FlatPrefabs,
  type Placement,
  type Prefab,
} from '../../world/prefab';
import { wordsOfPrefab } from '../words/prefabs';

/** A placement, with all that follows from it and its prefab. It is the same object for as long as those are. */
export interface Thing {
  readonly id: PlacementId;
  readonly placement: Placement;
  readonly prefab: Prefab;
  /** The placement laid over its prefab. */
  readonly values: Placement;
  readonly components: ReadonlySet<string>;
  readonly box: Solid;
  readonly mesh: PlacedMesh | undefined;
  readonly isDrawn: boolean;
  /** False while its model or its generated shape is still to be made. */
  readonly isReady: boolean;
}

const DRAWN = { components: ['renderable', 'sign', 'model'], traits: ['visible', 'fragile', 'crowd'] } as const;

/** One version of a document, as things in space. */
export class Things {
  readonly list: readonly Thing[];
  readonly prefabs: FlatPrefabs;
  private readonly known: WeakMap<Placement, Thing>;
  private labels: ReadonlyMap<PlacementId, string> | undefined;

  /** Whatever has not changed since `before` is not worked out again. */
  constructor(
    readonly document: LevelDocument,
    readonly rules: Rules,
    readonly geometries: Geometries,
    before?: Things,
  ) {
    const { level, ids } = document;
    const isAlike = before?.geometries === geometries && isEqual(before.level.prefabs, level.prefabs);
    this.prefabs = isAlike ? before.prefabs : flattenPrefabs(level.prefabs ?? {}, rules.prefabs);
    this.known = isAlike ? before.known : new WeakMap();
    this.list = level.entities.map((placement, index) => {
      const known = this.known.get(placement);
      const thing = known?.id === ids[index] && known.isReady ? known : this.describe(placement, ids[index]);
      this.known.set(placement, thing);
      return thing;
    });
  }

  get level(): Level {
    return this.document.level;
  }

  /** The same for another version of the document. */
  of(document: LevelDocument, geometries = this.geometries): Things {
    return new Things(document, this.rules, geometries, this);
  }

  get(id: PlacementId): Thing | undefined {
    const index = this.document.indexOf(id);
    return index === undefined ? undefined : this.list[index];
  }

  /** Those of these that there are, in the level's order. */
  among(ids: Iterable<PlacementId>): Thing[] {
    const wanted = new Set(ids);
    return this.list.filter(({ id }) => wanted.has(id));
  }

  hasTrait({ components }: Pick<Thing, 'components'>, trait: Trait): boolean {
    return [...components].some((name) => this.rules.components[name]?.traits?.includes(trait));
  }

  /** Its name, or else what its prefab is called, with a number if there are several. */
  labelOf({ id }: Thing): string {
    return (this.labels ??= this.makeLabels()).get(id) ?? '';
  }

  private makeLabels(): Map<PlacementId, string> {
    const [totals, seen] = [new Map<string, number>(), new Map<string, number>()];
    for (const { prefab } of this.level.entities) totals.set(prefab, (totals.get(prefab) ?? 0) + 1);
    return new Map(
      this.list.map(({ id, placement: { prefab, name = '' } }) => {
        seen.set(prefab, (seen.get(prefab) ?? 0) + 1);
        const number = totals.get(prefab) === 1 ? '' : ` ${seen.get(prefab) ?? 0}`;
        return [id, name || wordsOfPrefab(prefab).label + number];
      }),
    );
  }

  private describe(placement: Placement, id: PlacementId): Thing {
    const { rules, geometries } = this;
    const prefab = this.prefabs.get(placement.prefab) ?? {};
    const values = override(prefab, placement);
    const components = componentsOf(values, rules.components);
    const isReady = geometries.isReady(values);
    const geometry = isReady ? geometries.of(values) : undefined;
    const box: Solid = {
      shape: 'box',
      centre: fromTriple(values.position),
      rotation: orientationOf(values, components, rules.components),
      half: scale(fromTriple(values.size ?? geometry?.size ?? [1, 1, 1]), 0.5),
    };
    return {
      ...{ id, placement, prefab, values, components, isReady },
      box: geometry ? outlineOf(box, geometry) : box,
      mesh: geometry?.mesh?.count ? place(box, geometry) : undefined,
      isDrawn:
        geometry !== undefined ||
        DRAWN.components.some((name) => components.has(name)) ||
        DRAWN.traits.some((trait) => this.hasTrait({ components }, trait)),
    };
  }
}

export function isPlayer({ components, values }: Thing): boolean {
  return components.has('player') && !values.player?.parked;
}

export function firstMachineOf(prefabs: FlatPrefabs, { components }: Rules): string | undefined {
  return [...prefabs].find(([, values]) => componentsOf(values, components).has('player'))?.[0];
}

export function isSolid({ components }: Thing): boolean {
  return components.has('collider');
}
