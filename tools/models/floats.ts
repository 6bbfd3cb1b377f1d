/** Rounded, so that engines whose sines differ in the last bit still write the same bytes. */
export function floats(values: number[]): Float32Array<ArrayBuffer> {
  return new Float32Array(values.map((value) => Math.round(value * 16384 + 1e-6) / 16384 + 0));
}
