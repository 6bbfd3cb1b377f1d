/** Mono, 16 bits. */
export function wav(samples: Float32Array, rate: number): Buffer {
  const file = Buffer.alloc(44 + 2 * samples.length);
  file.write('RIFF....WAVEfmt ', 0);
  file.writeUInt32LE(file.length - 8, 4);
  // The format's size, then PCM in one channel, samples and bytes a second, and two bytes of 16 bits to a sample.
  [16, 0x1_0001, rate, 2 * rate, 0x10_0002].forEach((field, i) => file.writeUInt32LE(field, 16 + 4 * i));
  file.write('data', 36);
  file.writeUInt32LE(2 * samples.length, 40);
  samples.forEach((sample, i) => file.writeInt16LE(Math.round(sample * 32767), 44 + 2 * i));
  return file;
}
