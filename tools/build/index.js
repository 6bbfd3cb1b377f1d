// `npm run build`. Its three parts need nothing of each other, so they run side by side.
const { spawn } = require('node:child_process');

const PARTS = [
  [require.resolve('webpack/bin/webpack.js'), '--mode', 'production'],
  [require.resolve('./browser.js')],
  [require.resolve('typescript/bin/tsc'), '-p', 'tsconfig.library.json'],
];

for (const part of PARTS) {
  spawn(process.execPath, part, { stdio: 'inherit' }).on('exit', (code) => {
    if (code !== 0) process.exitCode = 1;
  });
}
