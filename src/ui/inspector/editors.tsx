import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { windowOf } from '../window';
import type { Row } from './sheet';

interface EntryProps {
  label: string;
  value: string;
  /** Whether the last thing typed in this row was refused, and so should stay to be corrected. */
  refused: boolean;
  onCommit: (typed: string) => void;
}

/** Shows the live value until it has the focus. Enter or leaving it commits, and Esc cancels. */
function Entry({ label, value, refused, onCommit }: EntryProps): VNode {
  const [focused, setFocused] = useState<string>();
  const [typed, setTyped] = useState<{ text: string; sent: boolean }>();
  const draft = typed && (!typed.sent || refused || focused !== undefined) ? typed.text : undefined;

  function commit(): void {
    if (!typed || typed.sent) return;
    setTyped({ ...typed, sent: true });
    onCommit(typed.text);
  }

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key === 'Enter') commit();
    if (event.key !== 'Escape') return;
    // Otherwise it would pause the game too.
    event.preventDefault();
    setTyped(undefined);
    const input = event.currentTarget;
    windowOf(input).requestAnimationFrame(() => setTimeout(() => input.blur()));
  }

  return (
    <input
      aria-label={label}
      aria-invalid={refused && draft !== undefined}
      spellcheck={false}
      value={draft ?? focused ?? value}
      onFocus={() => {
        setFocused(value);
        if (!refused) setTyped(undefined);
      }}
      onInput={(event) => setTyped({ text: event.currentTarget.value, sent: false })}
      onKeyDown={onKeyDown}
      onBlur={() => {
        commit();
        setFocused(undefined);
      }}
    />
  );
}

interface EditorProps {
  label: string;
  row: Row;
  refused: boolean;
  onChange: (typed: string | boolean, part?: number) => void;
}

/** The controls for one row. */
export function Editor({ label, row, refused, onChange }: EditorProps): VNode {
  switch (row.kind) {
    case 'toggle':
      return <input type="checkbox" aria-label={label} checked={row.value} onChange={() => onChange(!row.value)} />;
    case 'choice':
      return (
        <select aria-label={label} value={row.value} onChange={(event) => onChange(event.currentTarget.value)}>
          {row.options.map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
      );
    case 'numbers':
      return (
        <>
          {row.parts.map((part, i) => (
            <Entry
              key={part}
              label={`${label} ${part}`}
              value={row.value[i]}
              refused={refused}
              onCommit={(typed) => onChange(typed, i)}
            />
          ))}
        </>
      );
    default:
      return (
        <>
          <Entry label={label} value={row.value} refused={refused} onCommit={onChange} />
          {row.kind === 'color' && (
            <input
              type="color"
              aria-label={`${label} picker`}
              key={row.value}
              defaultValue={row.value || '#808080'}
              onChange={(event) => onChange(event.currentTarget.value)}
            />
          )}
        </>
      );
  }
}
