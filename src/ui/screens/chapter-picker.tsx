import type { VNode } from 'preact';
import type { ViewProps } from '../state';
import { Icon } from '../widgets/icon';
import './chapter-picker.css';

/** Buttons rather than radios, so that passing over a chapter with the arrows does not load it. */
export function ChapterPicker({ state, actions }: ViewProps): VNode {
  return (
    <div class="chapter-picker" role="group" aria-label="Chapter">
      {state.chapters.map(({ id, name, current }) => (
        <button key={id} type="button" aria-pressed={current} onClick={() => current || actions.chooseChapter(id)}>
          {current && <Icon name="tick" />}
          {name}
        </button>
      ))}
    </div>
  );
}
