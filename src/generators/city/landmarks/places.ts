import type { Triple } from '../../../math/vector';

export const SPIRE: Triple = [250, 0, 150];
