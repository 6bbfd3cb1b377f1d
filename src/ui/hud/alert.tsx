import type { VNode } from 'preact';
import { Icon } from '../widgets/icon';
import './messages.css';

/** Why something was refused. It does not take the focus, so play continues. */
export function Alert({ text, onDismiss }: { text: string; onDismiss: () => void }): VNode {
  return (
    <div class="notice refusal">
      <Icon name="alert" />
      <p role="alert">{text}</p>
      <button type="button" aria-label="Dismiss alert" onClick={() => onDismiss()}>
        <Icon name="close" />
      </button>
    </div>
  );
}
