// The pieces that courses are made of. Their points are on the track's surface. +Z is ahead, and +X is to the left.
import { defineMechanic, definePrefab, kit, math } from 'offcut';
import type { Placement, PrefabName, Route, Triple } from 'offcut';

const trackPrefabs = {
  deck: definePrefab({
    extends: 'block',
    size: [4, 0.6, 4],
    collider: { friction: 2 },
    renderable: { material: 'checks', round: 0 },
  }),
  rail: definePrefab({
    extends: 'block',
    size: [0.3, 1.1, 1],
    collider: { friction: 0, bounce: 0.4 },
    renderable: { material: 'paint', color: '#fff6ea', round: 0.12 },
  }),
  bumper: definePrefab({
    size: [1.4, 1.2, 1.4],
    collider: { shape: 'cylinder', friction: 0, bounce: 1 },
    renderable: { shape: 'cylinder', material: 'bouncy', color: '#ff4f87' },
  }),
  post: definePrefab({
    extends: 'block',
    size: [0.6, 4.4, 0.6],
    renderable: { material: 'paint', color: '#fff6ea', round: 0.15 },
  }),
  shutter: definePrefab({
    extends: 'door',
    size: [6, 2.4, 0.3],
    door: { travel: [0, -2.5, 0], duration: 0.4 },
    renderable: { color: '#ff4f87' },
  }),
  cloud: definePrefab({ extends: 'decor', renderable: { shape: 'cloud', material: 'matte', color: '#ffffff' } }),
};

declare module 'offcut' {
  interface OwnPrefabs {
    deck: true;
    rail: true;
    bumper: true;
    post: true;
    shutter: true;
    cloud: true;
  }
}

export const track = defineMechanic({ prefabs: trackPrefabs, materials: ['checks'], shapes: ['cloud'] });

export type Piece = Placement<PrefabName>;
export type Step = Route[number]['steps'][number];

export const { box, on, ramp } = kit(trackPrefabs);

export function pad([x, y, z]: Triple, width: number, length: number = width): Piece {
  return { prefab: 'deck', position: [x, y - 0.3, z], size: [width, 0.6, length] };
}

export function lane(from: Triple, to: Triple, width: number): Piece {
  return ramp({ prefab: 'deck' }, from, to, { width });
}

/** A lane with a rail on each side. */
export function chute(from: Triple, to: Triple, width: number): Piece[] {
  const aside = math.direction(math.yawOf(math.subtract(math.fromTriple(to), math.fromTriple(from))) + 90, 0);
  const rails = [-1, 1].map((side) => {
    const edge = ([x, y, z]: Triple): Triple =>
      math.toTriple(math.addScaled(math.vector(x, y + 0.45, z), aside, side * (width / 2 + 0.15)));
    return ramp({ prefab: 'rail' }, edge(from), edge(to));
  });
  return [lane(from, to, width), ...rails];
}

export function hint([x, y, z]: Triple, text: string): Piece {
  return { prefab: 'prompt', position: [x, y + 1.5, z], size: [8, 4, 8], prompt: { text } };
}

/** A step of a route: through a point at `speed` m/s, or else to a stop there. */
export function roll([x, y, z]: Triple, speed?: number): Step {
  return { do: 'go', to: [x, y + 0.5, z], speed };
}

/** Hops at once, toward a point. */
export function hop([x, y, z]: Triple, speed: number): Step {
  return { do: 'go', to: [x, y + 0.5, z], speed, hold: ['jump'] };
}
