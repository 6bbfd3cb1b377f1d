// Frames while the rewind key is held, against frames of play over the same stretches of a route.
const { median } = require('./median');

/** Shares of the way along the route. */
const PLACES = [0.25, 0.5, 0.75];
/** Holding the key for its frames goes back about as far as the played ones go on. */
const FRAMES = { warmUp: 30, played: 90, rewound: 60 };

/** The page's clock moves only when told to, so that each frame stands for the same time however long it takes. */
function stopClock(page) {
  return page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.clock = 0;
    window.requestAnimationFrame = (callback) => request(() => callback(window.clock));
  });
}

/** Runs in the page, at 30 frames for each second of its clock. Gives each frame's milliseconds. */
async function timeRewinding({ from, warmUp, played, rewound }) {
  const { offcut } = window;
  const frames = async (count, each) => {
    const times = [];
    for (let last = performance.now(); times.length < count; last += times.at(-1)) {
      each();
      await new Promise(requestAnimationFrame);
      times.push(performance.now() - last);
    }
    return times;
  };
  offcut.runRoute(from);
  await frames(warmUp, () => offcut.runRoute(2));
  const play = await frames(played, () => offcut.runRoute(2));
  dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyT' }));
  const rewind = await frames(rewound, () => (window.clock += 1000 / 30));
  if (!document.querySelector('.timeline')) throw new Error('The key did not rewind.');
  return { play, rewind };
}

/** `open` takes the options that differ from the benchmark's others. A route cannot go on after a rewind. */
async function describeRewinding(open, bestTicks) {
  const [play, rewind] = [[], []];
  for (const share of PLACES) {
    const page = await open({ manual: false, before: [stopClock] });
    const times = await page.evaluate(timeRewinding, { ...FRAMES, from: Math.round(share * bestTicks) });
    await page.close();
    play.push(...times.play);
    rewind.push(...times.rewind);
  }
  const mean = (times) => times.reduce((sum, each) => sum + each, 0) / times.length;
  const compare = (of) => `${(of(rewind) / of(play)).toFixed(2)} times ${of(play).toFixed(1)} ms`;
  return `median ${compare(median)}, mean ${compare(mean)}, longest ${Math.max(...rewind).toFixed(0)} ms`;
}

module.exports = { describeRewinding };
