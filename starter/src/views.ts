import { Clip, CYLINDER, defineView, fromAngles, note, part, readout, type Synthesis } from 'offcut/views';

function chime(): Synthesis {
  const clip = new Clip(0.6, 1);
  clip.ring(0, 0.3, note(23), 1);
  clip.ring(0.07, 0.5, note(28), 1);
  return clip.finish(0.4);
}

/** How the game looks and sounds. Only the page uses this, and it never changes the world. */
export default defineView({
  shapes: { coin: (paint) => [part(CYLINDER, [0, 0, 0], [0.6, 0.1, 0.6], paint, fromAngles(0, 90))] },
  sounds: { chime },
  cues: { pocketed: 'chime' },
  particles: { pocketed: { color: '#ffc53d', glow: true } },
  hud: [readout({ label: 'Coins to find', read: ({ world }) => world.having('coin').length || undefined })],
});
