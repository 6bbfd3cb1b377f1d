export const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
/** A digit from this one up says that more of the number follows, as in a source map. */
const MORE = 32;
/** Beyond this a number would lose bits on the way. */
const LARGEST_IN_SERIES = 2e14;

function digitsOf(count: number): string {
  return count < MORE ? DIGITS[count] : DIGITS[MORE + (count % MORE)] + digitsOf(Math.floor(count / MORE));
}

/** Whole numbers as text: each is its difference from the one before, and a difference that repeats is counted. */
export function packSeries(values: readonly number[]): string {
  const parts: string[] = [];
  for (let i = 0, run; i < values.length; i += run) {
    const step = values[i] - (i > 0 ? values[i - 1] : 0);
    for (run = 1; i + run < values.length && values[i + run] - values[i + run - 1] === step;) run++;
    const head = 4 * Math.abs(step) + (step < 0 ? 2 : 0);
    parts.push(run > 1 ? digitsOf(head + 1) + digitsOf(run - 2) : digitsOf(head));
  }
  return parts.join('');
}

/** Undefined unless the text holds exactly `length` numbers. */
export function unpackSeries(text: string, length: number): Float64Array | undefined {
  let at = 0;
  const read = (): number => {
    for (let count = 0, weight = 1; at < text.length; weight *= MORE) {
      const digit = DIGITS.indexOf(text[at++]);
      if (digit < 0) break;
      count += (digit % MORE) * weight;
      if (digit < MORE) return count;
    }
    return NaN;
  };
  const values = new Float64Array(length);
  let filled = 0;
  for (let value = 0; at < text.length;) {
    const head = read();
    const step = Math.floor(head / 4) * (head % 4 >= 2 ? -1 : 1);
    const run = head % 2 === 1 ? read() + 2 : 1;
    if (!(filled + run <= length && Math.abs(value + step * run) <= LARGEST_IN_SERIES)) return undefined;
    for (let i = 0; i < run; i++) values[filled++] = value += step;
  }
  return filled === length ? values : undefined;
}

export function packAll<Name extends string>(
  names: readonly Name[],
  valuesOf: (name: Name) => readonly number[],
): Record<Name, string> {
  return Object.fromEntries(names.map((name) => [name, packSeries(valuesOf(name))])) as Record<Name, string>;
}

/** For series that have been checked. */
export function unpackAll<Name extends string>(
  names: readonly Name[],
  texts: Readonly<Record<Name, string>>,
  length: number,
): Record<Name, Float64Array> {
  const entries = names.map((name) => [name, unpackSeries(texts[name], length) ?? new Float64Array(length)]);
  return Object.fromEntries(entries) as Record<Name, Float64Array>;
}
