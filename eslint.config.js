const js = require('@eslint/js');
const { defineConfig, globalIgnores } = require('eslint/config');
const globals = require('globals');
const typescript = require('typescript-eslint');

const SIMULATION =
  'src/{math,ecs,components,physics,world,systems,prefabs,document,rules,formats,sim,generators,routes,mechanics,levels}/**/*.ts';

/** The language lets each engine round these its own way. `+ - * /` and `Math.sqrt` agree bit for bit. */
const INEXACT_MATH = [
  ...['sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'atan2', 'sinh', 'cosh', 'tanh', 'asinh', 'acosh', 'atanh'],
  ...['exp', 'expm1', 'log', 'log1p', 'log2', 'log10', 'cbrt', 'pow', 'hypot'],
];
const INEXACT = 'Engines round this differently, which breaks replays. Multiply it out, or use src/math.';

/** What browsers and Node add to the language (timers, `performance`, the DOM), less a few pure utilities. */
const PURE_GLOBALS = ['atob', 'btoa', 'structuredClone', 'TextDecoder', 'TextEncoder', 'WebAssembly'];
const HOST_GLOBALS = Object.keys({ ...globals.browser, ...globals.node }).filter(
  (name) => !PURE_GLOBALS.includes(name),
);

/** The members of a window that are the same for a frame and the page around it, or that may be the page's. */
const SHARED_GLOBALS = [
  ...['atob', 'btoa', 'console', 'createImageBitmap', 'crypto', 'fetch', 'indexedDB', 'localStorage', 'navigator'],
  ...['clearInterval', 'clearTimeout', 'performance', 'queueMicrotask', 'setInterval', 'setTimeout', 'structuredClone'],
];
const WINDOW_GLOBALS = Object.keys(globals.browser).filter(
  (name) => /^[a-z]|Observer$/.test(name) && !SHARED_GLOBALS.includes(name),
);
const OWN_WINDOW = "In a mounted game this is the host page's. Use src/ui/window.ts, or the canvas's ownerDocument.";

module.exports = defineConfig(
  globalIgnores(['dist', 'coverage', 'test-results', 'playwright-report']),
  js.configs.recommended,
  { rules: { eqeqeq: 'error' } },
  { files: ['**/*.{js,cjs}'], languageOptions: { sourceType: 'commonjs' } },
  // Tools and tests run in Node, and some hand functions to a page.
  { files: ['**/*.{js,cjs,mjs}'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['**/*.{ts,tsx,mts}'], ignores: ['src/**'], extends: [typescript.configs.recommended] },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: __dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-invalid-void-type': ['error', { allowAsThisParameter: true }],
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowNumber: true, allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
    },
  },
  {
    files: ['**/*.{ts,tsx,mts}'],
    rules: {
      // Features add to the interfaces of ecs/registry.ts by extending them.
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    // This rule cannot tell that Babylon's StandardMaterial and PBRMaterial descend from Material.
    files: ['src/{render,views}/**/*.ts'],
    rules: { '@typescript-eslint/no-unsafe-class-instance-assignment': 'off' },
  },
  {
    // A mounted game runs among its host's scripts, and is shown in a frame.
    files: ['src/{camera,render,input,audio,ui,app,views,game,editor,library}/**/*.{ts,tsx}'],
    // Only a site has a worker or a live server.
    ignores: ['src/app/offline/**', 'src/app/editing/live/**'],
    rules: {
      'no-restricted-globals': ['error', ...WINDOW_GLOBALS.map((name) => ({ name, message: OWN_WINDOW }))],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'BinaryExpression[operator="instanceof"][right.name=/^(Node|File|Blob|.*Element|.*Event)$/]',
          message: OWN_WINDOW,
        },
      ],
    },
  },
  {
    // The same level, seed and intents must give the same bits in every engine, with or without a browser.
    files: [SIMULATION],
    rules: {
      'no-restricted-properties': [
        'error',
        ...INEXACT_MATH.map((property) => ({ object: 'Math', property, message: INEXACT })),
        { object: 'Math', property: 'random', message: 'Use the seeded generator in src/math/random.ts.' },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'BinaryExpression[operator="**"], AssignmentExpression[operator="**="]', message: INEXACT },
      ],
      'no-restricted-globals': [
        'error',
        ...['Date', 'globalThis', ...HOST_GLOBALS].map((name) => ({
          name,
          message: 'The simulation has no clock, browser or process. Count ticks, and have the rest passed in.',
        })),
      ],
    },
  },
);
