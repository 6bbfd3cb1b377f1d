import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(__dirname, '../..');
const rangeIn = (file: string): string => JSON.parse(readFileSync(join(ROOT, file), 'utf8')).engines.node;

test('the starter asks for the same Node as the package', () => {
  expect(rangeIn('starter/package.json')).toBe(rangeIn('package.json'));
});

test.each([
  ['18.20.0', 1],
  ['20.9.0', 1],
  ['20.18.3', 1],
  ['20.19.0', 0],
  ['22.13.0', 0],
  ['25.0.0', 0],
])('on Node %s the installer exits with %d', (version, status) => {
  const program = `Object.defineProperty(process.versions, 'node', { value: '${version}' });
    require('node:child_process').spawnSync = () => ({ status: 0 });
    require('./tools/install.js');`;
  const result = spawnSync(process.execPath, ['-e', program], { cwd: ROOT, encoding: 'utf8' });
  expect([result.status, result.stderr.includes('needs Node 20.19.0')]).toEqual([status, status === 1]);
});
