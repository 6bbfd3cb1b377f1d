import { InputError } from '../../src/formats/errors';
import type { Havok } from '../../src/physics/havok';
import { check, median, type Findings, type Result } from './measure';
import { SHAPES, type Shape } from './reader-inputs';

const FACTOR = 10;
const ROUNDS = 5;

/** Milliseconds of processor time for each read. Some readers wait on other threads, which the clock would count. */
async function cost(name: string, { isRefused }: Shape, read: () => unknown, reads: number): Promise<number> {
  const began = process.cpuUsage();
  for (let done = 0; done < reads; done++) {
    let refusal: InputError | undefined;
    try {
      await read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusal = error;
    }
    check(!refusal === !isRefused, `${name}: ${refusal?.message ?? 'it was accepted'}`);
  }
  const { user, system } = process.cpuUsage(began);
  return (user + system) / 1000 / reads;
}

/** Each reader on one large file, against one a tenth of the size. That is read ten times, to make as much garbage. */
export async function readers(havok: Havok): Promise<Findings> {
  const results: Result[] = [];
  for (const [work, shape] of Object.entries(SHAPES)) {
    const [small, large] = [1, FACTOR].map((factor) => shape.prepare(shape.usual * factor, havok));
    const [ours, theirs]: number[][] = [[], []];
    await cost(work, shape, small, FACTOR);
    for (let round = 0; round < ROUNDS; round++) {
      ours.push(await cost(work, shape, large, 1));
      theirs.push(await cost(work, shape, small, FACTOR));
    }
    const against = `${shape.usual}, not ${shape.usual * FACTOR}`;
    results.push({ work, against, ours: median(ours), theirs: median(theirs), target: { within: 15 } });
  }
  return { results, notes: ['These are processor times. Each file was accepted or refused as it should be.'] };
}
