import { math } from 'offcut';
import type { Columns, Ids, World } from 'offcut';
import { hit, touches } from './foes';
import { bump } from './hero';

/** Snowballs hit foes, bubbles bump the hero, and scenery stops both. Their velocity alone moves them. */
export function striking(ids: Ids, columns: Columns, dt: number, world: World): void {
  for (const id of ids) {
    const [point, velocity] = [math.getVector(columns.position, id), math.getVector(columns.velocity, id)];
    const way = math.normalize(velocity);
    const isBubble = world.has(id, 'bubble');
    // The margins favour the player.
    const target = isBubble
      ? world.having('hero').find((hero) => touches(columns, id, hero, -0.15))
      : world.having('foe').find((foe) => touches(columns, id, foe, 0.15));
    if (target === undefined) {
      const solid = world.raycast(point, way, math.length(velocity) * dt)?.id;
      if (solid === undefined || world.has(solid, 'foe') || world.has(solid, 'hero')) continue;
    } else if (isBubble) {
      bump(columns, target, way, world);
    } else {
      hit(columns, target, { hits: 1, push: math.scale(way, 90) }, world);
    }
    world.emit({ type: isBubble ? 'popped' : 'splatted', point });
    world.destroy(id);
  }
}
