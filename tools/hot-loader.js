// A webpack loader for `npm start`. Levels, prefabs and generators reach the page through the game and its mechanics.
// Each other module that imports one of those accepts its updates, so an edit stops there instead of reloading the
// page. src/page/hot.ts then puts the edit into the running game.
const path = require('node:path');

const HOT = /^src\/(?:levels|prefabs|generators|mechanics|game|sim\/core)(?:[/.]|$)/;
const IMPORT = /\b(?:from\s*|import\s*\(\s*)['"](\.[^'"]*)['"]/g;

module.exports = function acceptUpdates(source, map) {
  const isHot = (file) => HOT.test(path.relative(this.rootContext, file).replaceAll(path.sep, '/'));
  const imports = [...source.matchAll(IMPORT)].map(([, name]) => name);
  const hot = new Set(imports.filter((name) => isHot(path.resolve(this.context, name))));
  if (hot.size === 0 || isHot(this.resourcePath)) return this.callback(null, source, map);
  // Without the second function, a module that throws would reload the page.
  const accept = [...hot].map((name) => `import.meta.webpackHot.accept(${JSON.stringify(name)}, () => {}, () => {});`);
  return this.callback(null, [source, ...accept].join('\n'), map);
};
