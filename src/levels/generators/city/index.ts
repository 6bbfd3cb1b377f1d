import type { ComponentValues } from '../../../components';
import type { Task } from '../../../math/task';
import type { Generated } from '../generator';

export function* buildCity({ size }: ComponentValues): Task<Generated> {
  const [x, , z] = (size ?? [1, 1, 1]).map((side) => side / 2);
  yield 1;
  return { corners: Float32Array.of(-x, 0, z, x, 0, z, x, 0, -z, -x, 0, z, x, 0, -z, -x, 0, -z) };
}
