interface Range {
  low: number;
  high: number;
}

const ANY: Range = { low: -Infinity, high: Infinity };

/** The arguments of the call whose bracket opens at `open`, and the index after it closes. */
function argumentsAt(glsl: string, open: number): { args: string[]; end: number } {
  const args = [''];
  let [at, depth] = [open + 1, 0];
  for (; at < glsl.length; at++) {
    depth += Number(glsl[at] === '(') - Number(glsl[at] === ')');
    if (depth < 0) break;
    if (depth === 0 && glsl[at] === ',') args.push('');
    else args[args.length - 1] += glsl[at];
  }
  return { args: args.map((each) => each.trim()), end: at + 1 };
}

/** What an expression's own text proves of its value. Variables and arithmetic prove nothing. */
function rangeOf(glsl: string): Range {
  if (Number.isFinite(Number(glsl))) return { low: Number(glsl), high: Number(glsl) };
  const name = /^(\w+)\(/.exec(glsl)?.[1];
  if (!name) return ANY;
  const { args, end } = argumentsAt(glsl, name.length);
  if (end !== glsl.length) return ANY;
  const ranges = args.map(rangeOf);
  const [lows, highs] = [ranges.map(({ low }) => low), ranges.map(({ high }) => high)];
  if (name === 'max' || name === 'min') return { low: Math[name](...lows), high: Math[name](...highs) };
  if (name === 'clamp') return { low: lows[1], high: highs[2] };
  if (name === 'abs' || name === 'length') return { low: 0, high: Infinity };
  return /^vec[234]$/.test(name) ? { low: Math.min(...lows), high: Math.max(...highs) } : ANY;
}

const isPositive = (x: Range): boolean => x.low > 0;
const isNotNegative = (x: Range): boolean => x.low >= 0;
const isWithinOne = (x: Range): boolean => x.low >= -1 && x.high <= 1;
const isNotZero = (x: Range): boolean => x.low > 0 || x.high < 0;

const IS_DEFINED: Record<string, (...args: Range[]) => boolean> = {
  smoothstep: (from, to) => from.high < to.low,
  // Always defined, but a hard step if its edges are reversed.
  safeSmoothstep: (from, to) => from.low < to.high,
  clamp: (_, least, most) => least.high <= most.low,
  pow: (base, power) => isPositive(base) || (isNotNegative(base) && isPositive(power)),
  sqrt: isNotNegative,
  inversesqrt: isPositive,
  log: isPositive,
  log2: isPositive,
  asin: isWithinOne,
  acos: isWithinOne,
  acosh: (x) => x.low >= 1,
  atanh: (x) => x.low > -1 && x.high < 1,
  atan: (...args) => args.length === 1 || args.some(isNotZero),
  mod: (_, by) => isNotZero(by),
  normalize: isNotZero,
  // Babylon's, which call pow.
  toLinearSpace: isNotNegative,
  toGammaSpace: isNotNegative,
};

/** The calls whose arguments are not plainly in the function's domain. */
export function undefinedCalls(source: string): string[] {
  const glsl = source.replace(/\/\/.*/g, '');
  return [...glsl.matchAll(new RegExp(`\\b(${Object.keys(IS_DEFINED).join('|')})\\s*\\(`, 'g'))].flatMap((match) => {
    const { args, end } = argumentsAt(glsl, match.index + match[0].length - 1);
    return IS_DEFINED[match[1]](...args.map(rangeOf)) ? [] : [glsl.slice(match.index, end)];
  });
}
