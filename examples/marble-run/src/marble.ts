import { defineComponent, defineMechanic, definePrefab, field, math, steeringOf } from 'offcut';
import type { Columns, Ids, Triple, World } from 'offcut';

const marble = defineComponent({
  needs: ['player', 'body'],
  // In m/s. Slopes and launchers can take it past `speed`.
  fields: { speed: field.number(9, { above: 0 }), hop: field.number(7) },
  // The seconds left in which it may hop, and in which a press of the key still counts.
  state: { footing: field.number(0), wish: field.number(0) },
});

const marblePrefabs = {
  marble: definePrefab({ extends: 'ball', pitch: -19, marble: {}, collider: { friction: 2, bounce: 0.15 } }),
};

declare module 'offcut' {
  interface OwnComponents {
    marble: typeof marble;
  }
  interface OwnPrefabs {
    marble: true;
  }
  interface OwnEvents {
    hopped: { point: Triple };
    skidded: { point: Triple };
  }
}

const UP = math.vector(0, 1, 0);
const DOWN = math.vector(0, -1, 0);
/** In degrees a second, each second. */
const TORQUE = 4200;
/** In m/s². The extra weight keeps a ball this large from seeming to float. */
const [NUDGE, WEIGHT] = [4, 8];
/** The share of its spin that it loses in a second. */
const [DRAG, BRAKE] = [0.5, 30];
/** In seconds: a hop that is a little early or late still counts. */
const GRACE = 0.12;

/** Steering spins the marble, and friction does the rest. A small nudge gives some control in the air too. */
export function rolling(
  ids: Ids,
  { marble, player, spin, velocity }: Columns<'marble' | 'player' | 'spin' | 'velocity'>,
  dt: number,
  world: Pick<World, 'held' | 'outcome'>,
): void {
  for (const id of ids) {
    const [steering, moving] = [steeringOf(player, id), math.getVector(velocity, id)];
    // The push fades near top speed, and is at its strongest against the motion.
    const push = math.scale(steering, math.clamp(2 - (2 * math.dot(moving, steering)) / marble.speed[id], 0, 1) * dt);
    const drag = world.held(id, 'brake') || world.outcome === 'won' ? BRAKE : DRAG;
    const kept = math.scale(math.getVector(spin, id), 1 - drag * dt);
    math.setVector(spin, id, math.addScaled(kept, math.cross(UP, push), TORQUE));
    math.setVector(velocity, id, math.addScaled(moving, push, NUDGE));
    velocity.y[id] -= WEIGHT * dt;
  }
}

export function hopping(
  ids: Ids,
  { marble, position, velocity }: Columns<'marble' | 'position' | 'velocity'>,
  dt: number,
  world: Pick<World, 'raycast' | 'pressed' | 'emit'>,
): void {
  for (const id of ids) {
    // On a slope, the ground is further below its centre than its radius of 0.5 m.
    const ground = world.raycast(math.getVector(position, id), DOWN, 0.6);
    marble.footing[id] = ground ? GRACE : math.countDown(marble.footing[id], dt);
    marble.wish[id] = world.pressed(id, 'jump') ? GRACE : math.countDown(marble.wish[id], dt);
    if (marble.footing[id] === 0 || marble.wish[id] === 0) continue;
    marble.footing[id] = marble.wish[id] = 0;
    velocity.y[id] = Math.max(0, velocity.y[id]) + marble.hop[id];
    world.emit({ type: 'hopped', point: [position.x[id], position.y[id] - 0.5, position.z[id]] });
  }
}

/** Tells the view, ten times a second, that the brake is biting. */
export function skidding(
  ids: Ids,
  { marble, position, velocity }: Columns<'marble' | 'position' | 'velocity'>,
  _dt: number,
  world: Pick<World, 'held' | 'tick' | 'emit'>,
): void {
  for (const id of ids) {
    const isFast = marble.footing[id] > 0 && math.length(math.getVector(velocity, id)) > 2;
    if (isFast && world.held(id, 'brake') && world.tick % 6 === 0)
      world.emit({ type: 'skidded', point: [position.x[id], position.y[id] - 0.5, position.z[id]] });
  }
}

export const marbles = defineMechanic({
  components: { marble },
  prefabs: marblePrefabs,
  actions: {
    jump: { label: 'Hop', keys: ['Space'], pad: ['PadA'] },
    brake: { label: 'Brake', keys: ['ShiftLeft'], pad: ['PadB'] },
  },
  machines: { marble: { with: 'marble' } },
  systems: [
    { name: 'rolling', with: ['marble'], after: 'control', run: rolling },
    { name: 'hopping', with: ['marble'], after: 'rolling', run: hopping },
    { name: 'skidding', with: ['marble'], run: skidding },
  ],
});
