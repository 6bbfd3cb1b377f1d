// What a tick allocates in Chromium, as a mean over the first run of each chapter's route, from the built site.
const { withSite } = require('../tools/site');
const { STORY } = require('../tools/story');

/** In bytes a tick. */
const MOST = 10_000;
const SAMPLING = {
  samplingInterval: 16_384,
  includeObjectsCollectedByMajorGC: true,
  includeObjectsCollectedByMinorGC: true,
};

/** The part of the page that a call belongs to, given its caller's. The build keeps the names of methods. */
function partOf(name, caller) {
  if (caller === 'outside') return { next: 'autopilot', step: 'simulation', record: 'simulation' }[name] ?? caller;
  return name === 'afterTick' ? 'views' : caller;
}

function addUp({ callFrame, selfSize, children }, caller, bytes) {
  const part = partOf(callFrame.functionName, caller);
  bytes[part] += selfSize;
  for (const child of children) addUp(child, part, bytes);
  return bytes;
}

/** In bytes a tick. What is outside the tick's calls counts as simulation, since V8 may have inlined them. */
async function measure(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.startSampling', SAMPLING);
  await page.evaluate(() => window.offcut.runRoute());
  const { profile } = await devtools.send('HeapProfiler.stopSampling');
  const { tick, outcome } = await page.evaluate(() => ({ ...window.offcut.report(), entities: [], events: [] }));
  await page.close();
  if (outcome !== 'won') throw new Error(`The route ended "${outcome}", so its figures would mislead.`);
  const bytes = addUp(profile.head, 'outside', { outside: 0, autopilot: 0, simulation: 0, views: 0 });
  if (bytes.autopilot === 0 || bytes.views === 0) throw new Error('The methods that `partOf` names were not found.');
  return { simulation: (bytes.simulation + bytes.outside) / tick, views: bytes.views / tick };
}

const kB = (bytes) => `${(bytes / 1000).toFixed(1).padStart(4)} kB`;

withSite(async (open) => {
  const named = process.argv.slice(2);
  for (const level of named.length > 0 ? named : STORY.map(({ id }) => id)) {
    const page = await open({ level, quality: 'basic', viewport: { width: 320, height: 180 } });
    const { simulation, views } = await measure(page);
    const verdict = `under ${kB(MOST)}: ${simulation < MOST ? 'met' : 'MISSED'}`;
    console.log(`${level.padEnd(12)}${kB(simulation)} a tick, ${verdict}. The views add ${kB(views)}.`);
  }
});
