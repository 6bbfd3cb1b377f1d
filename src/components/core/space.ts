import type { Component } from '../../ecs/component';
import { meaning, quaternion, triple, type VectorColumn } from '../../ecs/field';
import type { Triple } from '../../math/vector';

/** The centre, in metres. Every entity has `position`, `rotation` and `size`. */
export const position = triple();

/** Placements give it as `yaw`, `pitch` and `roll`. */
export const rotation = quaternion();

/** The full extent in metres, before the rotation. Collider, volume and picture all share it. */
export const size = triple([1, 1, 1], { above: 0 });

/** Metres a second, in world axes. Whatever has a velocity can move; everything else is scenery. */
export const velocity = meaning('motion', triple());

/** Degrees a second, about world axes. */
export const spin: Component<Triple, VectorColumn> = { ...meaning('motion', triple()), needs: ['velocity'] };
