import type { VNode } from 'preact';
import type { UiState } from '../state';
import { splitPrompt, wordForToggle } from '../text';
import { Icon, type IconSource } from './icon';
import { PadCap } from './keys-pad';
import './keys.css';

/** Caps that are drawn as a mouse, each with the outline of its button. */
const MOUSE_BUTTONS: ReadonlyMap<string, string> = new Map([
  ['Left mouse', 'M8 1v9H1V8a7 7 0 0 1 7-7'],
  ['Middle mouse', 'M6 2h4v8H6z'],
  ['Right mouse', 'M8 1v9h7V8a7 7 0 0 0-7-7'],
]);

function Cap({ label }: { label: string }): VNode {
  const [kind, icon, ...words] = label.split(' ');
  if (kind === 'Pad') return <PadCap name={label.slice('Pad '.length)} />;
  if (kind === 'Touch')
    return (
      <kbd class="touch">
        <Icon name={decodeURIComponent(icon) as IconSource} />
        {words.join(' ')}
      </kbd>
    );
  const button = MOUSE_BUTTONS.get(label);
  if (!button) return <kbd>{label}</kbd>;
  return (
    <kbd class="mouse" role="img" aria-label={label}>
      <svg viewBox="0 0 16 22" aria-hidden="true">
        <path d={button} fill="currentColor" />
        <path d="M1 8a7 7 0 0 1 14 0v6a7 7 0 0 1-14 0zM1 10h14" fill="none" />
      </svg>
      {kind}
    </kbd>
  );
}

/** A row of key caps. */
export function Keys({ caps }: { caps: readonly string[] | undefined }): VNode {
  return (
    <span class="keys">
      {caps?.map((cap, index) => (
        <Cap key={index} label={cap} />
      ))}
    </span>
  );
}

/** Text in which a control's name in braces is drawn as its keys. */
export function WithKeys({ text, state }: { text: string; state: Pick<UiState, 'keys' | 'input'> }): VNode {
  const parts = splitPrompt(wordForToggle(text, state.input.toggled), state.keys);
  return <>{parts.map((part, index) => (typeof part === 'string' ? part : <Keys key={index} caps={part} />))}</>;
}
