import { machineItem, type HudContext } from '../../app/hud/view';
import { holds } from '../../ecs/condition';
import { getVector } from '../../ecs/field';
import { distance, normalize, subtract } from '../../math/vector';
import { eyeOf } from '../../systems/core/control';
import { liveEvents } from '../../world/events';

const PROMPT = 'Out of rivets. Walk into a tub for more.';
/** How long the advice stays after the last rivet, or a press with none. */
const ADVICE_TICKS = 300;
/** A tub on another floor is a long way round: each metre of height counts as this many. */
const CLIMB = 8;

interface Trigger {
  /** The tick on which it was last pulled. */
  pulled: number;
}

/** For an empty gun, the nearest working tub in sight, or else the nearest of all. */
function tubFor({ world, player }: HudContext<number>): number | undefined {
  const { gun, position, volume } = world.columns;
  if (gun.ammo[player] > 0) return undefined;
  const eye = eyeOf(world.columns, player, world);
  const tubs = world
    .having('refill')
    .filter((id) => holds(volume.when[id], world.flags))
    .map((id) => {
      const place = getVector(position, id);
      const far = distance(eye, place);
      const isWall = (other: number): boolean => other !== id && !world.has(other, 'player');
      const isHidden = world.solids.cast(eye, normalize(subtract(place, eye)), far, 0, isWall) !== undefined;
      return { id, isHidden, cost: far + CLIMB * Math.abs(place.y - position.y[player]) };
    });
  return tubs.sort((a, b) => Number(a.isHidden) - Number(b.isHidden) || a.cost - b.cost).at(0)?.id;
}

function isFresh({ world }: HudContext, { pulled }: Trigger): boolean {
  return world.tick - pulled < ADVICE_TICKS;
}

/** Says where rivets come from as the gun runs out, and in place of any prompt to fire it. */
export const emptyGun = machineItem('gunner', {
  state: (): Trigger => ({ pulled: -Infinity }),
  tick({ world }, trigger) {
    if (liveEvents(world.events).some(({ type }) => type === 'shot' || type === 'empty')) trigger.pulled = world.tick;
  },
  prompt(shown, context, trigger) {
    const isDue = isFresh(context, trigger) || shown.includes('{fire}');
    return isDue && tubFor(context) !== undefined ? PROMPT : undefined;
  },
  target(context, trigger) {
    const entity = isFresh(context, trigger) ? tubFor(context) : undefined;
    return entity === undefined ? undefined : { entity, label: 'Rivets' };
  },
});
