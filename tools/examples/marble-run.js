// The marble run's images and its sound.
const fs = require('node:fs');
const path = require('node:path');
const { createJiti } = require('jiti');
const sharp = require('sharp');

const { wav } = createJiti(__filename)('../sound/wav.ts');

const RATE = 22050;

/** `paint` gives red, green and blue for a place from 0 to 1 each way. */
function png(width, height, paint) {
  const pixels = Array.from({ length: width * height }, (_, i) =>
    paint(((i % width) + 0.5) / width, (Math.floor(i / width) + 0.5) / height).map(Math.round),
  );
  return sharp(Buffer.from(pixels.flat()), { raw: { width, height, channels: 3 } })
    .png({ compressionLevel: 9 })
    .toBuffer();
}

/** Grey, for each course to tint. */
function checks(u, v) {
  const grey = u < 0.5 === v < 0.5 ? 255 : 208;
  return [grey, grey, grey];
}

const RIBBONS = [
  [255, 59, 92],
  [255, 250, 240],
  [32, 96, 235],
  [255, 250, 240],
];

/** Ribbons that twist from pole to pole, and blend at their edges. */
function swirl(u, v) {
  const place = (u + 0.6 * v + 0.06 * Math.sin(2 * Math.PI * v)) * RIBBONS.length;
  const [from, to] = [0, 1].map((next) => RIBBONS[(Math.floor(place) + next) % RIBBONS.length]);
  const share = Math.max(0, (place % 1) * 10 - 9);
  return from.map((level, i) => level + (to[i] - level) * share);
}

/** A small struck bell. */
function ding() {
  return Float32Array.from({ length: RATE / 2 }, (_, i) => {
    const time = i / RATE;
    const partial = (ratio, decay) => Math.sin(2 * Math.PI * 784 * ratio * time) * Math.exp(-decay * time);
    const envelope = Math.min(1, time / 0.003) * (1 - 2 * time);
    return 0.3 * envelope * (partial(1, 7) + 0.4 * partial(2, 12) + 0.2 * partial(4.2, 25));
  });
}

async function writeMarbleRun(folder) {
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, 'checks.png'), await png(128, 128, checks));
  fs.writeFileSync(path.join(folder, 'swirl.png'), await png(256, 128, swirl));
  fs.writeFileSync(path.join(folder, 'ding.wav'), wav(ding(), RATE));
}

module.exports = { writeMarbleRun };
