// Writes the models and icons to assets/ and examples/, or all to the folder given. Every run gives the same bytes.
const fs = require('node:fs');
const path = require('node:path');
const { createJiti } = require('jiti');
const { writeMarbleRun } = require('./examples/marble-run');
const { iconPng } = require('./icons');
const { mtlText, objText } = require('./models/obj');
const stray = require('./models/stray');

const folder = process.argv[2] ?? path.join(__dirname, '..', 'assets');
const [models, icons] = ['models', 'icons'].map((name) => path.join(folder, name));
for (const each of [models, icons]) fs.mkdirSync(each, { recursive: true });
for (const side of [192, 512]) iconPng(side).then((bytes) => fs.writeFileSync(path.join(icons, `${side}.png`), bytes));

fs.writeFileSync(path.join(models, 'stray.obj'), objText('stray.mtl', stray.OBJECTS));
fs.writeFileSync(path.join(models, 'stray.mtl'), mtlText(stray.MATERIALS));

// The walker is built from the game's own shapes and skeleton, which are TypeScript.
createJiti(__filename)
  .import('./models/walker/index.ts')
  .then(async ({ walkerGlb, WALKERS }) => {
    for (const [file, detail] of Object.entries(WALKERS))
      fs.writeFileSync(path.join(models, file), await walkerGlb(detail));
  });

const examples = process.argv[2] ?? path.join(__dirname, '..', 'examples');
writeMarbleRun(path.join(examples, 'marble-run', 'src'));

const arena = path.join(examples, 'arena', 'src', 'models');
fs.mkdirSync(arena, { recursive: true });
createJiti(__filename)
  .import('./models/arena/index.ts')
  .then(async ({ figureGlb, FIGURES }) => {
    for (const [file, figure] of Object.entries(FIGURES))
      fs.writeFileSync(path.join(arena, file), await figureGlb(figure));
  });
