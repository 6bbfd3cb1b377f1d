import type { VNode } from 'preact';
import type { UiState, ViewProps } from '../state';
import { Icon } from '../widgets/icon';
import './chapter-picker.css';

/** Buttons rather than radios, so that passing over a chapter with the arrows does not load it. */
export function ChapterPicker({ state: { chapters }, actions }: ViewProps): VNode {
  const button = ({ id, name, current }: UiState['chapters'][number]): VNode => (
    <button key={id} type="button" aria-pressed={current} onClick={() => current || actions.chooseChapter(id)}>
      {current && <Icon name="tick" />}
      {name}
    </button>
  );
  const free = chapters.filter(({ freePlay }) => freePlay);
  return (
    <div class="chapter-picker" role="group" aria-label="Chapter">
      {chapters.filter(({ freePlay }) => !freePlay).map(button)}
      {free.length > 0 && (
        <div class="free-play">
          <small>Free play</small>
          {free.map(button)}
        </div>
      )}
    </div>
  );
}
