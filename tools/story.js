// The story's chapters, for the scripts that are JavaScript.
const { createJiti } = require('jiti');

const { OFFCUT } = createJiti(__filename)('../src/game/index.ts');

module.exports = {
  STORY: Object.entries(OFFCUT.levels).flatMap(([id, level]) => (level.set === 'story' ? { ...level, id } : [])),
};
