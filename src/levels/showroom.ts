import type { Exhibit } from '../app/campaign/view';
import type { Level, StockName } from '../document/level';
import type { Triple } from '../math/vector';
import { STOCK_RULES } from '../mechanics/stock';
import type { Placement } from '../world/prefab';

// In metres. A model whose longest side is outside this range is in other units, or could not be seen: it is resized.
const SMALLEST = 0.25;
const LARGEST = 5000;
const RESIZED = { up: 2, down: 200 };
/** Darker than a model with no material. */
const GROUND = '#66788a';
/** Keeps a floor of the model's own clear of the ground. */
const LIFT = 0.01;

function stand({ file, low, high }: Exhibit): { size: Triple; place(left: number): Placement<StockName> } {
  const extent = high.map((side, axis) => side - low[axis]);
  const longest = Math.max(...extent);
  const scale = (longest < SMALLEST ? RESIZED.up : longest > LARGEST ? RESIZED.down : longest) / longest;
  const [x, y, z] = extent.map((side) => Math.max(0.001, side * scale));
  return {
    size: [x, y, z],
    place: (left) => ({
      prefab: 'model',
      name: file.replace(/^.*\/|\.\w+$/g, ''),
      position: [left - low[0] * scale, LIFT - low[1] * scale, (-(low[2] + high[2]) / 2) * scale + 0],
      ...(scale !== 1 && { size: [x, y, z] }),
      model: { file },
    }),
  };
}

/** Faces the models' front, which is +Z, from far enough to see them whole. */
function visitor([width, height, depth]: Triple, longest: number): Placement {
  const away = depth / 2 + Math.max(width * 0.7, height * 1.2);
  // A machine that is seen from behind stands to one side, so as not to hide a small model.
  const aside = Math.min(2, width / 3);
  const above: Triple = [0, height * 0.6 + longest / 8, away + 2];
  // Each suits a model `upTo` that many metres long. A game that lacks one takes the next, or else the last that it has.
  const machines: (Placement & { upTo: number })[] = [
    { upTo: 3, prefab: 'cube', position: [width / 2 + 1.2, 0.5, depth / 2 + 1.5] },
    { upTo: 40, prefab: 'walker', position: [aside, 0.9, away + 1], pitch: -5 },
    {
      upTo: Infinity,
      prefab: 'drone',
      position: above,
      pitch: -12,
      character: { speed: Math.round(6 + longest / 20) },
    },
  ];
  const present = machines.filter(({ prefab }) => STOCK_RULES.prefabs.has(prefab));
  const { upTo: _, ...machine } = present.find(({ upTo }) => longest <= upTo) ?? present[present.length - 1];
  return { name: 'player', yaw: 180, ...machine };
}

/** A level round some models: they stand in a row on open ground, with a machine that suits their size. */
export function showroom(exhibits: readonly Exhibit[]): Level {
  const stands = exhibits.map(stand);
  const [widest, height, depth] = [0, 1, 2].map((axis) => Math.max(...stands.map(({ size }) => size[axis])));
  const gap = 1.5 + widest / 4;
  const width = stands.reduce((sum, { size }) => sum + size[0] + gap, -gap);
  let left = -width / 2;
  const models = stands.map((each) => {
    const placement = each.place(left);
    left += each.size[0] + gap;
    return placement;
  });
  const side = 30 + 4 * Math.max(width, height, depth);
  return {
    format: 1,
    name: exhibits.length === 1 ? exhibits[0].file.replace(/^.*\//, '') : `${exhibits.length} models`,
    sun: { yaw: 50 },
    sky: { ground: GROUND },
    camera: { far: Math.max(600, side * 2) },
    entities: [
      { prefab: 'block', name: 'ground', position: [0, -0.5, 0], size: [side, 1, side], renderable: { color: GROUND } },
      ...models,
      visitor([width, height, depth], Math.max(widest, height, depth)),
    ],
  };
}
