import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RATE } from '../../src/audio/synth/clip';
import { isLoop, levelsOf, renderScore, seamOf } from './measure';
import { CATALOG, samplesOf } from './stock';
import { wav } from './wav';

type Row = Record<string, number>;

/** Gives a row of figures for each file. */
export function writeSounds(folder: string): Record<string, Row> {
  mkdirSync(folder, { recursive: true });
  const rows: Record<string, Row> = {};
  const write = (name: string, samples: Float32Array): void => {
    writeFileSync(join(folder, `${name}.wav`), wav(samples, RATE));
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
