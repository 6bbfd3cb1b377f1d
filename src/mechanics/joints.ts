import { joint, type JointType } from '../components/joints';
import { unknownName } from '../formats/problems';
import { fromTriple, length } from '../math/vector';
import type { Problem, ResolvedLevel, Spawnable } from '../rules/checks';
import { defineMechanic } from '../rules/mechanic';
import { sparingJoints } from '../systems/joints/dragging';
import { breakingJoints, holdingJoints } from '../systems/joints/holding';
import { bringAlong, makeJoints } from '../systems/joints/making';
import type { Located } from '../world/events';

const COMPONENTS = { joint };
type Added = typeof COMPONENTS;

declare module '../ecs/registry' {
  interface StockComponents extends Added {}
  interface Events {
    /** A joint broke. */
    snapped: Located;
  }
}

function findBadValues({ place, values: { joint: given } }: Spawnable): Problem[] {
  const { type = 'hinge', axis } = given ?? {};
  const [min, max] = [given?.min ?? -Infinity, given?.max ?? Infinity];
  const at = (field: string, fault: string): Problem[] => [{ place: `${place}.joint.${field}`, fault }];
  if (axis && length(fromTriple(axis)) < 1e-6) return at('axis', 'must point some way, but has no length');
  if (min > max) return at('min', `must be at most max, ${max}, but is ${min}`);
  if (type !== 'hinge' && type !== 'ball') return [];
  return Object.entries({ min, max }).flatMap(([field, degrees]) =>
    Number.isFinite(degrees) && Math.abs(degrees) > 180
      ? at(field, `must be within 180 degrees of the start, but is ${degrees}`)
      : [],
  );
}

function findUnknownOthers({ placed, spawned }: ResolvedLevel): Problem[] {
  const firsts = new Map(placed.toReversed().flatMap(({ place, values: { name } }) => (name ? [[name, place]] : [])));
  return [...placed, ...spawned].flatMap(({ place, values }) => {
    const to = values.joint?.to;
    if (!to) return [];
    if (!firsts.has(to)) return unknownName(`${place}.joint.to`, 'no placement', to, firsts.keys());
    return firsts.get(to) === place ? { place: `${place}.joint.to`, fault: 'must name another placement' } : [];
  });
}

/** The fields that mean nothing to a type of joint. */
const UNUSED: Record<JointType, readonly string[]> = {
  hinge: ['length'],
  slider: ['length'],
  ball: ['length'],
  rope: ['min', 'max', 'speed', 'force'],
  fixed: ['length', 'min', 'max', 'speed', 'force', 'stiffness', 'friction'],
};

function findSlips({ placed }: ResolvedLevel): Problem[] {
  return placed.flatMap(({ place, values: { joint: given } }) => {
    if (!given) return [];
    const { type = 'hinge' } = given;
    if (type === 'rope' && !given.at && !given.to && !given.length)
      return { place: `${place}.joint`, fault: 'is a rope with no length: give it an "at" to hang from' };
    return Object.entries(given)
      .filter(([field, value]) => value && UNUSED[type].includes(field))
      .map(([field]) => ({ place: `${place}.joint.${field}`, fault: `has no effect on a joint of type "${type}"` }));
  });
}

/** Hinges, sliders, ball joints, ropes and welds between bodies. */
export const joints = defineMechanic({
  components: COMPONENTS,
  systems: [
    {
      name: 'making joints',
      with: ['joint'],
      before: 'doors',
      setup: (ids, columns, world) => {
        bringAlong(ids, columns, world);
        makeJoints(ids, columns, world);
      },
      run: (ids, columns, _dt, world) => makeJoints(ids, columns, world),
    },
    { name: 'sparing joints', with: ['joint'], without: ['carried'], after: 'movement', run: sparingJoints },
    { name: 'holding joints', with: ['joint'], without: ['carried'], before: 'rigid bodies', run: holdingJoints },
    { name: 'breaking joints', with: ['joint'], after: 'rigid bodies', run: breakingJoints },
  ],
  checkValues: findBadValues,
  checkLevel: findUnknownOthers,
  warn: findSlips,
});
