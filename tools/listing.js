// Writes src/game/listing.ts, from each level and its fastest run.
require('./run-bundled').runBundled('listing', 'tests/trials/write-listing.ts');
