import type { Task } from './task';

const CHARACTERS_A_STEP = 500_000;

/** A 32-bit hash of the exact bits of the values added, in order. */
export class Hasher {
  /** Setting it back undoes what was added since. */
  state = 0x811c9dc5;
  private readonly bytes = new DataView(new ArrayBuffer(8));

  add(value: unknown): void {
    if (typeof value === 'number') {
      this.number(value);
    } else if (typeof value === 'string') {
      this.word(value.length);
      this.addCharacters(value, 0, value.length);
    } else if (Array.isArray(value)) {
      // An indexed loop allocates nothing, which matters because recording a replay hashes entities on every tick.
      this.open(value.length);
      for (let i = 0; i < value.length; i++) this.add(value[i]);
    } else if (typeof value === 'object' && value !== null) {
      this.record(value as Record<string, unknown>);
    } else {
      this.word(value ? 1 : 0);
    }
  }

  /** Like `add`, in steps. */
  *addingText(text: string): Task<void> {
    this.word(text.length);
    for (let at = 0; at < text.length; at += CHARACTERS_A_STEP) {
      this.addCharacters(text, at, Math.min(text.length, at + CHARACTERS_A_STEP));
      yield at / text.length;
    }
  }

  /** Starts a list or a record of this many values, which are then added one by one. */
  open(count: number): void {
    this.word(count);
  }

  /** Adds `numbers[at]`. Passing that to `add` would allocate a heap number. */
  addAt(numbers: Readonly<Record<number, number>>, at: number): void {
    this.number(numbers[at]);
  }

  addFrom({ x, y, z }: Record<'x' | 'y' | 'z', Readonly<Record<number, number>>>, at: number): void {
    this.addAt(x, at);
    this.addAt(y, at);
    this.addAt(z, at);
  }

  /** Eight hexadecimal digits. */
  digest(): string {
    return (this.state >>> 0).toString(16).padStart(8, '0');
  }

  private addCharacters(text: string, from: number, to: number): void {
    for (let i = from; i < to; i++) this.word(text.charCodeAt(i));
  }

  private record(value: Record<string, unknown>): void {
    let count = 0;
    for (const key in value) if (Object.hasOwn(value, key)) count++;
    this.open(count);
    for (const key in value) if (Object.hasOwn(value, key)) this.add(value[key]);
  }

  private number(value: number): void {
    // Adding 0 turns -0 into 0, which JSON would do to a saved value anyway.
    this.bytes.setFloat64(0, value + 0);
    this.word(this.bytes.getInt32(0));
    this.word(this.bytes.getInt32(4));
  }

  private word(bits: number): void {
    const mixed = Math.imul(this.state ^ bits, 0x9e3779b1);
    this.state = mixed ^ (mixed >>> 15);
  }
}
