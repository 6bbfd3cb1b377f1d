/** A 32-bit digest of the exact bits of whatever it is fed, in order. */
export class Hasher {
  private state = 0x811c9dc5;
  private readonly bytes = new DataView(new ArrayBuffer(8));

  add(value: unknown): void {
    if (typeof value === 'number') {
      // Adding 0 turns -0 into 0, which JSON would do to a saved value anyway.
      this.bytes.setFloat64(0, value + 0);
      this.word(this.bytes.getUint32(0));
      this.word(this.bytes.getUint32(4));
    } else if (typeof value === 'string') {
      this.word(value.length);
      for (let i = 0; i < value.length; i++) this.word(value.charCodeAt(i));
    } else if (typeof value === 'object' && value !== null) {
      const parts = Object.values(value);
      this.word(parts.length);
      for (const part of parts) this.add(part);
    } else {
      this.word(value ? 1 : 0);
    }
  }

  /** Eight hexadecimal digits. */
  digest(): string {
    return (this.state >>> 0).toString(16).padStart(8, '0');
  }

  private word(bits: number): void {
    const mixed = Math.imul(this.state ^ bits, 0x9e3779b1);
    this.state = mixed ^ (mixed >>> 15);
  }
}
