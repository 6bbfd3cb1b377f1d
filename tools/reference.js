// Writes level.schema.json and docs/reference.md from the declarations and their doc comments.
const fs = require('node:fs');
const path = require('node:path');
const { createJiti } = require('jiti');

const root = path.join(__dirname, '..');
createJiti(__filename)
  .import('./reference/index.ts')
  .then(({ generatedFiles }) => {
    for (const [file, text] of Object.entries(generatedFiles(root))) fs.writeFileSync(path.join(root, file), text);
  });
