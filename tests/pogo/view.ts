import { gauge } from '../../src/app/hud/items';
import { defineView } from '../../src/app/view';
import { Clip, type Synthesis } from '../../src/audio/synth/clip';
import { glide, swell } from '../../src/audio/synth/curves';
import { add, vector } from '../../src/math/vector';
import { part } from '../../src/render/geometry/part';
import { BALL, CYLINDER } from '../../src/render/models/forms';

function boing(): Synthesis {
  const clip = new Clip(0.3, 1);
  clip.tone(0, 0.25, glide(200, 500), swell(1, 0.1));
  return clip.finish(0.4);
}

export const pogoView = defineView({
  shapes: {
    pogo: (paint) => [
      part(CYLINDER, [0, 0, 0], [0.1, paint.size.y, 0.1], paint),
      part(BALL, [0, paint.size.y / 2 - 0.25, 0], [0.5, 0.5, 0.5], paint),
    ],
  },
  sounds: { boing },
  cues: { sprung: 'boing' },
  // The rest are for a machine, by its name.
  cameras: {
    pogo: ({ poses }) => ({
      shoot: (id, { lens }) => ({
        viewpoint: { position: add(poses.position(id), vector(0, 3, -7)), yaw: 0, pitch: -20 },
        lens,
      }),
    }),
  },
  controls: { pogo: { actions: { spring: 'Spring' }, touch: [{ action: 'spring', label: 'Spring', icon: 'rise' }] } },
  hud: [
    gauge({
      machine: 'pogo',
      label: 'Spring',
      icon: 'rise',
      control: 'spring',
      read: ({ world, player }) => world.columns.pogo.charge[player],
    }),
  ],
});
