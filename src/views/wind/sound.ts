import { loudest } from '../../audio/loop-player';
import type { Synthesis } from '../../audio/synth/clip';
import { constant, modulate } from '../../audio/synth/curves';
import { LoopClip } from '../../audio/synth/loop-clip';
import type { SoundView } from '../../audio/view';
import { boxOf } from '../../components/core/solid';
import { getVector } from '../../ecs/field';
import { closestPoint } from '../../math/solid';
import { length, toTriple } from '../../math/vector';

/** In newtons. */
const LOUDEST_FORCE = 400;
const MOST_HEARD = 2;

/** A rush of air that gusts, with a faint whistle. */
function gust(): Synthesis {
  const clip = new LoopClip(4, 160);
  clip.steadyNoise(240, modulate(constant(0.7), 0.2, 3), 0.9);
  clip.steadyNoise(640, modulate(modulate(constant(0.45), 0.3, 2), 0.15, 13), 1.5);
  clip.steadyNoise(1050, modulate(constant(0.12), 0.7, 1), 14);
  return clip.finish(0.3);
}

export const sound: SoundView = {
  sounds: { gust },
  loops(world, listener) {
    const { wind } = world.columns;
    const loops = world
      .having('wind')
      .filter((id) => wind.running[id])
      .map((id) => {
        const share = Math.min(1, length(getVector(wind.force, id)) / LOUDEST_FORCE) ** 0.3;
        const point = toTriple(closestPoint(boxOf(world.columns, id), listener));
        return { key: `wind ${world.serialOf(id)}`, sound: 'gust', point, gain: share, pitch: 0.75 + 0.4 * share };
      });
    return loudest(loops, listener, MOST_HEARD);
  },
  captions: { gust: { text: 'Wind blows', range: 8 } },
};
