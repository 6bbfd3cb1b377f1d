import type { Accessor, Primitive as GltfPrimitive } from '@gltf-transform/core';
import type { ModelMaterial } from '../material';
import { countOf, type Attribute, type Primitive } from '../nodes';

const [TRIANGLES, STRIP] = [4, 5];
/** The value that stands for 1 in a normalised accessor, by component type. */
const ONES: Partial<Record<number, number>> = { 5120: 127, 5121: 255, 5122: 32767, 5123: 65535 };

/** Gives an accessor's numbers, which must be one of these widths and at least `count` items. */
export type OpenAccessor = (accessor: Accessor, widths: readonly number[], count?: number) => Attribute;

export function attributeOf(accessor: Accessor): Attribute {
  const one = accessor.getNormalized() ? ONES[accessor.getComponentType()] : undefined;
  // Its type names Float16Array, which ES2023 lacks.
  const values = accessor.getArray() as ArrayLike<number> | null;
  return { values: values ?? [], width: accessor.getElementSize(), one };
}

/** Points and lines have none. */
export function triangleCount(primitive: GltfPrimitive): number {
  const [mode, positions] = [primitive.getMode(), primitive.getAttribute('POSITION')];
  if (!positions || mode < TRIANGLES) return 0;
  const corners = (primitive.getIndices() ?? positions).getCount();
  return mode === TRIANGLES ? Math.floor(corners / 3) : Math.max(0, corners - 2);
}

/** Three vertex numbers for each triangle of a list, a strip or a fan. Without `indices`, vertices come in order. */
function triangleIndices(mode: number, triangles: number, indices?: ArrayLike<number>): Uint32Array {
  const list = new Uint32Array(triangles * 3);
  for (let at = 0; at < list.length; at++) {
    const [triangle, corner] = [Math.floor(at / 3), at % 3];
    let place = at;
    if (mode === STRIP) place = triangle + (triangle % 2 === 0 ? corner : 2 - corner);
    else if (mode !== TRIANGLES) place = corner === 0 ? 0 : triangle + corner;
    list[at] = indices ? indices[place] : place;
  }
  return list;
}

/** Undefined for one with no triangles. */
export function primitiveOf(
  primitive: GltfPrimitive,
  material: ModelMaterial | undefined,
  open: OpenAccessor,
): Primitive | undefined {
  const [points, indices, triangles] = [
    primitive.getAttribute('POSITION'),
    primitive.getIndices(),
    triangleCount(primitive),
  ];
  if (!points || triangles === 0) return undefined;
  const positions = open(points, [3]);
  const read = (
    from: Pick<GltfPrimitive, 'getAttribute'>,
    name: string,
    ...widths: number[]
  ): Attribute | undefined => {
    const accessor = from.getAttribute(name);
    return accessor ? open(accessor, widths, countOf(positions)) : undefined;
  };
  return {
    material,
    indices: triangleIndices(primitive.getMode(), triangles, indices ? open(indices, [1]).values : undefined),
    positions,
    normals: read(primitive, 'NORMAL', 3, 4),
    // Some exporters leave out the handedness, and such tangents are of no use.
    tangents: primitive.getAttribute('TANGENT')?.getType() === 'VEC4' ? read(primitive, 'TANGENT', 4) : undefined,
    uvs: [0, 1].map((set) => read(primitive, `TEXCOORD_${set}`, 2, 3, 4)),
    colors: read(primitive, 'COLOR_0', 3, 4),
    influences: [0, 1].flatMap((set) => {
      const [joints, weights] = [read(primitive, `JOINTS_${set}`, 4), read(primitive, `WEIGHTS_${set}`, 4)];
      return joints && weights ? { joints, weights } : [];
    }),
    targets: primitive
      .listTargets()
      .map((target) => ({ positions: read(target, 'POSITION', 3), normals: read(target, 'NORMAL', 3) })),
  };
}
