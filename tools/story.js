// The story's chapters, for the scripts that are JavaScript.
const { createJiti } = require('jiti');

module.exports = { STORY: createJiti(__filename)('../src/levels/index.ts').STORY };
