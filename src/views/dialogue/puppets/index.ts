import { getVector } from '../../../ecs/field';
import { vector, type Vector } from '../../../math/vector';
import { isShaped } from '../../../render/appearances';
import type { World } from '../../../world/world';
import { scaleFrom } from '../../characters/posing';
import { CARETAKER } from './caretaker';
import { MOWER } from './mower';
import { PUMP } from './pump';
import type { Puppet } from './puppet';

const PUPPETS: Partial<Record<string, Puppet>> = { caretaker: CARETAKER, mower: MOWER, pump: PUMP };

/** The talking machine that an entity is, if it is one. */
export function puppetOf(world: World, id: number): Puppet | undefined {
  return world.has(id, 'dialogue') && isShaped(world, id) ? PUPPETS[world.columns.renderable.shape[id]] : undefined;
}

/** A ball round a speaker's face, from its centre and in its own axes. Any other shape is all face. */
export function faceOf(world: World, id: number): { centre: Vector; radius: number } {
  const puppet = puppetOf(world, id);
  const size = getVector(world.columns.size, id);
  if (!puppet) return { centre: vector(), radius: Math.max(size.x, size.y, size.z) * 0.6 };
  const { x, y, z } = scaleFrom(puppet.size, size);
  const { centre, radius } = puppet.face;
  return {
    centre: vector(centre[0] * x, centre[1] * y - size.y / 2, centre[2] * z),
    radius: radius * Math.max(x, y, z),
  };
}
