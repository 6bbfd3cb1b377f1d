import type { Havok } from '../../src/physics/havok';
import { MANY, sideFor, swarmOf } from './field';
import { check, timeInterleaved, type Findings } from './measure';
import { RenderedGame } from './rendered-game';
import { StrayPeer } from './stray-peer';

const COUNT = MANY / 10;
/** Warm-up frames. Offcut's code mostly runs once a frame, so it needs many; the peer's runs 10,000 times in each. */
const SETTLING_FRAMES = 600;

export async function frame(havok: Havok): Promise<Findings> {
  const rendered = await RenderedGame.of(swarmOf(havok, COUNT), sideFor(COUNT));
  const peer = new StrayPeer(rendered.frame);
  await peer.scene.whenReadyAsync();
  const whole = (): void => {
    rendered.tick();
    rendered.draw();
  };
  // Both use Babylon's code, which V8 optimises again once it sees the peer's objects.
  timeInterleaved(0, [{ run: () => peer.draw() }]);
  timeInterleaved(0, [{ run: whole }], undefined, SETTLING_FRAMES);

  const [ours, theirs] = timeInterleaved(21, [
    { run: whole, repeats: 5 },
    { run: () => peer.draw(), repeats: 5 },
  ]);
  const { meshes, dots } = rendered.drawn;
  check(meshes + dots === COUNT && peer.drawn === COUNT, `${meshes + dots} and ${peer.drawn} strays were drawn`);
  check(peer.engine.drawCalls === 1, `the plain scene took ${peer.engine.drawCalls} draw calls`);
  const [ticking, drawing] = timeInterleaved(105, [{ run: () => rendered.tick() }, { run: () => rendered.draw() }]);
  const notes = [
    `Ours is a tick of ${ticking.toFixed(2)} ms, and ${drawing.toFixed(2)} ms for ${rendered.engine.drawCalls} draw calls.`,
    `Both drew every stray: ours ${meshes} as meshes and ${dots} as points.`,
  ];
  rendered.dispose();
  peer.engine.dispose();
  return {
    results: [{ work: 'Frame of 10,000 strays', against: 'instanced meshes', ours, theirs, target: { faster: 20 } }],
    notes,
  };
}
