// Makes the README's pictures and animation, and the thumbnails of the title screen and the map, from the built site:
// npm run screenshots [-- name ...], where `trials` stands for them all
const fs = require('node:fs');
const path = require('node:path');
const sharp = require('sharp');
const { importTest, withSite } = require('./site');
const { STORY, TRIALS } = require('./story');

const IMAGES = path.join(__dirname, '..', 'docs', 'images');
const THUMBNAILS = path.join(__dirname, '..', 'assets', 'chapters');
const TRIAL_PICTURES = path.join(__dirname, '..', 'assets', 'trials');
const TRIAL_LIST = path.join(__dirname, '..', 'src', 'game', 'trial-pictures.ts');

/**
 * Each plays `route` ticks of the autopilot, then its input `script`, then turns to `view` ({ yaw, pitch }).
 * All three may be left out. A chapter has a `clip`: the tick of its route at which its part of the animation starts.
 */
const FRAMED = [
  { name: 'works', script: [{ ticks: 60 }], clip: 4240 },
  { name: 'yard', route: 3715, clip: 3700 },
  { name: 'roundup', route: 6830, clip: 6750 },
  { name: 'watchhouse', route: 4705, clip: 4666 },
  { name: 'skyline', route: 7950, clip: 6330 },
  { name: 'swarm', route: 40 },
];

/** A chapter that is not framed above is pictured part way along its route. */
const SHOTS = [
  ...FRAMED,
  ...STORY.filter(({ id }) => !FRAMED.some(({ name }) => name === id)).map(({ id, bestTicks }) => ({
    name: id,
    route: bestTicks >> 1,
    clip: bestTicks >> 1,
  })),
];

const TOUR = {
  name: 'tour',
  quality: 'basic',
  viewport: { width: 640, height: 360 },
  framesEach: 20,
  ticksEach: 5,
};

async function pose({ route, script, view }) {
  if (route) window.offcut.runRoute(route);
  if (script) window.offcut.run(script);
  if (view) window.offcut.run([{ ticks: 1, ...view }]);
  await window.offcut.render();
}

/** The pictures after each of `poses` in turn, without the HUD. */
async function capture(open, options, poses) {
  const page = await open(options);
  await page.addStyleTag({ content: '#ui { display: none }' });
  const pictures = [];
  for (const each of poses) {
    await page.evaluate(pose, each);
    pictures.push(await page.screenshot());
  }
  await page.close();
  return pictures;
}

async function write(image, folder, name) {
  const file = path.join(folder, name);
  fs.writeFileSync(file, await image.toBuffer());
  console.log(path.relative(process.cwd(), file));
}

async function takeStill(open, shot) {
  const [picture] = await capture(open, { level: shot.name, quality: 'high' }, [shot]);
  await write(sharp(picture).jpeg({ quality: 86, mozjpeg: true }), IMAGES, `${shot.name}.jpg`);
  if (shot.clip !== undefined)
    await write(sharp(picture).resize(384, 216).webp({ quality: 70 }), THUMBNAILS, `${shot.name}.webp`);
}

/** A trial is pictured as it starts, which gives nothing away. */
async function takeTrial(open, level) {
  const viewport = { width: 640, height: 360 };
  const [picture] = await capture(open, { level, quality: 'high', viewport }, [{ script: [{ ticks: 20 }] }]);
  await write(sharp(picture).resize(320, 180).webp({ quality: 70 }), TRIAL_PICTURES, `${level}.webp`);
}

/** The trials' own pictures must be in the build. */
async function takeMap(open) {
  const page = await open({ quality: 'basic', manual: false });
  await page.getByRole('button', { name: 'Trials' }).click();
  await page.getByRole('dialog', { name: 'Trials' }).waitFor();
  await page.waitForLoadState('networkidle');
  await write(sharp(await page.screenshot()).jpeg({ quality: 86, mozjpeg: true }), IMAGES, 'map.jpg');
  await page.close();
}

/** A new level, with a few parts placed and wired by the pointer. */
async function takeEditor(open) {
  const { press } = importTest('editor-page');
  const page = await open({ quality: 'high', manual: false, edit: true });
  const clicks = [
    ['Door', [672, 268]],
    ['Plate', [560, 330]],
    ['Crate', [470, 400]],
    ['Wire', [560, 330], [676, 236]],
    ['Launcher', [770, 470]],
  ];
  for (const [button, ...points] of clicks) {
    await press(page, button);
    for (const point of points) await page.mouse.click(...point);
  }
  await page.mouse.move(640, 20);
  // The cable and the shade are made in the background, and a frame of `high` may take seconds.
  await page.waitForTimeout(45_000);
  await write(sharp(await page.screenshot()).jpeg({ quality: 86, mozjpeg: true }), IMAGES, 'editor.jpg');
  await page.close();
}

function listTrialPictures() {
  const nameOf = (id) => id.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const ids = TRIALS.toSorted();
  const lines = [
    '// `npm run screenshots` writes this file.',
    ...ids.map((id) => `import ${nameOf(id)} from '../../assets/trials/${id}.webp';`),
    '\nexport default {',
    ...ids.map((id) => (id === nameOf(id) ? `  ${id},` : `  '${id}': ${nameOf(id)},`)),
    '};\n',
  ];
  fs.writeFileSync(TRIAL_LIST, lines.join('\n'));
}

async function takeTour(open) {
  const { name, quality, viewport, framesEach, ticksEach } = TOUR;
  const frames = [];
  for (const { name: level, clip } of SHOTS.filter(({ clip }) => clip !== undefined)) {
    const poses = Array.from({ length: framesEach }, (_, frame) => ({ route: frame === 0 ? clip : ticksEach }));
    frames.push(...(await capture(open, { level, quality, viewport }, poses)));
  }
  const delay = frames.map(() => Math.round((ticksEach * 1000) / 60));
  await write(
    sharp(frames, { join: { animated: true } }).webp({ quality: 62, delay, loop: 0 }),
    IMAGES,
    `${name}.webp`,
  );
}

withSite(async (open) => {
  const names = [...[...SHOTS, TOUR].map(({ name }) => name), ...TRIALS, 'map', 'editor'];
  const wanted =
    process.argv.length > 2 ? process.argv.slice(2).flatMap((name) => (name === 'trials' ? TRIALS : name)) : names;
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown !== undefined) throw new Error(`There is no picture "${unknown}". Use one of ${names.join(', ')}.`);

  for (const shot of SHOTS.filter(({ name }) => wanted.includes(name))) await takeStill(open, shot);
  for (const id of TRIALS.filter((each) => wanted.includes(each))) await takeTrial(open, id);
  listTrialPictures();
  if (wanted.includes('map')) await takeMap(open);
  if (wanted.includes('editor')) await takeEditor(open);
  if (wanted.includes(TOUR.name)) await takeTour(open);
});
