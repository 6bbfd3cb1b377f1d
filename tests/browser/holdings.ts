import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from '@playwright/test';
import type { Havok } from '../../src/physics/havok';
import { havokHeapOf } from '../support/havok-heap';
import { glCounts, watchGl } from './gl-objects';

/** How much of each kind a page is holding on to. */
export type Holdings = Record<string, number>;

declare global {
  interface Window {
    soundsPlaying: number;
    babylonObjects: WeakRef<object>[];
    havok: Havok;
  }
}

export const JS_HEAP = 'JS heap, kB';
/** How far each may rise without being a leak: a heap has compiled code in it. Every count must stay as it is. */
const SLACK: Holdings = { [JS_HEAP]: 2500, 'Array buffers, kB': 500, 'Havok heap, kB': 100 };
/** Milliseconds in which any note or effect has died away. */
const LONGEST_SOUND = 15_000;
/** Milliseconds in which the audio thread lets go of a node that has been collected. */
const AUDIO_LAG = 300;

/** Call before the page loads. */
export async function watchHoldings(page: Page): Promise<void> {
  await watchGl(page);
  // The page exports neither engine, so their objects are noticed as they are given a property of their own.
  await page.addInitScript(() => {
    const onFirstSet = (property: string, note: (owner: object) => void): void =>
      void Object.defineProperty(Object.prototype, property, {
        set(this: object, value: unknown) {
          Object.defineProperty(this, property, { value, writable: true, enumerable: true, configurable: true });
          note(this);
        },
      });
    window.babylonObjects = [];
    for (const id of ['uniqueId', '_uniqueId'])
      onFirstSet(id, (owner) => window.babylonObjects.push(new WeakRef(owner)));
    onFirstSet('HP_GetStatistics', (owner) => (window.havok ??= owner as Havok));
  });
  await page.addInitScript(() => {
    const { prototype } = AudioBufferSourceNode;
    window.soundsPlaying = 0;
    prototype.start = new Proxy(Reflect.get(prototype, 'start'), {
      apply(start, source: AudioBufferSourceNode, args): void {
        Reflect.apply(start, source, args);
        window.soundsPlaying++;
        source.addEventListener('ended', () => window.soundsPlaying--, { once: true });
      },
    });
  });
}

/**
 * Runs in the page. It counts whatever is still referred to, disposed of or not. The build renames classes, so each is
 * known by a method of its own.
 */
function census(): Holdings {
  const methods = {
    scenes: 'addMesh',
    meshes: 'getTotalIndices',
    materials: 'getAlphaTestTexture',
    effects: 'getUniformIndex',
    textures: 'getBaseSize',
  };
  window.babylonObjects = window.babylonObjects.filter((reference) => reference.deref());
  const alive = [...new Set(window.babylonObjects.map((reference) => reference.deref() ?? {}))];
  const counts = Object.entries(methods).map(([kind, method]): [string, number] => {
    const { length } = alive.filter((object) => method in object);
    if (length === 0) throw new Error(`Found none of Babylon's ${kind}: nothing has ${method}.`);
    return [`Babylon ${kind}`, length];
  });
  const [bodies, shapes, , , worlds] = window.havok.HP_GetStatistics()[1];
  return { ...Object.fromEntries(counts), 'Havok bodies': bodies, 'Havok shapes': shapes, 'Havok worlds': worlds };
}

/** Collects garbage until the browser's own counts stop falling: an audio node goes only after those that feed it. */
async function settle(devtools: CDPSession): Promise<Holdings> {
  const names = { 'Event listeners': 'JSEventListeners', 'DOM nodes': 'Nodes', 'Audio nodes': 'AudioHandlers' };
  await devtools.send('Performance.enable');
  for (let last: Holdings = {}; ;) {
    await devtools.send('HeapProfiler.collectGarbage');
    await sleep(AUDIO_LAG);
    const { metrics } = await devtools.send('Performance.getMetrics');
    const counts = Object.fromEntries(
      Object.entries(names).map(([kind, metric]) => [kind, metrics.find(({ name }) => name === metric)!.value]),
    );
    if (Object.keys(names).every((kind) => counts[kind] >= last[kind])) return counts;
    last = counts;
  }
}

function silence(page: Page): Promise<void> {
  return page.evaluate(async (patience) => {
    const until = performance.now() + patience;
    while (window.soundsPlaying > 0 && performance.now() < until) await new Promise((wake) => setTimeout(wake, 100));
  }, LONGEST_SOUND);
}

/** What is left at the title screen once sounds have ended and garbage is collected. No frame may run meanwhile. */
export async function holdingsOf(page: Page): Promise<Holdings> {
  await silence(page);
  // The game lists the voices that overlapped until it plays another. The current chapter's card only makes a sound.
  await page.getByRole('group', { name: 'Chapter' }).getByRole('button', { pressed: true }).dispatchEvent('click');
  await silence(page);
  const devtools = await page.context().newCDPSession(page);
  const browser = await settle(devtools);
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  const objects = await page.evaluate(census);
  const havokHeap = await (await page.evaluateHandle(() => window.havok)).evaluate(havokHeapOf);
  await devtools.detach();
  const { alive } = await glCounts(page);
  return {
    ...Object.fromEntries(Object.entries(alive).map(([kind, count]) => [`GL ${kind}s`, count])),
    ...objects,
    'Havok heap, kB': Math.round(havokHeap / 1000),
    ...browser,
    [JS_HEAP]: Math.round(usedSize / 1000),
    'Array buffers, kB': Math.round(backingStorageSize / 1000),
  };
}

/** What has grown between two measures of the same state. */
export function growthBetween(before: Holdings, after: Holdings): string[] {
  return Object.keys(after)
    .filter((kind) => after[kind] > (before[kind] ?? 0) + (SLACK[kind] ?? 0))
    .map((kind) => `${kind} grew from ${before[kind] ?? 0} to ${after[kind]}`);
}
