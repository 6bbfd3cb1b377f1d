// Jest's module loader, but a worker runs most modules once, and keeps them for its later test files. Loading them and
// warming them up again for every file would take longer than the tests do.
const { AsyncLocalStorage } = require('node:async_hooks');
const { isBuiltin } = require('node:module');
const path = require('node:path');
const Runtime = require('jest-runtime').default;

const isIn = (places) => {
  const starts = places.map((place) => path.join(__dirname, '..', place));
  return (file) => starts.some((start) => file.startsWith(start));
};
const isShared = isIn(['src/', 'node_modules/', 'tests/support/havok.ts']);
/** These hold one file's tests, and its settings for random cases. */
const hasState = isIn(['node_modules/jest-circus/', 'node_modules/fast-check/']);
const isKeepable = (file) => isShared(file) && !hasState(file);

/** Exports by file: of the modules that tests import, and of those that Jest itself loads into the sandbox. */
const [imported, internal] = [new Map(), new Map()];
const sourceMaps = new Map();
/** That of the test file that is running. A kept module may import on demand, long after its own has ended. */
let current;
/** The runner makes one of these for each file and never ends it, and each one slows every promise. */
const storage = new AsyncLocalStorage();
const asyncHooks = { AsyncLocalStorage: new Proxy(AsyncLocalStorage, { construct: () => storage }) };

module.exports = class KeepingRuntime extends Runtime {
  constructor(...parts) {
    super(...parts);
    const { watch, watchAll, collectCoverage } = parts.at(-1);
    // Files change while they are watched, and coverage is counted for each test file.
    this.keeps = !watch && !watchAll && !collectCoverage;
    this.transformCache.sourceMaps = sourceMaps;
    current = this;
  }

  /** A file that calls `jest.mock` loads modules of its own, since the kept ones use the real thing. */
  setMock(...call) {
    this.keeps = false;
    super.setMock(...call);
  }

  requireModuleOrMock(from, name) {
    if (this !== current && isKeepable(from)) return current.requireModuleOrMock(from, name);
    const load = () => super.requireModuleOrMock(from, name);
    return this.keeps ? this.once(imported, from, name, load) : load();
  }

  requireInternalModule(from, name) {
    if (this !== current) return current.requireInternalModule(from, name);
    if (name === 'node:async_hooks' && hasState(from)) return asyncHooks;
    return this.once(internal, from, name, () => super.requireInternalModule(from, name));
  }

  once(kept, from, name, load) {
    // Jest loads what it marks with `jest-main:` outside the sandbox.
    if (name === undefined || isBuiltin(name) || name.startsWith('jest-main:')) return load();
    const file = this._resolution.resolveCjs(from, name);
    if (!isKeepable(file)) return load();
    if (!kept.has(file)) kept.set(file, load());
    return kept.get(file);
  }
};
