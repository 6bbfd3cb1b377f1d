// Frames while the rewind key is held, against frames of play over the same stretches of a route.

/** A stretch ends every `every` ticks. Holding the key for its frames goes back about as far as playing them goes on. */
const STRETCH = { every: 1200, played: 90, rewound: 60, settling: 4 };

/** The page's clock moves only when told to, so that each frame stands for the same time however long it takes. */
function stopClock(page) {
  return page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.clock = 0;
    window.requestAnimationFrame = (callback) => request(() => callback(window.clock));
  });
}

/** Runs in the page, at 30 frames for each second of its clock. Gives each frame's milliseconds. */
async function timeRewinding({ routeTicks, every, played, rewound, settling }) {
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
  const key = (type) => dispatchEvent(new KeyboardEvent(type, { code: 'KeyT' }));
  const [play, rewind, ends] = [[], [], []];
  for (let end = every; end < routeTicks; end += every) {
    offcut.runRoute(every - 2 * played);
    play.push(...(await frames(played, () => offcut.runRoute(2))).slice(settling));
    ends.unshift(end);
  }
  for (const end of ends) {
    const { tick } = offcut.report();
    if (tick > end) offcut.run([{ ticks: tick - end, hold: ['rewind'] }]);
    await frames(settling, () => undefined);
    key('keydown');
    rewind.push(...(await frames(rewound, () => (window.clock += 1000 / 30))));
    key('keyup');
    await frames(1, () => undefined);
    if (offcut.report().tick > end - played) throw new Error('The key did not rewind.');
  }
  return { play, rewind };
}

/** `open` takes the options that differ from the benchmark's others. */
async function describeRewinding(open, routeTicks) {
  const page = await open({ manual: false, before: [stopClock] });
  const { play, rewind } = await page.evaluate(timeRewinding, { ...STRETCH, routeTicks });
  await page.close();
  const mean = (times) => times.reduce((sum, each) => sum + each, 0) / times.length;
  const [playing, rewinding] = [mean(play), mean(rewind)];
  return (
    `${playing.toFixed(1)} ms playing, ${rewinding.toFixed(1)} rewinding: ${(rewinding / playing).toFixed(2)} times;` +
    ` the longest ${Math.max(...rewind).toFixed(0)} ms (${rewind.length} frames)`
  );
}

module.exports = { describeRewinding };
