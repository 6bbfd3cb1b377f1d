import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cross, dot, subtract, vector, type Vector } from '../../src/math/vector';

const ROOT = join(__dirname, '..', '..');
const MODELS = join(ROOT, 'assets', 'models');

interface Face {
  object: string;
  material: string;
  corners: Vector[];
  normal: Vector;
}

function readFaces(): Face[] {
  const [points, normals, faces]: [Vector[], Vector[], Face[]] = [[], [], []];
  let [object, material] = ['', ''];
  for (const line of readFileSync(join(MODELS, 'stray.obj'), 'utf8').split('\n')) {
    const [word, ...rest] = line.split(' ');
    const numbers = rest.map(parseFloat);
    if (word === 'o') object = rest[0];
    if (word === 'usemtl') material = rest[0];
    if (word === 'v' || word === 'vn')
      (word === 'v' ? points : normals).push(vector(numbers[0], numbers[1], numbers[2]));
    if (word === 'f')
      faces.push({ object, material, corners: numbers.map((n) => points[n - 1]), normal: normals[numbers[0] - 1] });
  }
  return faces;
}

const FACES = readFaces();
const facesOf = (name: string): Face[] => FACES.filter(({ object }) => object === name);
const along = (faces: Face[], axis: keyof Vector): number[] =>
  faces.flatMap(({ corners }) => corners.map((corner) => corner[axis]));

test('the script writes the very files that are committed', () => {
  const folder = mkdtempSync(join(tmpdir(), 'offcut-assets-'));
  try {
    execFileSync(process.execPath, [join(ROOT, 'tools', 'assets.js'), folder]);
    const contents = (models: string): string[][] =>
      readdirSync(models).map((name) => [name, readFileSync(join(models, name), 'latin1')]);
    expect(contents(join(folder, 'models'))).toEqual(contents(MODELS));
    const marbleRun = join('marble-run', 'src');
    for (const [name, bytes] of contents(join(folder, marbleRun)))
      expect(bytes).toBe(readFileSync(join(ROOT, 'examples', marbleRun, name), 'latin1'));
    const arena = join('arena', 'src', 'models');
    expect(contents(join(folder, arena))).toEqual(contents(join(ROOT, 'examples', arena)));
    expect(readdirSync(join(folder, 'icons'))).toEqual(readdirSync(join(ROOT, 'assets', 'icons')));
  } finally {
    rmSync(folder, { recursive: true });
  }
});

describe.each(['loose', 'loose-simple', 'caught', 'caught-simple'])('the %s stray', (name) => {
  const faces = facesOf(name);

  test('fills its box, and only a flag stands out of it', () => {
    for (const axis of ['x', 'z'] as const) {
      expect(Math.max(...along(faces, axis).map(Math.abs))).toBeLessThanOrEqual(0.5);
      expect(Math.max(...along(faces, axis)) - Math.min(...along(faces, axis))).toBeGreaterThan(0.9);
    }
    expect(Math.min(...along(faces, 'y'))).toBeGreaterThanOrEqual(-0.25);
    expect(Math.max(...along(faces, 'y'))).toBeLessThanOrEqual(name.startsWith('caught') ? 0.6 : 0.25);
  });

  test('is wound anticlockwise, within its budget of triangles', () => {
    const volumes = faces.map(({ corners: [a, b, c] }) => dot(a, cross(b, c)) / 6);
    expect(volumes.reduce((sum, volume) => sum + volume)).toBeGreaterThan(0.05);
    for (const {
      corners: [a, b, c],
      normal,
    } of faces)
      expect(dot(normal, cross(subtract(b, a), subtract(c, a)))).toBeGreaterThan(0);
    expect(faces.length).toBeLessThan(name.endsWith('simple') ? 30 : 600);
  });
});

test.each(['loose', 'loose-simple'])('the %s stray has its eyes on +Z', (name) => {
  const eyes = facesOf(name).filter(({ material }) => material === 'eye');
  expect(eyes.length).toBeGreaterThan(0);
  expect(Math.min(...along(eyes, 'z'))).toBeGreaterThan(0.15);
});
