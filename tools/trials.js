// Plays every trial in each way that its proof asks for.
require('./run-bundled').runBundled('trials', 'tests/trials/prove.ts');
