import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { Havok } from '../../src/physics/havok';
import { MANY, sideFor, swarmOf } from './field';
import { check, type Findings } from './measure';
import { RenderedGame } from './rendered-game';

const MOST_BYTES = 1000;
/** Enough for every working array to have been made. */
const FRAMES = 30;

/** Bytes of heap and of array buffers that are still in use. */
export async function inUse(): Promise<number> {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  // Array buffers are freed a moment after the collection that finds them dead.
  for (let pass = 0; pass < 3; pass++) {
    collect();
    await setImmediate();
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** The bytes that a field with `count` strays adds once it is played, and once it is drawn as well. */
async function measureMemory(havok: Havok, count: number): Promise<{ played: number; drawn: number }> {
  const side = sideFor(MANY);
  const before = await inUse();
  const game = swarmOf(havok, count, side);
  for (let done = 0; done < FRAMES; done++) game.step(game.idle());
  const played = (await inUse()) - before;
  const rendered = await RenderedGame.of(game, side);
  for (let done = 0; done < FRAMES; done++) {
    rendered.tick();
    rendered.draw();
  }
  const drawn = (await inUse()) - before;
  const { meshes, dots } = rendered.drawn;
  check(meshes + dots === count, `${meshes + dots} of ${count} strays were drawn`);
  rendered.dispose();
  return { played, drawn };
}

export async function memory(havok: Havok): Promise<Findings> {
  // The first time also pays for compiled code.
  await measureMemory(havok, 0);
  const none = await measureMemory(havok, 0);
  const many = await measureMemory(havok, MANY);
  const [played, drawn] = [many.played - none.played, many.drawn - none.drawn].map((bytes) => Math.round(bytes / MANY));
  return {
    results: [],
    notes: [
      `Each of 100,000 strays takes ${drawn} bytes. Under ${MOST_BYTES}: ${drawn < MOST_BYTES ? 'met' : 'MISSED'}`,
      `That is ${played} to simulate it and ${drawn - played} to draw it, and all were drawn.`,
    ],
  };
}
