import { deflateSync } from 'node:zlib';
import { readLink } from '../../src/app/files/link';
import type { Level } from '../../src/document/level';
import { parseJson } from '../../src/formats/json';
import { INTENT_SERIES } from '../../src/formats/inputs';
import { checkProgress } from '../../src/formats/progress';
import { HASH_EVERY, parseReplay } from '../../src/formats/replay/replay';
import { packAll } from '../../src/formats/replay/series';
import { writeLevelFile } from '../../src/formats/save';
import { readSiteSettings } from '../../src/formats/settings';
import type { Havok } from '../../src/physics/havok';
import { GltfData, modelOf, type Files } from '../../tests/support/models';
import { checkBackup, checkLevelFile, checkScript, newGame, STOCK_RULES, warningsOf } from '../../tests/support/stock';

/** One shape of file. `prepare` writes it at a size, and gives the work of reading it. */
export interface Shape {
  usual: number;
  prepare(size: number, havok: Havok): () => unknown;
  isRefused?: true;
}

function times<Item>(count: number, make: (i: number) => Item): Item[] {
  return Array.from({ length: count }, (_, i) => make(i));
}

function named<Item>(count: number, make: (i: number) => Item): Record<string, Item> {
  return Object.fromEntries(times(count, (i) => [`n${i}`, make(i)]));
}

function placed(i: number, rest?: object): object {
  return { prefab: 'decor', name: `n${i}`, position: [i % 100, 0, Math.floor(i / 100)], ...rest };
}

function levelOf(entities: object[], rest?: object): Level {
  return { format: 1, name: 'Sample', entities, ...rest } as unknown as Level;
}

function json(usual: number, make: (size: number, havok: Havok) => unknown, read = readLevel): Shape {
  return {
    usual,
    prepare(size, havok) {
      const data = make(size, havok);
      const text = typeof data === 'string' ? data : JSON.stringify(data);
      return () => read(text, havok);
    },
  };
}

function readLevel(text: string, _havok: Havok): unknown {
  return warningsOf(checkLevelFile(parseJson(text, 'file'), 'file').level, 'file');
}

function buildLevel(text: string, havok: Havok): void {
  const { level, save } = checkLevelFile(parseJson(text, 'file'), 'file');
  const game = newGame(havok, level);
  if (save) game.load(save);
  game.dispose();
}

const checking = (check: (input: unknown, file: string) => unknown) => (text: string) =>
  check(parseJson(text, 'file'), 'file');
const refused = (shape: Shape): Shape => ({ ...shape, isRefused: true });

function saveOf(size: number, havok: Havok): string {
  const entities = times(size, (i) => placed(i, { dispenser: { prefab: `n${i}` } }));
  const game = newGame(havok, levelOf(entities, { prefabs: named(size, () => ({})) }));
  const text = writeLevelFile({ level: game.level, save: game.save() });
  game.dispose();
  return text;
}

function replayOf(ticks: number): object {
  const intents = packAll(INTENT_SERIES, () => times(ticks, (i) => (i * i) % 997));
  const hashes = times(Math.floor(ticks / HASH_EVERY), () => '00000000');
  const run = { seed: 1, start: 0, ticks, outcome: 'won', restarts: 0, spoiled: [], jumps: [] };
  const level = { name: 'Sample', checksum: '00000000' };
  return { replay: 1, level, ...run, intents, pulses: 'A'.repeat(ticks), hashes };
}

function progressOf(size: number): object {
  const place = { checkpoint: 1, name: 'roof', flags: ['open'], ticks: 9, restarts: 0, spoiled: [], at: 0 };
  return { format: 1, places: named(size, () => place), bests: named(size, () => 9) };
}

function model(usual: number, make: (size: number) => Files): Shape {
  return {
    usual,
    prepare(size) {
      const files = make(size);
      return () => modelOf(files);
    },
  };
}

const lines = (count: number, make: (i: number) => string): string => `${times(count, make).join('\n')}\n`;
const triangle = (i: number): string => `v ${i} 0 0\nv ${i} 1 0\nv ${i} 0 1\nf -3 -2 -1`;

/** One face, from the angle in turns and the distance of each corner. */
function face(corner: (i: number, count: number) => readonly [turns: number, distance: number]): Shape {
  return model(2000, (count) => {
    const corners = lines(count, (i) => {
      const [turns, distance] = corner(i, count);
      return `v ${distance * Math.cos(turns * 2 * Math.PI)} 0 ${distance * Math.sin(turns * 2 * Math.PI)}`;
    });
    return { 'a.obj': `${corners}f ${times(count, (i) => i + 1).join(' ')}\n` };
  });
}

/** `use` is given one list of vertices, which holds `size` triangles. */
function gltf(usual: number, use: (size: number, POSITION: number, indices: number) => object): Shape {
  return model(usual, (size) => {
    const data = new GltfData();
    const POSITION = data.floats(times(size, (i) => [i, 0, 0, i, 1, 0, i, 0, 1]).flat());
    return { 'a.glb': data.glb(use(size, POSITION, data.bytes([0, 1, 2]))) };
  });
}

const blocks = (size: number): Level => levelOf(times(size, (i) => placed(i, { prefab: 'block', size: [1, 2, 1] })));

export const SHAPES: Record<string, Shape> = {
  'level: blocks': json(500, blocks, buildLevel),
  'level: with comments': json(500, (size) => `// Mine\n${JSON.stringify(blocks(size))}`),
  'level: longer extends': json(10, (depth) =>
    levelOf([], { prefabs: named(50 * depth, (i) => ({ extends: i % depth > 0 ? `n${i - 1}` : 'crate' })) }),
  ),
  'level: chained drops': json(500, (size) =>
    levelOf([placed(0, { prefab: 'n0' })], {
      prefabs: named(size, (i) => ({ dispenser: { prefab: `n${(i + 1) % size}` } })),
    }),
  ),
  'level: parents': json(
    300,
    (size) => levelOf(times(size, (i) => placed(i, i > 0 ? { parent: { name: `n${i - 1}` } } : {}))),
    buildLevel,
  ),
  'level: names and flags': json(500, (size) =>
    levelOf(
      times(size, (i) => placed(i, { trigger: { sets: `set${i}` }, door: { when: `unset${i}` } })),
      { route: [{ steps: times(size, (i) => ({ do: 'ram', target: `n${i}` })) }] },
    ),
  ),
  'level: mistakes': refused(
    json(500, (size) =>
      levelOf(times(size, (i) => placed(i, { prefab: `m${i}`, colour: 1, parent: { name: `m${i}` } }))),
    ),
  ),
  link: {
    usual: 500,
    prepare(size) {
      const data = deflateSync(JSON.stringify(blocks(size))).toString('base64url');
      return () => readLink(`#link=1.${data.length}.${data}`, STOCK_RULES);
    },
  },
  save: json(200, saveOf, buildLevel),
  'save: mistakes': refused(
    json(100, (size, havok) => ({
      ...(JSON.parse(saveOf(size, havok)) as object),
      entities: [],
      prefabs: Object.fromEntries(times(size, (i) => [`other${i}`, {}])),
    })),
  ),
  replay: json(20_000, replayOf, (text) => parseReplay(text, 'file')),
  script: json(1000, (size) => times(size, () => ({ ticks: 1, move: [0, 1], hold: ['jump'] })), checking(checkScript)),
  'settings: mistakes': json(200, (size) => named(size, () => 1), readSiteSettings),
  progress: json(500, progressOf, checking(checkProgress)),
  backup: json(
    10,
    (size) => ({ backup: 1, progress: progressOf(size), runs: named(size, () => replayOf(2000)) }),
    checking(checkBackup),
  ),
  'OBJ: triangles': model(2000, (size) => ({ 'a.obj': lines(size, triangle) })),
  'OBJ: groups, materials': model(500, (size) => ({
    'a.obj': lines(size, (i) => `mtllib a.mtl\ng g${i}\nusemtl m${i}\n${triangle(i)}`),
    'a.mtl': lines(size, (i) => `newmtl m${i}\nKd 1 0 0\nmap_Kd -s 2 2 ${i}.png`),
  })),
  'OBJ: one library often': model(100, (size) => ({
    'a.obj': lines(size, (i) => `mtllib a.mtl ${i}.mtl\nusemtl m${i}\n${triangle(i)}`),
    'a.mtl': lines(size, (i) => `newmtl m${i}\nKd 1 0 0`),
  })),
  'OBJ: a gear as one face': face((i, count) => [i / count, i % 4 < 2 ? 100 : 95]),
  'OBJ: a spiral face': face((i, count) => {
    const along = Math.min(i, count - 1 - i);
    return [along / 50, 5 + along / 25 + Number(i < count / 2)];
  }),
  'OBJ: a tangled face': face((i) => [(i * i) / 1009, 1 + (i % 7)]),
  'glTF: triangles': gltf(10_000, (_, POSITION) => ({ meshes: [{ primitives: [{ attributes: { POSITION } }] }] })),
  'glTF: shared vertices': gltf(200, (size, POSITION, indices) => ({
    meshes: [{ primitives: times(size, (material) => ({ attributes: { POSITION }, indices, material })) }],
    materials: times(size, () => ({})),
  })),
  'glTF: nodes, one skin': gltf(100, (size, POSITION, indices) => ({
    scenes: [],
    nodes: times(size, () => ({ mesh: 0, skin: 0 })),
    meshes: [{ primitives: [{ attributes: { POSITION }, indices }] }],
    skins: [{ joints: times(size, (i) => i) }],
  })),
};
