const jsc = { target: 'es2022', transform: { react: { runtime: 'automatic', importSource: 'preact' } } };
/** A source map is quicker beside the code than in it, and a package's own maps are slow to read. */
const swc = (parser) => ({ jsc: { ...jsc, parser }, sourceMaps: true, inputSourceMap: false });

// Jest hands these on to its workers, which then spend less time collecting garbage, and optimising code that runs briefly.
process.execArgv.push('--max-semi-space-size=64', '--max-inlined-bytecode-size-cumulative=200');

/** @type {import('jest').Config} */
module.exports = {
  roots: ['<rootDir>/src', '<rootDir>/tests', '<rootDir>/tools', '<rootDir>/starter/tests', '<rootDir>/examples'],
  moduleNameMapper: { '^offcut$': '<rootDir>/src/index.ts', '^offcut/views$': '<rootDir>/src/library/views.ts' },
  testMatch: ['**/tests/**/*.test.ts?(x)'],
  // Tests that play a whole level outlast Jest's five seconds on a busy machine.
  testTimeout: 60_000,
  // Jest would leave one core idle, which on two cores doubles the wait.
  maxWorkers: '100%',
  testEnvironment: '<rootDir>/tools/jest-environment.js',
  runtime: '<rootDir>/tools/jest-runtime.js',
  transform: {
    '\\.ts$': ['<rootDir>/tools/jest-typescript.js', swc({ syntax: 'typescript' })],
    '\\.tsx$': ['@swc/jest', swc({ syntax: 'typescript', tsx: true })],
    '\\.m?js$': ['@swc/jest', swc({ syntax: 'ecmascript' })],
    '\\.(css|svg|png|webp|woff2|obj|mtl|glb)$': '<rootDir>/tools/jest-asset.js',
  },
  // These ship only ES modules, which Jest cannot load as they are.
  transformIgnorePatterns: [
    '/node_modules/(?!(preact|earcut|leven|property-graph|meshoptimizer|@babylonjs/core|@fontsource)/|.*\\.wasm$)',
  ],
};
