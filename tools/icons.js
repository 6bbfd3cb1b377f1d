// The web app's icons, drawn from assets/icon.svg.
const path = require('node:path');
const sharp = require('sharp');

const SOURCE = path.join(__dirname, '..', 'assets', 'icon.svg');
const SKY = '#2f6f8f';
/** A launcher may cut an icon to a circle of 80% of its side, and the cube's corners must stay inside that. */
const MARGIN = 0.2;

async function iconPng(side) {
  const margin = Math.round(side * MARGIN);
  const cube = await sharp(SOURCE, { density: 600 })
    .resize(side - 2 * margin)
    .toBuffer();
  const sky = sharp({ create: { width: side, height: side, channels: 3, background: SKY } });
  return sky
    .composite([{ input: cube }])
    .png({ compressionLevel: 9 })
    .toBuffer();
}

module.exports = { iconPng };
