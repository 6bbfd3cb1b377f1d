import { actionBit } from '../../components/core/actions';
import { getTriple, getVector, setVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { countDown } from '../../math/scalar';
import { addScaled } from '../../math/vector';
import type { World } from '../../world/world';
import { JUMP_BUFFER, JUMP_GRACE } from '../core/control';
import { clings } from './grip';

const JUMP = actionBit('jump');
/** How fast a boost throws a clinging cube off a wall or ceiling, in m/s. */
const PUSH_OFF_SPEED = 4;

type Needs = Columns<'boost' | 'player' | 'footing' | 'magnet' | 'position' | 'velocity'>;
type Context = Pick<World, 'has' | 'emit' | 'targetOf'>;

/** Starts a boost on a press from the ground or from metal, holds its upward speed, then lets it cool down. */
export function boost(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const { boost, player, footing, position, velocity } = columns;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const clinging = clings(id, columns, world);
    if (boost.thrust[id] > 0) {
      boost.thrust[id] = countDown(boost.thrust[id], dt);
    } else if (boost.rest[id] > 0) {
      boost.rest[id] = countDown(boost.rest[id], dt);
      if (boost.rest[id] === 0) {
        world.emit({ type: 'boost-ready', target: world.targetOf(id), point: getTriple(position, id) });
      }
    }
    boost.grace[id] = footing.grounded[id] || clinging ? JUMP_GRACE : countDown(boost.grace[id], dt);
    boost.buffered[id] = player.pressed[id] & JUMP ? JUMP_BUFFER : countDown(boost.buffered[id], dt);

    if (boost.buffered[id] > 0 && boost.grace[id] > 0 && boost.thrust[id] === 0 && boost.rest[id] === 0) {
      launch(id, clinging, columns);
      world.emit({ type: 'boost', target: world.targetOf(id), point: getTriple(position, id) });
    }
    // It does not slow a cube that has been thrown.
    if (boost.thrust[id] > 0)
      velocity.y[id] = boost.rise[id] < 0 ? boost.rise[id] : Math.max(boost.rise[id], velocity.y[id]);
  }
}

function launch(id: number, clinging: boolean, { boost, footing, magnet, velocity }: Needs): void {
  boost.thrust[id] = boost.duration[id];
  boost.rest[id] = boost.cooldown[id];
  boost.buffered[id] = 0;
  boost.grace[id] = 0;
  // A rising lift adds its speed; a sinking one does not reduce the boost.
  boost.rise[id] = boost.speed[id] + Math.max(0, footing.carry.y[id]);
  if (!clinging) return;
  const normal = getVector(magnet.normal, id);
  setVector(velocity, id, addScaled(getVector(velocity, id), normal, PUSH_OFF_SPEED));
  if (normal.y < -0.5) boost.rise[id] = normal.y * PUSH_OFF_SPEED;
  magnet.holding[id] = 0;
}
