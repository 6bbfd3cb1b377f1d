import { BufferAttribute, BufferGeometry, DoubleSide, Ray as ThreeRay, Vector3 } from 'three';
import { MeshBVH, SAH } from 'three-mesh-bvh';
import { TriangleMesh } from '../../src/math/triangle-mesh';
import type { Havok } from '../../src/physics/havok';
import { cityMesh, raysIn } from './city';
import { MANY } from './field';
import { HavokRays } from './havok-rays';
import { check, timeInterleaved, time, type Findings } from './measure';

/** Metres: past the far corner of the city. */
const FAR = 2000;
/** Metres. Havok works in 32 bits. */
const SAME = 1e-6;
const SAME_FOR_HAVOK = 0.01;

function agreeing(ours: Float64Array, theirs: Float64Array, within: number): number {
  return ours.filter((distance, i) => Math.abs(distance - theirs[i]) <= within).length;
}

/** The most milliseconds that a build keeps a page from drawing. */
function longestStep(corners: Float32Array): number {
  const task = TriangleMesh.building(corners);
  let longest = 0;
  for (let done = false; !done;)
    longest = Math.max(
      longest,
      time(() => (done = task.next().done ?? false)),
    );
  return longest;
}

export function rays(havok: Havok): Findings {
  let mesh = cityMesh();
  const { corners } = mesh;
  // Before the peers fill the heap, as collecting their garbage would be timed too.
  const step = longestStep(corners);
  const peerOf = (): MeshBVH =>
    new MeshBVH(new BufferGeometry().setAttribute('position', new BufferAttribute(corners, 3)), { strategy: SAH });
  let peer = peerOf();
  // Each has already been built once, which is enough warm-up for work this long.
  const builders = [{ run: () => (mesh = TriangleMesh.of(corners)) }, { run: () => (peer = peerOf()) }];
  const [built, peerBuilt] = timeInterleaved(3, builders, undefined, 0);

  // Each gets the rays in its own format, made outside the timing, and writes down distances: -1 for a miss.
  const all = raysIn(mesh, MANY);
  const peerRays = all.map((ray) => new ThreeRay(new Vector3().copy(ray.origin), new Vector3().copy(ray.direction)));
  const engine = new HavokRays(havok, mesh, all, FAR);
  const [found, peerFound] = [new Float64Array(MANY), new Float64Array(MANY)];
  const cast = (): void => {
    for (let i = 0; i < MANY; i++) found[i] = mesh.raycast(all[i].origin, all[i].direction, FAR)?.distance ?? -1;
  };
  const peerCast = (): void => {
    for (let i = 0; i < MANY; i++) peerFound[i] = peer.raycastFirst(peerRays[i], DoubleSide, 0, FAR)?.distance ?? -1;
  };
  const [ours, theirs, havoks] = timeInterleaved(
    7,
    [{ run: cast }, { run: peerCast }, { run: () => engine.cast() }],
    undefined,
    1,
  );
  engine.release();
  const differing = MANY - agreeing(found, peerFound, SAME);
  check(differing === 0, `three-mesh-bvh ended ${differing} rays elsewhere`);

  const hits = found.filter((distance) => distance >= 0).length;
  const havokAgreed = agreeing(found, engine.found, SAME_FOR_HAVOK);
  const against = 'three-mesh-bvh';
  return {
    results: [
      { work: '100,000 nearest-hit rays', against, ours, theirs, target: { faster: 5 } },
      { work: 'Building the hierarchy', against, ours: built, theirs: peerBuilt, target: { within: 0.5 } },
    ],
    notes: [
      `${hits} rays hit one of ${mesh.count} triangles. three-mesh-bvh agreed on every ray, to a micrometre.`,
      `Havok's own cast took ${havoks.toFixed(2)} ms, ${(havoks / ours).toFixed(2)}× our time.`,
      `It agreed on ${havokAgreed} rays, to a centimetre.`,
      `The longest step of a build took ${step.toFixed(1)} ms.`,
    ],
  };
}
