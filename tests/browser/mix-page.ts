// Runs in the page: the game's own players and mixer, into the browser's own limiter and reverb.
import { SoundBank } from '../../src/audio/bank';
import { CuePlayer } from '../../src/audio/cue-player';
import { Listener } from '../../src/audio/listener';
import { LoopPlayer } from '../../src/audio/loop-player';
import { Mixer } from '../../src/audio/mixer';
import { MusicPlayer } from '../../src/audio/music-player';
import { CATALOG } from '../../tools/sound/stock';

const [RATE, SECONDS, FRAME] = [48_000, 5, 0.25];

/** The peak, at full volume, of music, these loops, and these sounds four times a second from close by on one side. */
async function peakOfMix(loops: string[], sounds: string[]): Promise<number> {
  const context = new OfflineAudioContext(2, SECONDS * RATE, RATE);
  const [mixer, bank, listener] = [new Mixer(context, 1), new SoundBank(context, CATALOG.sounds), new Listener()];
  for (const sound of CATALOG.sounds.keys()) bank.get(sound);
  const [cues, music] = [
    new CuePlayer(mixer, bank, listener),
    new MusicPlayer(mixer.input('music'), bank, CATALOG.music),
  ];
  new LoopPlayer(mixer, bank, listener).set(loops.map((sound, key) => ({ key, sound, gain: 1, pitch: 1 })));
  for (let at = FRAME; at < SECONDS; at += FRAME) {
    void context.suspend(at).then(() => {
      music.play('dawn');
      cues.play(sounds.map((sound) => ({ sound, gain: 1, pitch: 1, point: [3, 0, 0], variation: 0.05 })));
      return context.resume();
    });
  }
  const mix = await context.startRendering();
  return Math.max(...[0, 1].map((ear) => mix.getChannelData(ear).reduce((most, x) => Math.max(most, Math.abs(x)), 0)));
}

declare global {
  interface Window {
    peakOfMix: typeof peakOfMix;
  }
}
window.peakOfMix = peakOfMix;
