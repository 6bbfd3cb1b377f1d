// Has a random player spend a simulated hour in each chapter, trial and example, and lists whatever goes wrong.
require('./run-bundled').runBundled('soak', 'tests/soak/main.ts');
