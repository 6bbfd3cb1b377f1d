import { setQuaternion, setVector } from '../../ecs/field';
import { scale, subtract, ZERO } from '../../math/vector';
import { turnsItself } from '../../rules/machine';
import { TICKS_PER_SECOND, type Game } from '../game';
import type { PoseTrack } from './track';

/** A speed above this, in m/s, means that the track has jumped to a restart. */
const MAX_SPEED = 200;

/**
 * Puts the player at the track's pose for `tick`, overriding the simulation. The player cannot lose or win meanwhile.
 */
export function holdToTrack({ world, player }: Game, track: PoseTrack, tick: number): void {
  world.outcome = 'playing';
  if (player === undefined) return;
  const { position, rotation, velocity } = world.columns;
  const pose = track.at(tick);
  const speed = scale(subtract(pose.position, track.at(tick - 1).position), TICKS_PER_SECOND);
  setVector(position, player, pose.position);
  setVector(velocity, player, Math.abs(speed.x) + Math.abs(speed.y) + Math.abs(speed.z) > MAX_SPEED ? ZERO : speed);
  if (turnsItself(world, player)) setQuaternion(rotation, player, pose.rotation);
  if (world.has(player, 'collider')) world.physics.place(player);
}
