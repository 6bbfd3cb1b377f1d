import { DIRECTIONS } from '../formats/settings-controls';
import type { ActionMap } from './action-map';

/**
 * For each binding, and for `move`, `look` and `zoom`, the ways to do it, each a row of key caps:
 * `{ down: [['Shift'], ['C']], move: [['W', 'A', 'S', 'D'], ['Arrows']] }`.
 */
export type KeyLabels = Record<string, string[][]>;

/** What each `KeyboardEvent.code` types. */
export type Layout = Pick<ReadonlyMap<string, string>, 'get'>;

const NAMES: Readonly<Record<string, string>> = {
  Escape: 'Esc',
  Backquote: '`',
  ShiftLeft: 'Shift',
  ShiftRight: 'Shift',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  MouseLeft: 'Left mouse',
  MouseMiddle: 'Middle mouse',
  MouseRight: 'Right mouse',
};

/** Only Chromium tells, and not inside a frame or over plain HTTP. Elsewhere keys go by their QWERTY names. */
export async function readLayout(navigator: Navigator): Promise<Layout> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Layout> } };
  try {
    return (await keyboard?.getLayoutMap?.()) ?? new Map();
  } catch {
    return new Map();
  }
}

export function labelOf(code: string, layout: Layout): string {
  // AZERTY's number row types symbols, but everyone knows those keys by their digits.
  const typed = code.startsWith('Digit') ? undefined : layout.get(code)?.trim();
  if (!typed) return NAMES[code] ?? code.replace(/^(Key|Digit|Arrow)/, '');
  // A capital can be a different text: ß would read SS.
  return typed.toUpperCase().length === typed.length ? typed.toUpperCase() : typed;
}

function moveLabels(map: ActionMap, layout: Layout): string[][] {
  return Array.from({ length: map.get('forward')?.length || 1 }, (_, choice) => {
    const codes = DIRECTIONS.flatMap((direction) => map.get(direction)?.[choice] ?? []);
    if (codes.length === 0) return ['Unbound'];
    return codes.length === DIRECTIONS.length && codes.every((code) => code.startsWith('Arrow'))
      ? ['Arrows']
      : codes.map((code) => labelOf(code, layout));
  });
}

export function labelKeys(map: ActionMap, layout: Layout): KeyLabels {
  const labels: KeyLabels = { move: moveLabels(map, layout), look: [['Mouse']], zoom: [['Wheel']], wheel: [['Wheel']] };
  for (const [binding, codes] of map) {
    const names = new Set(codes.map((code) => labelOf(code, layout)));
    if (names.size > 0) labels[binding] = [...names].map((name) => [name]);
  }
  return labels;
}
