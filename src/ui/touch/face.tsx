import type { VNode } from 'preact';
import type { TouchFace } from '../controls/state';
import { Icon, type IconSource } from '../widgets/icon';

/** What is drawn on a touch button. */
export function ButtonFace({ icon, label, stroke }: TouchFace): VNode {
  return (
    <>
      <Icon name={icon as IconSource} stroke={stroke} />
      <small>{label}</small>
    </>
  );
}
