import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { windowOf } from '../window';

interface EntryProps {
  label: string;
  value: string;
  /** Whether the last thing typed in this row was refused, and so should stay to be corrected. */
  refused?: boolean;
  onCommit: (typed: string) => void;
}

/** Shows the live value until it has the focus. Enter or leaving it commits, and Esc cancels. */
export function Entry({ label, value, refused = false, onCommit }: EntryProps): VNode {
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
