/** One line of an OBJ or MTL file, with any that continue it. */
export interface Statement {
  keyword: string;
  /** All that follows the keyword. A name may have spaces and `#` in it. */
  rest: string;
  line: number;
  /** How far into the text it ends, from 0 to 1. */
  progress: number;
}

/** Takes any line endings and spacing, and leaves out blank lines and those that are only a comment. */
export function* statementsOf(text: string): Generator<Statement, void, void> {
  let [line, pieces] = [0, [] as string[]];
  for (const match of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    line++;
    const piece = match[1].trim();
    if (piece.startsWith('#')) continue;
    const continues = piece.endsWith('\\') && !/\s#/.test(piece);
    pieces.push(continues ? piece.slice(0, -1) : piece);
    if (continues) continue;
    const whole = pieces.join(' ').trim();
    const first = line + 1 - pieces.length;
    pieces = [];
    if (whole === '') continue;
    const gap = whole.search(/\s|$/);
    yield {
      keyword: whole.slice(0, gap),
      rest: whole.slice(gap).trim(),
      line: first,
      progress: match.index / text.length,
    };
  }
}

/** The words before any comment. The `#` of Windows' `1.#INF` starts none. */
export function wordsOf(rest: string): string[] {
  const end = rest.search(/(?<!\.)#/);
  return (end < 0 ? rest : rest.slice(0, end)).match(/\S+/g) ?? [];
}
