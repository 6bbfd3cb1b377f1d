// Writes every sound and tune as a WAV file to dist/sounds, or to the folder given, and prints their levels.
const path = require('node:path');
const { createJiti } = require('jiti');

const folder = process.argv[2] ?? path.join(__dirname, '..', 'dist', 'sounds');
createJiti(__filename)
  .import('./sound/index.ts')
  .then(({ writeSounds }) => console.table(writeSounds(folder)));
