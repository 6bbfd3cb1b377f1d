import type { VNode } from 'preact';
import type { ViewProps } from '../state';
import './backdrop.css';

/** Stands behind the title screen until its level can be drawn. */
export function Backdrop({ state: { isTitleEarly, chapters, progress } }: Pick<ViewProps, 'state'>): VNode | null {
  const picture = chapters.find(({ current }) => current)?.picture;
  return isTitleEarly ? (
    <div class="backdrop" style={{ backgroundImage: picture && `url(${JSON.stringify(picture)})` }}>
      <div style={{ transform: `scaleX(${progress})` }} />
    </div>
  ) : null;
}
