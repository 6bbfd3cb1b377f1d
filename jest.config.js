const jsc = { target: 'es2022', transform: { react: { runtime: 'automatic', importSource: 'preact' } } };

/** @type {import('jest').Config} */
module.exports = {
  roots: ['<rootDir>/src', '<rootDir>/tests', '<rootDir>/tools', '<rootDir>/starter/tests', '<rootDir>/examples'],
  moduleNameMapper: { '^offcut$': '<rootDir>/src/index.ts', '^offcut/views$': '<rootDir>/src/library/views.ts' },
  testMatch: ['**/tests/**/*.test.ts?(x)'],
  // Tests that play a whole level outlast Jest's five seconds on a busy machine.
  testTimeout: 60_000,
  // Jest would leave one core idle, which on two cores doubles the wait.
  maxWorkers: '100%',
  // Jest's sandbox makes every global slow to reach, and the simulation leans on these.
  sandboxInjectedGlobals: [
    'Math',
    'Infinity',
    'Object',
    'Array',
    'Number',
    'Boolean',
    'Map',
    'Set',
    'Float32Array',
    'Float64Array',
  ],
  transform: {
    '\\.ts$': ['<rootDir>/tools/jest-typescript.js', { jsc: { ...jsc, parser: { syntax: 'typescript' } } }],
    '\\.tsx$': ['@swc/jest', { jsc: { ...jsc, parser: { syntax: 'typescript', tsx: true } } }],
    '\\.m?js$': ['@swc/jest', { jsc: { ...jsc, parser: { syntax: 'ecmascript' } } }],
    '\\.(css|svg|png|webp|woff2|obj|mtl|glb)$': '<rootDir>/tools/jest-asset.js',
  },
  // These ship only ES modules, which Jest cannot load as they are.
  transformIgnorePatterns: [
    '/node_modules/(?!(preact|earcut|leven|property-graph|meshoptimizer|@babylonjs/core|@fontsource)/|.*\\.wasm$)',
  ],
};
