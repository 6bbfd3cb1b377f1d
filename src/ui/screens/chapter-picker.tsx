import type { VNode } from 'preact';
import { MedalBadge } from '../campaign/medal';
import type { UiState, ViewProps } from '../state';
import { formatTime } from '../text';
import { Icon } from '../widgets/icon';
import './chapter-cards.css';
import './chapter-picker.css';

type Chapter = UiState['chapters'][number];

/** Buttons rather than radios, so that passing over a chapter with the arrows does not load it. */
export function ChapterPicker({ state: { chapters, campaign }, actions }: ViewProps): VNode {
  const choosing = ({ id, current }: Chapter): { 'aria-pressed': boolean; onClick: () => unknown } => ({
    'aria-pressed': current,
    onClick: () => current || actions.chooseChapter(id),
  });
  const card = (chapter: Chapter, index: number): VNode => {
    const { best, started, finished } = campaign.standings.find(({ id }) => id === chapter.id) ?? {};
    return (
      <button key={chapter.id} type="button" class="chapter-card" {...choosing(chapter)}>
        <span class="chapter-picture" data-chapter={chapter.id} aria-hidden="true">
          <b>{chapter.current ? <Icon name="tick" /> : index + 1}</b>
          {started && <Icon name="flag" />}
        </span>
        <span class="chapter-name">{chapter.name}</span>
        <span class="chapter-best">
          {best && <MedalBadge medal={best.medal} />}
          {!best && (finished ? 'Finished' : <span aria-hidden="true">–:––</span>)}
          {best && (best.isFormer ? 'Old course' : formatTime(best.seconds))}
        </span>
      </button>
    );
  };
  return (
    <div class="chapter-cards" role="group" aria-label="Chapter">
      {chapters.filter(({ freePlay }) => !freePlay).map(card)}
      <div class="chapter-picker free-play">
        <small>Free play</small>
        {chapters
          .filter(({ freePlay }) => freePlay)
          .map((chapter) => (
            <button key={chapter.id} type="button" {...choosing(chapter)}>
              {chapter.current && <Icon name="tick" />}
              {chapter.name}
            </button>
          ))}
      </div>
    </div>
  );
}
