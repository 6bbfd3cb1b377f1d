// Writes the models to assets/, or to the folder given. Every run gives the same bytes.
const fs = require('node:fs');
const path = require('node:path');
const { createJiti } = require('jiti');
const { mtlText, objText } = require('./models/obj');
const stray = require('./models/stray');

const models = path.join(process.argv[2] ?? path.join(__dirname, '..', 'assets'), 'models');
fs.mkdirSync(models, { recursive: true });
fs.writeFileSync(path.join(models, 'stray.obj'), objText('stray.mtl', stray.OBJECTS));
fs.writeFileSync(path.join(models, 'stray.mtl'), mtlText(stray.MATERIALS));

// The walker is built from the game's own shapes and skeleton, which are TypeScript.
createJiti(__filename)
  .import('./models/walker/index.ts')
  .then(({ walkerGlb }) => walkerGlb())
  .then((bytes) => fs.writeFileSync(path.join(models, 'walker.glb'), bytes));
