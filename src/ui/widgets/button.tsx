import type { VNode } from 'preact';
import './button.css';
import { Icon } from './icon';

interface ButtonProps {
  label: string;
  onPress: () => void;
  /** The way on: yellow, with an arrow. */
  primary?: boolean;
  /** Takes the focus when its menu opens. The primary button does unless told otherwise. */
  focused?: boolean;
  /** For a lesser choice, two to a row. */
  small?: boolean;
  disabled?: boolean;
}

export function Button({ label, onPress, primary = false, focused = primary, small, disabled }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={primary ? 'button primary' : 'button'}
      data-small={small}
      disabled={disabled}
      data-focused={focused}
      onClick={() => onPress()}
    >
      {label}
      {primary && <Icon name="arrow" />}
    </button>
  );
}
