import { fitted } from '../components/core/solid';
import type { Level } from '../document/level';
import type { Trait } from '../ecs/traits';
import { findOverloads, MOST_CONTACTS, type ContactShape } from '../math/contact-budget';
import { multiply } from '../math/quaternion';
import type { Solid } from '../math/solid';
import { fromTriple, scale } from '../math/vector';
import type { Problem, Spawnable } from '../rules/checks';
import type { Rules } from '../rules/mechanic';
import { concaveMeshOf, outlineOf } from '../world/forms';
import type { GeometrySource } from '../world/geometry';
import { orientationOf } from '../world/orientation';
import { componentsOf, type Prefab } from '../world/prefab';
import type { Snapshot } from '../world/snapshot';
import { isFitted } from './models/uses';
import { refuse } from './problems';
import { resolveLevel, savedThings } from './resolve';

const MOST_NAMED = 3;
/** A swept mover tries each moving solid by distance. This many such pairs take as long as `MOST_CONTACTS` do. */
const MOST_SWEPT_PAIRS = 2_500_000;

interface Shaped {
  place: string;
  shape: ContactShape;
}

function hasGeometry(values: Prefab, { generators, components }: Rules): boolean {
  return values.model ? !isFitted(values, components) : generators.some(({ component }) => values[component]);
}

/** Undefined for what makes no contacts, and for a model or a generated thing until there are `geometries`. */
function shapeOf(values: Prefab, rules: Rules, geometries?: GeometrySource): ContactShape | undefined {
  const names = componentsOf(values, rules.components);
  const has = (trait: Trait): boolean => [...names].some((name) => rules.components[name]?.traits?.includes(trait));
  const isSolid = names.has('collider') && !names.has('carried');
  const isZone = !isSolid && (has('zone') || (values.volume?.notices ?? 'players') !== 'players');
  if (!isSolid && !isZone && !has('crowd')) return undefined;
  const geometry = isZone ? undefined : geometries?.of(values);
  if (isSolid && hasGeometry(values, rules) && !geometry?.mesh) return undefined;

  const half = scale(fromTriple(values.size ?? [1, 1, 1]), 0.5);
  const [centre, rotation] = [fromTriple(values.position ?? [0, 0, 0]), orientationOf(values, names, rules.components)];
  const box: Solid = { shape: 'box', centre, rotation, half };
  if (isZone) return { mover: undefined, outline: box, mesh: undefined, isZone };
  const mover = !isSolid ? 'crowd' : names.has('body') ? 'body' : has('swept') ? 'swept' : undefined;
  if (geometry)
    return { mover, outline: outlineOf(box, geometry), mesh: concaveMeshOf(box, geometry, mover === 'body') };
  const solid = fitted(values.collider?.shape ?? 'box', half);
  return { mover, outline: { ...solid, centre, rotation: multiply(rotation, solid.rotation) }, mesh: undefined };
}

function findExtraMachines(shaped: readonly Shaped[]): Problem[] {
  const moving = shaped.filter(({ shape }) => shape.mover === 'body' || shape.mover === 'swept');
  const extra = moving.filter(({ shape }) => shape.mover === 'swept').at(MOST_SWEPT_PAIRS / moving.length);
  const fault = `is one machine too many for a level with ${moving.length} machines and bodies; the limit is ${MOST_SWEPT_PAIRS} pairs`;
  return extra ? [{ place: extra.place, fault }] : [];
}

/** Refuses things that start in more contacts than a tick has time for. */
export function findPiles(things: readonly Spawnable[], rules: Rules, geometries?: GeometrySource): Problem[] {
  const shaped = things.flatMap(({ place, values }) => {
    const shape = shapeOf(values, rules, geometries);
    return shape ? { place, shape } : [];
  });
  const overloads = findOverloads(shaped.map(({ shape }) => shape));
  if (overloads.length === 0) return findExtraMachines(shaped);
  const [{ item, other }, ...rest] = overloads;
  const named = rest.slice(0, MOST_NAMED).map((each) => shaped[each.item].place);
  const more = rest.length > MOST_NAMED ? ` and ${rest.length - MOST_NAMED} more` : '';
  const together = rest.length > 0 ? `, together with ${named.join(', ')}${more}` : '';
  const fault = `overlaps ${shaped[other].place}, and takes the level past the limit of ${MOST_CONTACTS} contacts${together}; move them apart, or use fewer or smaller ones`;
  return [{ place: shaped[item].place, fault }];
}

/** The same check with the triangles of models and generated things, which reading a file leaves out. */
export function checkMeshContacts(
  { level, save }: { level: Level; save?: Snapshot },
  name: string,
  rules: Rules,
  made: GeometrySource,
): void {
  for (const things of [resolveLevel(level, rules).placed, savedThings(save)])
    if (things.some(({ values }) => hasGeometry(values, rules))) refuse(name, findPiles(things, rules, made));
}
