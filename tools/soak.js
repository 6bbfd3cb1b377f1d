// Has a random player spend a simulated hour in each chapter, and lists whatever goes wrong.
require('./run-bundled').runBundled('soak', 'tests/soak/main.ts');
