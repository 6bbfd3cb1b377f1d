// The story's chapters and the trials' ids, for the scripts that are JavaScript.
const { createJiti } = require('jiti');

const { story, ...sets } = createJiti(__filename)('../src/game/listing.ts').LISTING;

module.exports = {
  STORY: Object.entries(story).map(([id, level]) => ({ ...level, id })),
  TRIALS: Object.values(sets).flatMap((set) => Object.keys(set)),
};
