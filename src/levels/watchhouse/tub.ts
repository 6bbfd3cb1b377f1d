import type { Triple } from '../../math/vector';
import type { Piece } from '../kit/boxes';

export function tub([x, y, z]: Triple, ammo = 6): Piece[] {
  return [
    { prefab: 'rivets', position: [x, y + 0.55, z], refill: { ammo } },
    { prefab: 'lamp', position: [x, y + 1.7, z], lamp: { color: '#ffd9a3', intensity: 0.8, range: 3.5 } },
  ];
}
