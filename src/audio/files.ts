import { InputError } from '../formats/errors';
import { download } from '../render/download';

/** Files are usually mastered to full scale, and the synthesised sounds peak at about this. */
const LEVEL = 0.5;

/** Fetches and decodes a sound file, or throws an InputError that names it. */
export async function loadSoundFile(context: BaseAudioContext, file: string, gain = 1): Promise<AudioBuffer> {
  const { buffer: bytes } = await download(file);
  const buffer = await context.decodeAudioData(bytes).catch((cause: unknown) => {
    throw new InputError(`${file} is not a sound that this browser can decode.`, { cause });
  });
  for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let i = 0; i < samples.length; i++) samples[i] *= LEVEL * gain;
  }
  return buffer;
}
