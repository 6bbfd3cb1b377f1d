import type { ComponentChildren, VNode } from 'preact';
import { Button } from './button';
import { Menu } from './menu';

interface PanelProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A sign that stands in for a menu until Back or Escape. */
export function Panel({ title, onClose, children }: PanelProps): VNode {
  function closeOnEscape(event: KeyboardEvent): boolean {
    if (event.code !== 'Escape') return false;
    onClose();
    return true;
  }

  return (
    <Menu label={title} class="sign panel" panel onKey={closeOnEscape}>
      <h2 class="sign-head">{title}</h2>
      <div class="sign-body">
        {children}
        <Button label="Back" focused onPress={onClose} />
      </div>
    </Menu>
  );
}
