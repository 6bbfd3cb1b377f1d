import { IMPACT_SOUNDS } from '../../../src/audio/core/impacts';
import { CATALOG } from '../../../tools/sound/stock';
import { cuesFor } from '../../audio/heard';

const point = [0, 0, 0] as const;

test('a bump on glass clinks, and only breaking it shatters', () => {
  const bump = cuesFor({ type: 'impact', substance: 'wood', surface: 'glass', mass: 10, speed: 4, point, target: '' });
  const breaking = cuesFor({ type: 'broken', point, target: '' });
  const captions = [...bump, ...breaking].map(({ sound }) => [sound, CATALOG.captions.get(sound)?.text]);
  expect(captions.slice(1)).toEqual([
    ['glass', 'Glass clinks'],
    ['shatter', 'Glass breaks'],
  ]);
});

test.each(Object.entries(IMPACT_SOUNDS))('no stock view replaces the impact sound of %s', (name, recipe) => {
  expect(CATALOG.sounds.get(name)?.recipe).toBe(recipe);
});
