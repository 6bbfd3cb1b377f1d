import { Random } from '../../math/random';
import { smoothstep } from '../../math/scalar';

const SECONDS = 1.1;

/** One channel of a hall's impulse response: delayed noise that decays by 60 dB under a falling low-pass cutoff. */
export function hallResponse(rate: number, seed: number): Float32Array {
  const random = new Random(seed);
  const response = new Float32Array(Math.round(SECONDS * rate));
  const decay = 0.001 ** (1 / response.length);
  for (let i = 0, level = 1, soft = 0; i < response.length; i++, level *= decay) {
    const cutoff = 3200 - (2400 * i) / response.length;
    soft += (2 * random.next() - 1 - soft) * Math.min(1, (2 * Math.PI * cutoff) / rate);
    response[i] = soft * level * smoothstep(0.012, 0.03, i / rate);
  }
  return response;
}
