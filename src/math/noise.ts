import { Random } from './random';
import { lerp, smoothstep } from './scalar';

function lattice(seed: number, x: number, z: number): number {
  return new Random(Math.imul(x, 0x27d4eb2d) ^ Math.imul(z, 0x165667b1) ^ Math.imul(seed, 0x2c1b3c6d)).next();
}

/** Value noise from 0 to 1, on a lattice with a spacing of 1. */
export function noise(seed: number, x: number, z: number): number {
  const [i, j] = [Math.floor(x), Math.floor(z)];
  const across = smoothstep(0, 1, x - i);
  const near = lerp(lattice(seed, i, j), lattice(seed, i + 1, j), across);
  const far = lerp(lattice(seed, i, j + 1), lattice(seed, i + 1, j + 1), across);
  return lerp(near, far, smoothstep(0, 1, z - j));
}
