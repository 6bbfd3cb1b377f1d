// Feeds the readers damaged files, and keeps any that one of them neither loads nor clearly refuses.
require('./run-bundled').runBundled('fuzz', 'tools/fuzz/main.ts');
