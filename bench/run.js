// Runs the simulation's benchmark.
require('../tools/run-bundled').runBundled('bench', 'bench/simulation/main.ts');
