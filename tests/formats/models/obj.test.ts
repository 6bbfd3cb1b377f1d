import { InputError } from '../../../src/formats/errors';
import { measure } from '../../../src/formats/models/measure';
import { MOST_CORNERS } from '../../../src/formats/models/obj';
import { triangulate } from '../../../src/formats/models/polygon';
import { inMemory, modelOf, objBox, png, type Files } from '../../support/models';

const POINTS = 'v 0 0 0\nv 2 0 0\nv 2 3 0\nv 0 3 0\n';
const PANEL = `${POINTS}f 1 2 3 4\n`;

describe('a panel reads the same', () => {
  test.each<[string, string | Uint8Array]>([
    ['with negative indices', `v 9 9 9\n${POINTS}f -4 -3 -2 -1\nv 8 8 8\n`],
    ['with tabs', PANEL.replaceAll(' ', '\t')],
    ['with continued lines', `${POINTS}f 1 2 \\\r\n 3\\\n4\n`],
    ['with CR endings', PANEL.replaceAll('\n', '\r')],
    ['with a byte-order mark', `\ufeff${PANEL}`],
    ['in UTF-16LE', Buffer.from(`\ufeff${PANEL}`, 'utf16le')],
    ['in UTF-16BE', Buffer.from(`\ufeff${PANEL}`, 'utf16le').swap16()],
    ['with long runs of spaces', PANEL.replaceAll(' ', ' '.repeat(100_000))],
    ['with exponents', 'v 0 0 -0\nv .2e+001 0 0\nv +2. 30E-1 0\nv 0 3 0 1\nf 1 2 3 4\n'],
    ['with vertex colours', `${POINTS.replaceAll('\n', ' 1 0.5 0\n')}f 1 2 3 4\n`],
    ['with no final newline', PANEL.trim()],
    ['with comments', `# C:\\models\\\n${POINTS}f 1 2 3 4 # 5\\\n#f 1 2 3\n`],
    ['with lines and points', `${POINTS}v 50 50 50\nl 1 5\np 5\nf 1 2 3 4\n`],
    ['with mixed faces', `${POINTS}vt 0 0\nvn 0 0 1\nf 1/1 2/1 3/1\nf 1//1 3/1/1 4\n`],
    ['with UVs that are not there', `${POINTS}f 1/7/7 2/7/7 3/0 4/\n`],
    ['with a face before its vertices', `f 1 2 3 4\n${POINTS}`],
  ])('%s', async (_, text) => {
    expect(measure(await modelOf({ 'a.obj': text }))).toEqual({ triangles: 2, size: [2, 3, 0], area: 6 });
  });
});

test.each([0, 1, 2])(
  'fills a concave face that looks along axis %d, from any corner and either way round',
  async (axis) => {
    // A U, 3 by 3 less a notch of 1 by 2, with a needless corner on its base.
    const outline = ['0 0', '1 0', '3 0', '3 3', '2 3', '2 1', '1 1', '1 3', '0 3'];
    const points = outline.map((point) => `v ${point.split(' ').toSpliced(axis, 0, '5').join(' ')}\n`).join('');
    for (const start of outline.keys()) {
      const order = outline.map((_, i) => ((start + i) % outline.length) + 1);
      for (const face of [order, order.toReversed()])
        expect(measure(await modelOf({ 'u.obj': `${points}f ${face.join(' ')}` }))).toMatchObject({
          triangles: 7,
          area: 7,
        });
    }
  },
);

test('cuts a dart along its inside diagonal, and keeps its winding', () => {
  const dart = [0, 0, 0, 2, 1, 0, 4, 0, 0, 2, 4, 0];
  const turns = (points: number[]): number[] =>
    [0, 3].map((at) => {
      const [a, b, c] = triangulate(points)
        .slice(at, at + 3)
        .map((corner) => points.slice(corner * 3));
      return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
    });
  expect(turns(dart)).toEqual([6, 6]);
  expect(turns(dart.map((value, i) => (i % 3 === 0 ? -value : value)))).toEqual([-6, -6]);
});

test('objects are those of `o`, or of `g` in a file with none', async () => {
  const [a, b] = [objBox('a', [0, 0, 0], [1, 1, 1]), objBox('b', [2, 0, 0], [3, 1, 1])];
  const count = async (text: string): Promise<number> => (await modelOf({ 'a.obj': text })).objects.length;
  expect(await count(a + b)).toBe(2);
  expect(await count((a + b).replaceAll('o ', 'g '))).toBe(2);
  expect(await count(a + b.replace('o ', 'g '))).toBe(1);
});

test.each<[Files, RegExp]>([
  [{ 'a.obj': '' }, /^a\.obj: the file is empty/],
  [{ 'a.obj': POINTS }, /empty: it has no faces/],
  [{ 'a.obj': `${POINTS}f 1 1 2\n` }, /none of its faces has any area/],
  [{ 'a.obj': 'Dear reader,\nthis is no model.' }, /not an OBJ model/],
  [{ 'a.obj': `v 0 nan 0\n${PANEL}` }, /line 1: the coordinate "nan" is not a finite number/],
  [{ 'a.obj': `\nv 0 0 -1.#IND00\n${PANEL}` }, /line 2: .* not a finite number/],
  [{ 'a.obj': `v 1e999 0 0\n${PANEL}` }, /not a finite number/],
  [{ 'a.obj': `v 6e5 0 0\n${PANEL}` }, /beyond the limit of ±500000/],
  [{ 'a.obj': `${PANEL}v 1 2` }, /line 6: a vertex needs three numbers/],
  [{ 'a.obj': `${PANEL}f 1 2` }, /line 6: the file is cut short/],
  [{ 'a.obj': `${POINTS}f 1 2 5` }, /line 5: a face uses vertex 5, but there are only 4/],
  [{ 'a.obj': `${POINTS}f 1 2 -5` }, /corner "-5", which names no vertex/],
  [{ 'a.obj': `${POINTS}f 0 1 2` }, /corner "0"/],
  [{ 'a.obj': `${POINTS}f${' 1'.repeat(MOST_CORNERS + 1)}` }, /limit of 20000 corners/],
  [{ 'a.fbx': 'Kaydara' }, /not supported as a model/],
])('refuses bad file %#', async (files, message) => {
  const error = await modelOf(files).catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect((error as Error).message).toMatch(message);
});

describe('materials', () => {
  const picture = png([[255, 0, 0, 255]]);

  test('are found by names with spaces and accents, and textures beside their library', async () => {
    const files = {
      'kit/a.obj': `mtllib ..\\my paints\\été.mtl\nusemtl Material #25\n${PANEL}`,
      'my paints/été.mtl':
        'newmtl Material #25\r\nKd 1 0 0\r\nd 0.5\r\nmap_Kd -s 2 3 1 -clamp on maps/2 old boards.png',
      'my paints/maps/2 old boards.png': picture,
    };
    const reading = inMemory(files);
    const [material] = (await modelOf(files, reading)).materials;
    expect(material).toMatchObject({ opacity: 0.5, colorTexture: { image: { bytes: picture }, scale: [2, 3] } });
    expect(material?.color.map(Math.round)).toEqual([1, 0, 0]);
    expect(reading.warnings).toEqual([]);
  });

  test('an absolute path or an address stands only for a file of that name beside the model', async () => {
    const mtl = ['C:\\art\\a.png', '/art/b.png', 'https://example.invalid/c.png'].map(
      (name, i) => `newmtl ${i}\nmap_Kd ${name}\n`,
    );
    const files = {
      'a.obj': `mtllib x.mtl y.mtl\nusemtl 0\nusemtl 1\nusemtl 2\n${PANEL}`,
      'y.mtl': mtl.join(''),
      'a.png': picture,
    };
    const reading = inMemory(files);
    expect((await modelOf(files, reading)).materials.map((each) => each?.colorTexture !== undefined)).toEqual([
      true,
      false,
      false,
    ]);
    expect(reading.asked.filter((path) => path.endsWith('.png'))).toEqual(['a.png', 'b.png', 'c.png']);
  });

  test.each<[Files, RegExp]>([
    [{}, /material file "a.mtl" is missing/],
    [{ 'a.mtl': 'newmtl other' }, /material "red" is missing/],
    [{ 'a.mtl': 'newmtl red\nmap_Kd a.png' }, /texture "a.png" is missing/],
    [{ 'a.mtl': 'newmtl red\nmap_Kd a.png', 'a.png': 'text' }, /"a.png" is not a PNG/],
  ])('what is missing is one warning, case %#', async (others, warning) => {
    const files = { 'a.obj': `mtllib a.mtl\nusemtl red\n${PANEL}`, ...others };
    const reading = inMemory(files);
    expect(measure(await modelOf(files, reading)).area).toBe(6);
    expect(reading.warnings).toEqual([expect.stringMatching(warning)]);
  });
});
