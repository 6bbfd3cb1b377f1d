import type { ParsedModel } from '../../src/formats/models/model';
import { finish } from '../../src/math/task';
import { movingPieces, stillPieces } from '../../src/render/imported/pieces';
import { poseAt } from '../../src/render/imported/pose';
import { mergePieces, type MergedPieces } from '../../src/render/imported/vertex-arrays';
import { character, GltfBuilder } from '../support/gltf';
import { modelOf, objBox } from '../support/models';

const read = async (made: GltfBuilder): Promise<ParsedModel> => modelOf({ 'a.glb': await made.glb() });
const close = (values: number[]): unknown[] => values.map((value) => expect.closeTo(value, 4));

/** Where a clip has put the point 1 along the first node's X. */
function tipAt(model: ParsedModel, time: number): number[] {
  const [m] = poseAt(model, { clip: model.clips[0], time }).matrices;
  return [0, 1, 2].map((axis) => m[axis] + m[12 + axis]);
}

test.each<[string, Parameters<GltfBuilder['clip']> extends [string, unknown, ...infer Rest] ? Rest : never, number[]]>([
  ['a line', ['translation', [0, 1, 3], [0, 0, 0, 0, 2, 0, 0, 6, 0]], [1, 3, 0]],
  ['steps', ['translation', [0, 1, 3], [0, 0, 0, 0, 2, 0, 0, 6, 0], 'STEP'], [1, 2, 0]],
  ['the time before its first key', ['scale', [2, 3], [5, 5, 5, 9, 9, 9]], [5, 0, 0]],
  // y = t³ / 2, from 0 to 2 s.
  [
    'a spline',
    ['translation', [0, 2], [...Array(9).fill(0), 0, 6, 0, 0, 4, 0, 0, 0, 0], 'CUBICSPLINE'],
    [1, 1.6875, 0],
  ],
  // A third of a right angle about Z, with the second key on the far side of the sphere.
  ['the shorter arc', ['rotation', [0, 4.5], [0, 0, 0, 1, 0, 0, -Math.SQRT1_2, -Math.SQRT1_2]], [0.86603, 0.5, 0]],
])('a clip follows %s', async (_, channel, tip) => {
  const made = new GltfBuilder();
  made.clip('it', made.node('box', made.box([0, 0, 0], [1, 1, 1])), ...channel);
  expect(tipAt(await read(made), 1.5)).toEqual(close(tip));
});

test('two clips mix, and what one does not move is at rest in it', async () => {
  const made = new GltfBuilder();
  const mesh = made.box([0, 0, 0], [1, 1, 1]);
  const target = made.document.createPrimitiveTarget().setAttribute('POSITION', made.store('VEC3', Array(24).fill(1)));
  mesh.listPrimitives()[0].addTarget(target);
  const node = made.node('box', mesh).setTranslation([4, 0, 0]);
  made.clip('slide', node, 'translation', [0], [8, 0, 0]);
  made.clip('swell', node, 'weights', [0, 1], [0, 1]);
  const model = await read(made);
  const pose = poseAt(model, { clip: model.clips[0], time: 0 }, { clip: model.clips[1], time: 1, share: 0.25 });
  expect([pose.matrices[0][12], pose.weights[0]]).toEqual([7, [0.25]]);
});

/** For each triangle, whether it is wound to face away from a point, and whether its normals do. */
function facings({ arrays: { position, normal }, indices }: MergedPieces, centre: number[]): string[] {
  return Array.from({ length: indices.length / 3 }, (_, triangle) => {
    const at = (values: Float32Array, corner: number) =>
      [...values.slice(indices[triangle * 3 + corner] * 3)].slice(0, 3);
    const [a, b, c] = [0, 1, 2].map((corner) => at(position, corner).map((value, axis) => value - centre[axis]));
    const volume = a.reduce(
      (sum, x, i) => sum + x * (b[(i + 1) % 3] * c[(i + 2) % 3] - b[(i + 2) % 3] * c[(i + 1) % 3]),
      0,
    );
    const outward = at(normal, 0).reduce((sum, x, i) => sum + x * a[i], 0);
    return [volume, outward].map((value) => (value > 0 ? 'out' : 'in')).join();
  });
}

test.each([1, -1])('a one-sided box faces outward at a scale of %d', async (x) => {
  const made = new GltfBuilder();
  const mesh = made.box([-1, -1, -1], [1, 1, 1]);
  mesh.listPrimitives()[0].setMaterial(made.document.createMaterial());
  made.node('box', mesh).setScale([x, 2, 1]);
  const merged = finish(mergePieces(stillPieces(await read(made), [])));
  expect(facings(merged, [0, 0, 0])).toEqual(Array(12).fill('out,out'));
});

test('an OBJ has both sides, the backs first, and its objects can be hidden', async () => {
  const model = await modelOf({ 'a.obj': objBox('near', [0, 0, 0], [2, 2, 2]) + objBox('far', [5, 0, 0], [6, 1, 1]) });
  const merged = finish(mergePieces(stillPieces(model, ['far'])));
  expect(facings(merged, [1, 1, 1])).toEqual([...Array(12).fill('in,in'), ...Array(12).fill('out,out')]);
});

test('a rigid node follows the bone of the joint above it, in the same mesh as the skin', async () => {
  const model = await read(character());
  const { pieces, bones } = movingPieces(model, []);
  const { position, matricesIndices = [] } = finish(mergePieces(pieces)).arrays;
  const heights = new Set<string>();
  for (let vertex = 0; vertex < position.length / 3; vertex++) {
    const { node, inverseBind } = bones[matricesIndices[vertex * 4]];
    heights.add(`${model.nodes[node].name} ${position[vertex * 3 + 1] + inverseBind[13]}`);
  }
  expect([...heights].sort()).toEqual(['hips 0', 'neck 0', 'neck 1']);
});
