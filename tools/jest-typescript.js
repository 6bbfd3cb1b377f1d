// Compiles TypeScript for Jest with swc, and then turns each module's exports from getters, which slow every call
// between modules, into plain properties. That is safe because no export is assigned again, and there are no cycles.
const swc = require('@swc/jest');

const PLAIN_EXPORTS = `module.exports = Object.defineProperty({ ...module.exports }, '__esModule', { value: true });`;

exports.createTransformer = (options) => {
  const inner = swc.createTransformer(options);
  return {
    canInstrument: inner.canInstrument,
    getCacheKey: (...call) => `${inner.getCacheKey(...call)}-plain`,
    process(...call) {
      const { code, map } = inner.process(...call);
      return { code: `${code}\n${PLAIN_EXPORTS}\n`, map };
    },
  };
};
