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
  /** The id of an element that says more about it. */
  describedBy?: string;
}

export function Button({
  label,
  onPress,
  primary = false,
  focused = primary,
  small,
  disabled,
  describedBy,
}: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={primary ? 'button primary' : 'button'}
      data-small={small}
      disabled={disabled}
      aria-describedby={describedBy}
      data-focused={focused}
      onClick={() => onPress()}
    >
      {primary ? <span>{label}</span> : label}
      {primary && <Icon name="arrow" />}
    </button>
  );
}
