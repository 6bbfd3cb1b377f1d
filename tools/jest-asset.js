// Stands in for webpack under Jest: importing a style sheet, picture, font or model gives its file name.
const path = require('node:path');

module.exports = {
  process: (_source, file) => ({ code: `module.exports = ${JSON.stringify(path.basename(file))};` }),
};
