import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { STOCK_RULES } from '../support/stock';

test('docs/architecture.md lists every system, in the order that a tick runs them', () => {
  const page = readFileSync(join(__dirname, '../../docs/architecture.md'), 'utf8');
  const rows = /\| Phase .*?\n\n/s.exec(page)[0].trim().split('\n').slice(2);
  const listed = rows.flatMap((row) => row.split('|').slice(2).join().split(',')).map((name) => name.trim());
  const running = STOCK_RULES.schedule.map(({ name }) => name);
  expect(listed.filter((name) => running.includes(name))).toEqual(running);
});
