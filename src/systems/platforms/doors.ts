import type { Columns, Ids } from '../../ecs/registry';
import { holds } from '../../ecs/condition';
import { getTriple, setScaled } from '../../ecs/field';
import { moveToward, smoothstep } from '../../math/scalar';
import type { World } from '../../world/world';

/** Slides each door out while its condition holds, and back while it does not. An `ornament` has no collider. */
export function doors(
  ids: Ids,
  { door, position, velocity }: Columns<'door' | 'position' | 'velocity'>,
  dt: number,
  world: Pick<World, 'flags' | 'emit' | 'targetOf'>,
  ornament = false,
): void {
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const before = door.progress[id];
    const goal = holds(door.when[id], world.flags) ? 1 : 0;
    const after = before === goal ? goal : moveToward(before, goal, dt / door.duration[id]);
    const heading = Math.sign(after - before);
    if (heading !== 0 && heading !== door.heading[id]) {
      world.emit({
        type: 'door',
        target: world.targetOf(id),
        point: getTriple(position, id),
        ...(ornament && { ornament }),
      });
    }
    door.before[id] = before;
    door.progress[id] = after;
    door.heading[id] = heading;
    const covered = heading === 0 ? 0 : smoothstep(0, 1, after) - smoothstep(0, 1, before);
    setScaled(velocity, id, door.travel, covered / dt);
  }
}
