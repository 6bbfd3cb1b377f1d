import { Random } from '../../math/random';

/** `count` seeded values in [-1, 1): one per slab, brick or board. */
export function variations(seed: number, count: number): Float32Array {
  const random = new Random(seed);
  return Float32Array.from({ length: count }, () => random.between(-1, 1));
}

/** The weights of a cubic B-spline, whose smooth slope keeps the lattice out of normal maps and grain lines. */
function splineWeights(t: number): [number, number, number, number] {
  const s = 1 - t;
  return [(s * s * s) / 6, 2 / 3 - t * t + (t * t * t) / 2, 2 / 3 - s * s + (s * s * s) / 2, (t * t * t) / 6];
}

/** Stretches each row of a lattice to `size` pixels, wrapping round. */
function stretchRows(lattice: Float32Array, across: number, size: number): Float32Array {
  const rows = lattice.length / across;
  const stretched = new Float32Array(rows * size);
  for (let x = 0; x < size; x++) {
    const place = ((x + 0.5) * across) / size;
    const cell = Math.floor(place);
    const weights = splineWeights(place - cell);
    for (let tap = 0; tap < 4; tap++) {
      const column = (cell + tap) % across;
      for (let row = 0; row < rows; row++) stretched[row * size + x] += lattice[row * across + column] * weights[tap];
    }
  }
  return stretched;
}

/**
 * Smooth tiling noise, mostly within ±1, with `across` by `up` bumps in its first octave.
 * Interpolating one axis at a time costs four multiplications a pixel.
 */
export function cloud(size: number, seed: number, across: number, up: number, octaves = 1): Float32Array {
  const field = new Float32Array(size * size);
  for (let octave = 0; octave < octaves; octave++) {
    const columns = across << octave;
    const rows = up << octave;
    const gain = 1.6 / (1 << octave);
    const stretched = stretchRows(variations(seed + octave * 7919, columns * rows), columns, size);
    for (let y = 0; y < size; y++) {
      const place = ((y + 0.5) * rows) / size;
      const cell = Math.floor(place);
      const [w0, w1, w2, w3] = splineWeights(place - cell);
      const [r0, r1, r2, r3] = [0, 1, 2, 3].map((tap) => ((cell + tap) % rows) * size);
      for (let x = 0, at = y * size; x < size; x++, at++) {
        field[at] +=
          gain * (stretched[r0 + x] * w0 + stretched[r1 + x] * w1 + stretched[r2 + x] * w2 + stretched[r3 + x] * w3);
      }
    }
  }
  return field;
}
