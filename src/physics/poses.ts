import type { Columns } from '../ecs/registry';

type Pose = Columns<'position' | 'rotation'>;

/** Copies a pose out of the column-major 4×4 matrix that starts at `heap[at]`. */
// prettier-ignore
export function readPose(heap: Float32Array, at: number, { position, rotation }: Pose, id: number): void {
  position.x[id] = heap[at + 12];
  position.y[id] = heap[at + 13];
  position.z[id] = heap[at + 14];

  const xx = heap[at];
  const yy = heap[at + 5];
  const zz = heap[at + 10];
  // Each is four times a product of two parts of the quaternion.
  const xy = heap[at + 1] + heap[at + 4];
  const xz = heap[at + 2] + heap[at + 8];
  const yz = heap[at + 6] + heap[at + 9];
  const wx = heap[at + 6] - heap[at + 9];
  const wy = heap[at + 8] - heap[at + 2];
  const wz = heap[at + 1] - heap[at + 4];
  // Any row of those products is a multiple of the quaternion; the one with the largest diagonal is the most exact.
  let x, y, z, w;
  if (xx + yy + zz > 0)          { x = wx; y = wy; z = wz; w = 1 + xx + yy + zz; }
  else if (xx >= yy && xx >= zz) { x = 1 + xx - yy - zz; y = xy; z = xz; w = wx; }
  else if (yy >= zz)             { x = xy; y = 1 - xx + yy - zz; z = yz; w = wy; }
  else                           { x = xz; y = yz; z = 1 - xx - yy + zz; w = wz; }
  const size = Math.sqrt(x * x + y * y + z * z + w * w);
  rotation.x[id] = x / size;
  rotation.y[id] = y / size;
  rotation.z[id] = z / size;
  rotation.w[id] = w / size;
}
