// A webpack loader for `npm start`. Each module that imports from src/levels or src/prefabs accepts their updates, so an
// edit there stops at the edge of those folders instead of reloading the page. src/app/live/hot.ts does the rest.
const path = require('node:path');

const DATA = /[\\/]src[\\/](?:levels|prefabs)(?:[\\/]|$)/;
const IMPORT = /\b(?:from\s*|import\s*\(\s*)['"](\.[^'"]+)['"]/g;

module.exports = function acceptData(source, map) {
  const inProject = (file) => path.sep + path.relative(this.rootContext, file);
  const imports = [...source.matchAll(IMPORT)].map(([, name]) => name);
  const data = new Set(imports.filter((name) => DATA.test(inProject(path.resolve(this.context, name)))));
  if (data.size === 0 || DATA.test(inProject(this.resourcePath))) return this.callback(null, source, map);
  // Without the second function, a module that throws would reload the page.
  const accept = [...data].map((name) => `import.meta.webpackHot.accept(${JSON.stringify(name)}, () => {}, () => {});`);
  return this.callback(null, [source, ...accept].join('\n'), map);
};
