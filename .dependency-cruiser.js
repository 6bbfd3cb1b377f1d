/** The folders of src, lowest first. Each may import only from those before it. */
const ENGINE = [
  ...['math', 'ecs', 'components/core', 'physics', 'world', 'systems/core', 'prefabs/core'],
  ...['document', 'rules', 'formats', 'sim', 'camera', 'render', 'input', 'audio', 'ui', 'app'],
];
const FEATURES = ['components', 'systems', 'prefabs', 'generators', 'routes', 'mechanics', 'views'];
const GAME = ['levels', 'game'];
const ENTRIES = ['editor', 'page', 'library', 'cli'];
const LAYERS = [...ENGINE, ...FEATURES, ...GAME, ...ENTRIES];

/** Nothing but its own files and the lists of features may import a machine, so that any can be taken out. */
const MACHINES = ['cube', 'walker|sparring|keepsakes', 'drone', 'gunner', 'ship'];
const LISTS = '^src/(mechanics/(index|stock)|views/index)\\.ts$';

/** `components` does not include `components/core`, which is a layer of its own. */
const folders = (names) =>
  `^src/(${names.map((name) => (LAYERS.includes(`${name}/core`) ? `${name}(?!/core/)` : name)).join('|')})/`;
const filesOf = (feature) => `^src/(${FEATURES.join('|')})/(${feature})[-./]`;

function forbid(name, comment, from, to) {
  return { name, comment, severity: 'error', from, to };
}

/** @type {import('dependency-cruiser').IConfiguration} */
module.exports = {
  forbidden: [
    ...LAYERS.map((layer, index) =>
      forbid(
        `${layer}-imports-only-earlier-layers`,
        'Data flows one way. Move what is shared to an earlier folder, or pass it in.',
        { path: folders([layer]) },
        { path: '^src/', pathNot: folders(LAYERS.slice(0, index + 1)) },
      ),
    ),
    forbid(
      'every-folder-is-a-layer',
      'Give a new folder its place in LAYERS.',
      { path: '^src/[^/]+/', pathNot: folders(LAYERS) },
      {},
    ),
    ...MACHINES.map((machine) =>
      forbid(
        `nothing-needs-${machine.split('|')[0]}`,
        'Move what machines share to the engine, or to a feature that is no machine.',
        { path: folders(FEATURES), pathNot: [filesOf(machine), LISTS] },
        { path: filesOf(machine) },
      ),
    ),
    forbid(
      'views-stay-in-the-page',
      'Node never loads a view.',
      { path: folders(['levels', 'library', 'cli']) },
      { path: folders(['views']) },
    ),
    forbid('no-cycles', 'Two modules that need each other hide a third.', {}, { circular: true }),
    forbid('no-missing-modules', 'Other rules cannot judge what is not found.', {}, { couldNotResolve: true }),
    forbid(
      'havok-stays-in-physics',
      'Only physics calls Havok.',
      { pathNot: folders(['physics']) },
      { path: 'node_modules/@babylonjs/havok/', pathNot: '\\.wasm$' },
    ),
    forbid(
      'havok-binary-stays-in-entries',
      'Only the entries know where the wasm comes from.',
      { pathNot: folders(['app', 'cli']) },
      { path: 'node_modules/@babylonjs/havok/.*\\.wasm$' },
    ),
    forbid(
      'babylon-stays-in-drawing',
      'Everything else runs with no renderer.',
      { pathNot: [folders(['render', 'views']), '^src/library/views\\.ts$'] },
      { path: 'node_modules/@babylonjs/(?!havok/)' },
    ),
    forbid(
      'bitecs-stays-in-world',
      'Systems take ids and columns, so that tests can hand them plain arrays.',
      { pathNot: folders(['world']) },
      { path: 'node_modules/bitecs/' },
    ),
    forbid(
      'node-stays-in-cli',
      'Everything else also runs in a browser.',
      { pathNot: folders(['cli']) },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'ui-stands-alone',
      'Widgets know nothing of Babylon or the simulation: the app hands them plain values.',
      { path: folders(['ui']) },
      {
        path: '^src/',
        pathNot: [folders(['ui', 'math']), '^src/formats/settings', '^src/document/(menu-words|medals)'],
      },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    // Type-only imports count too.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'default'] },
  },
};
