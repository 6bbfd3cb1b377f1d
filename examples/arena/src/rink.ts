import { math } from 'offcut';
import type { Placement, PrefabName, Route, Triple, Unplaced } from 'offcut';

export type Thing = Unplaced<PrefabName>;
type Placed = Placement<PrefabName>;
type Wave = [title: string, period: number, foes: string];

/** `count` things evenly round a circle, each turned outward. */
export function ring(count: number, radius: number, y: number, thing: (index: number) => Thing, from = 0): Placed[] {
  return Array.from({ length: count }, (_, index) => {
    const yaw = from + (360 * index) / count;
    return { position: [radius * math.sin(yaw), y, radius * math.cos(yaw)], yaw, ...thing(index) };
  });
}

export function decor(shape: 'ball' | 'ice' | 'fir' | 'lantern', size: Triple, color: string): Thing {
  return { prefab: 'decor', size, renderable: { shape, material: 'matte', color } };
}

/** Something to hide behind. */
export function solid(thing: Thing): Thing {
  return { ...thing, collider: { shape: 'cylinder', friction: 0 } };
}

/** A round sheet of ice in a wood, with its waves and the route that sees them off. */
export function rink(
  radius: number,
  ice: string,
  waves: Wave[],
  props: Placed[],
): { entities: Placed[]; route: Route } {
  const snow = '#eef4ff';
  return {
    entities: [
      { prefab: 'penguin', name: 'player', position: [0, 0.65, -4], yaw: 180 },
      { prefab: 'block', position: [0, -0.5, 0], size: [80, 1, 70], renderable: { material: 'matte', color: snow } },
      { ...decor('ice', [2 * radius + 3, 0.02, 2 * radius + 3], ice), position: [0, 0.01, 0] },
      ...ring(24, radius + 0.5, 3, () => ({ prefab: 'barrier', size: [4, 6, 1], collider: { friction: 0 } })),
      ...ring(44, radius + 1.3, 0, (i) => decor('ball', [2.6, 1.3 + (i % 3) * 0.25, 2 + (i % 2) * 0.3], snow)),
      ...ring(19, radius + 5, 2, (i) => decor('fir', [3 + (i % 3) * 0.4, 4, 3 + (i % 3) * 0.4], '#1f8a70')),
      ...ring(23, radius + 9.5, 2.7, () => decor('fir', [4.2, 5.4, 4.2], '#176b62'), 7),
      ...ring(6, radius - 1.5, 0.02, () => ({ prefab: 'hatch' }), 30),
      ...props,
      { prefab: 'emitter', position: [0, 7, -2], size: [36, 4, 30], emitter: { effect: 'snowfall', rate: 45 } },
      ...waves.map(([title, period, foes], index): Placed => ({
        prefab: 'wave',
        position: [0, 0, 0],
        wave: { title: `Wave ${index + 1}: ${title}`, period, foes },
      })),
    ],
    route: [{ steps: waves.map((_, index) => ({ do: 'defend', until: waves.length - 1 - index })) }],
  };
}
