import fc from 'fast-check';
import type { Level } from '../../src/document/level';
import { newLevel } from '../../src/editor/content/new-level';
import { toTypeScript } from '../../src/editor/model/typescript';
import '../support/properties';
import { STOCK_RULES } from '../support/stock';

function evaluate(source: string): unknown {
  const call = source.slice(source.indexOf('defineLevel('));
  return new Function('defineLevel', `return ${call}`)((level: Level) => level);
}

describe('a level as TypeScript', () => {
  it('is the same level, whatever its texts are', () => {
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('__proto__', `it's "a" \\"\n`, '\\"', '${1}'));
    fc.assert(
      fc.property(text, text, (name, key) => {
        const level = { ...newLevel(STOCK_RULES), name, prefabs: Object.fromEntries([[key, { extends: 'crate' }]]) };
        const read = evaluate(toTypeScript(level)) as Level;
        expect([read.name, Object.entries(read.prefabs)]).toEqual([name, [[key, { extends: 'crate' }]]]);
        expect(read.entities).toEqual(level.entities);
      }),
      { numRuns: 40 },
    );
  });

  it('has a placement to a line, as it would be typed', () => {
    const lines = toTypeScript(newLevel(STOCK_RULES)).split('\n');
    expect(lines).toContain("    { prefab: 'goal', position: [0, 1, 8] },");
    expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(120);
  });
});
