import type { Columns } from '../ecs/registry';
import type { QuaternionColumn } from '../ecs/field';

type Pose = Columns<'position' | 'rotation'>;

function store(rotation: QuaternionColumn, id: number, x: number, y: number, z: number, w: number): void {
  const size = Math.sqrt(x * x + y * y + z * z + w * w);
  rotation.x[id] = x / size;
  rotation.y[id] = y / size;
  rotation.z[id] = z / size;
  rotation.w[id] = w / size;
}

/** Copies a pose out of the column-major 4×4 matrix that starts at `heap[at]`. */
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
  if (xx + yy + zz > 0) store(rotation, id, wx, wy, wz, 1 + xx + yy + zz);
  else if (xx >= yy && xx >= zz) store(rotation, id, 1 + xx - yy - zz, xy, xz, wx);
  else if (yy >= zz) store(rotation, id, xy, 1 - xx + yy - zz, yz, wy);
  else store(rotation, id, xz, yz, 1 - xx - yy + zz, wz);
}
