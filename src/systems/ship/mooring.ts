import { boxOf, type Placed } from '../../components/core/solid';
import { getScaled, getVector, setVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { halfBounds } from '../../math/solid';
import { addScaled, mix, scale, UP, vector, ZERO } from '../../math/vector';
import { GRAVITY } from '../../physics/gravity';
import { gather, type Surroundings } from '../core/obstacles';
import { advance, isGround } from '../core/slide';
import { surfaceVelocity, type MotionContext, type Moving } from '../core/surfaces';

/** The rate at which a parked ship loses its speed and its spin, in 1/s. */
const BRAKING = 12;
/** It sets down on ground that is within this many metres beneath its box, and hovers anywhere else. */
const SETTING_DOWN = 0.5;

/** Holds each parked ship where it was left, or lets it rest on what is just beneath it and go along with that. */
export function mooring(
  ids: Ids,
  columns: Moving & Columns<Placed | 'ship' | 'player'>,
  dt: number,
  world: Surroundings & MotionContext,
): void {
  const { ship, player, velocity, spin } = columns;
  const kept = 1 / (1 + BRAKING * dt);
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (!player.parked[id]) continue;
    const outline = boxOf(columns, id);
    const { x, y, z } = halfBounds(outline);
    // Flat, since a ship rests on its contact volumes, and its box then reaches into the ground.
    const box = { centre: outline.centre, half: vector(x / 2, 0, z / 2) };
    const drop = y + SETTING_DOWN;
    const { bump } = advance(box, scale(UP, -drop), gather(id, box, drop, world, 0));
    const ground = bump && isGround(bump) ? bump.id : undefined;
    const wanted =
      ground === undefined ? ZERO : surfaceVelocity(ground, addScaled(box.centre, UP, -y), columns, dt, world);
    const next = mix(wanted, getVector(velocity, id), kept);
    if (ground !== undefined) next.y = velocity.y[id] - GRAVITY * dt;
    setVector(velocity, id, next);
    setVector(spin, id, getScaled(spin, id, kept));
    ship.throttle[id] = 0;
  }
}
