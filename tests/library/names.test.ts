import { COMPONENTS } from '../../src/ecs/registry';
import { rulesWith, STOCK_RULES } from '../../src/mechanics/stock';
import type { OwnSystem } from '../../src/sim/rules';
import released from './released-names.json';

const system = (name: string, place = {}): OwnSystem => ({ name, with: ['position'], run: () => undefined, ...place });
const namesWith = (...systems: OwnSystem[]): string[] => rulesWith([{ systems }]).schedule.map(({ name }) => name);

test('a mechanic may stand before or after any system that has been released', () => {
  for (const name of released.systems) {
    const names = namesWith(system('early', { before: name }), system('late', { after: name }));
    expect(names.indexOf('late') - names.indexOf('early')).toBe(2);
  }
});

test('a mechanic keeps any name for a system that was free when the library was released', () => {
  const newer = STOCK_RULES.schedule.filter(({ name }) => !released.systems.includes(name));
  expect(newer.length).toBeGreaterThan(0);
  for (const { name } of newer) {
    const names = namesWith(system(name), system('ahead', { before: name }));
    expect([names.length, ...names.slice(-2)]).toEqual([STOCK_RULES.schedule.length + 2, 'ahead', name]);
  }
});

// A mechanic that has a component of the same name would be refused, so a new one needs a way to give way first.
test('the stock components take no name that was free when the library was released', () => {
  expect(Object.keys(COMPONENTS).sort()).toEqual(released.components.toSorted());
});
