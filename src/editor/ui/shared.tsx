import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import { moveFocus } from '../../ui/controls/focus';
import type { Way } from '../../ui/controls/nearest';
import { Icon, type IconSource } from '../../ui/widgets/icon';
import type { EditorController } from '../controller';
import type { Editing } from '../editing';
import type { Notifier } from '../notifier';
import type { Layout } from './layout';

export interface EditorProps {
  controller: EditorController;
  editing: Editing;
  layout: Layout;
}

/** Draws the component again whenever the notifier says so. */
export function useChanges(notifier: Notifier): void {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  useLayoutEffect(() => notifier.listen(() => redraw(undefined)), [notifier]);
}

interface PressProps {
  label: string;
  icon?: IconSource;
  /** Only the icon shows. */
  isBare?: boolean;
  /** The key that does the same. */
  shortcut?: string;
  isOn?: boolean;
  isPrimary?: boolean;
  disabled?: boolean;
  onPress(this: void, event: MouseEvent): void;
}

export function Press({ label, icon, isBare, shortcut, isOn, isPrimary, disabled, onPress }: PressProps): VNode {
  return (
    <button
      type="button"
      class={isPrimary ? 'press is-primary' : 'press'}
      aria-label={label}
      aria-pressed={isOn}
      title={shortcut ? `${label} (${shortcut})` : label}
      disabled={disabled}
      onClick={onPress}
    >
      {icon && <Icon name={icon} stroke={2.4} />}
      {!isBare && <span>{label}</span>}
    </button>
  );
}

export function Modal({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose(this: void): void;
  children: ComponentChildren;
}): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onClose={onClose}
      // A field would take the first press for itself.
      onKeyDownCapture={({ key, currentTarget }) => key === 'Escape' && currentTarget.close()}
      onPointerDown={(event) => event.target === event.currentTarget && event.currentTarget.close()}
    >
      <div class="dialog-body">
        <h2>{title}</h2>
        {children}
        <Press label="Close" icon="close" isBare onPress={() => dialog.current?.close()} />
      </div>
    </dialog>
  );
}

/** Has the arrow keys go from button to button, within the element that this listens on. */
export function moveAmongButtons(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const way = /^Arrow(\w+)$/.exec(event.key)?.[1].toLowerCase() as Way | undefined;
  if (!way) return;
  event.preventDefault();
  moveFocus([...event.currentTarget.querySelectorAll('button')], event.target as HTMLElement, way);
}
