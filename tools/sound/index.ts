import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RATE } from '../../src/audio/synth/clip';
import { isLoop, levelsOf, renderScore, seamOf } from './measure';
import { CATALOG, samplesOf } from './stock';

type Row = Record<string, number>;

/** Mono, 16 bits. */
function wav(samples: Float32Array): Buffer {
  const file = Buffer.alloc(44 + 2 * samples.length);
  file.write('RIFF....WAVEfmt ', 0);
  file.writeUInt32LE(file.length - 8, 4);
  // The format's size, then PCM in one channel, samples and bytes a second, and two bytes of 16 bits to a sample.
  [16, 0x1_0001, RATE, 2 * RATE, 0x10_0002].forEach((field, i) => file.writeUInt32LE(field, 16 + 4 * i));
  file.write('data', 36);
  file.writeUInt32LE(2 * samples.length, 40);
  samples.forEach((sample, i) => file.writeInt16LE(Math.round(sample * 32767), 44 + 2 * i));
  return file;
}

/** Gives a row of figures for each file. */
export function writeSounds(folder: string): Record<string, Row> {
  mkdirSync(folder, { recursive: true });
  const rows: Record<string, Row> = {};
  const write = (name: string, samples: Float32Array): void => {
    writeFileSync(join(folder, `${name}.wav`), wav(samples));
    const { peak, loudness, dc } = levelsOf(samples);
    rows[name] = {
      seconds: Number((samples.length / RATE).toFixed(2)),
      'peak dB': Number(peak.toFixed(1)),
      'loudness dB': Number(loudness.toFixed(1)),
      dc: Number(Math.abs(dc).toFixed(5)),
      ...(isLoop(samples) && { seam: Number(seamOf(samples).toFixed(1)) }),
    };
  };
  for (const name of CATALOG.sounds.keys()) write(name, samplesOf(name));
  for (const [name, score] of CATALOG.music) write(`music-${name}`, renderScore(score()));
  return rows;
}
