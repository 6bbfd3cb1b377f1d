import type { Triple } from '../../../../math/vector';
import type { Mason } from '../mason';

export interface Landmark {
  at: Triple;
  yaw?: number;
  build: (mason: Mason) => void;
}

export const LANDMARKS: readonly Landmark[] = [];
