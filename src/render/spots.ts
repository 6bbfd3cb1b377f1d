import { holds } from '../ecs/condition';
import { direction } from '../math/heading';
import { rotate } from '../math/quaternion';
import { UP, vector, type Vector } from '../math/vector';
import type { World } from '../world/world';
import { linear, type Rgb } from './colors';
import type { Frame } from './frame';

/** `angle` is the whole cone in degrees. The light falls evenly to nothing at `range` metres. */
export interface Spot {
  position: Vector;
  direction: Vector;
  color: Rgb;
  angle: number;
  range: number;
}

export const OFF: Spot = { position: UP, direction: vector(0, 0, 1), color: [0, 0, 0], angle: 30, range: 1 };

const SPOT_STRENGTH = 3.6;

const PLAYER_LIGHTS = {
  flashlight: { color: linear('#f2f6ff', 3.2), angle: 56, range: 26 },
  'night-vision': { color: linear('#ffffff', 1.7), angle: 172, range: 34 },
};

/** The exponent that has a cone fade to a fiftieth by its rim, which is what makes the edge soft. */
export function softness(angle: number): number {
  return Math.log(0.02) / Math.log(Math.cos((angle * Math.PI) / 360));
}

/** Where an entity is, and its +Z. */
export function aimOf({ poses }: Frame, id: number): Pick<Spot, 'position' | 'direction'> {
  return { position: poses.position(id), direction: rotate(poses.rotation(id), vector(0, 0, 1)) };
}

/** The level's spotlights that are on. */
export function litSpots(frame: Frame): Spot[] {
  const { world } = frame;
  const { color, intensity, angle, range, when } = world.columns.spotlight;
  return world
    .having('spotlight')
    .filter((id) => holds(when[id], world.flags))
    .map((id) => ({
      ...aimOf(frame, id),
      color: linear(color[id], intensity[id] * SPOT_STRENGTH),
      angle: angle[id],
      range: range[id],
    }));
}

/** The player's own light, if it is switched on. */
export function playerLight(world: World): keyof typeof PLAYER_LIGHTS | undefined {
  const { flashlight, light } = world.columns.player;
  const id = world.localPlayer;
  return id === undefined || !flashlight[id] ? undefined : light[id];
}

/** It shines from the camera. */
export function playerSpot({ world, viewpoint }: Frame): Spot {
  const own = playerLight(world);
  return own
    ? { ...PLAYER_LIGHTS[own], position: viewpoint.position, direction: direction(viewpoint.yaw, viewpoint.pitch) }
    : OFF;
}
