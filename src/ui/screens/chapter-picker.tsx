import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MedalBadge } from '../campaign/medal';
import type { Standing } from '../campaign/state';
import type { UiState, ViewProps } from '../state';
import { capitalise, formatTime } from '../text';
import { Icon } from '../widgets/icon';
import './chapter-cards.css';
import './chapter-picker.css';
import './level-list.css';

type Chapter = UiState['chapters'][number];

/** The most cards, and the longest name on one, that fit across a phone. */
const MOST_CARDS = 5;
const LONGEST_CARD_NAME = 16;

export function BestTime({ best }: { best: NonNullable<Standing['best']> }): VNode {
  return (
    <>
      {best.medal && <MedalBadge medal={best.medal} />}
      {best.isFormer ? 'Old course' : formatTime(best.seconds)}
      {best.rewound && (
        <span class="with-rewind" role="img" aria-label="with rewind" title="With rewind">
          <Icon name="rewind" />
        </span>
      )}
    </>
  );
}

/**
 * A few levels with pictures are a row of cards, and any others a list that scrolls. They are buttons rather than radios,
 * so that passing over one with the arrows does not load it.
 */
export function ChapterPicker({ state: { chapters, campaign, words }, actions }: ViewProps): VNode {
  const story = chapters.filter(({ freePlay }) => !freePlay);
  const free = chapters.filter(({ freePlay }) => freePlay);
  const asCards =
    story.length <= MOST_CARDS && story.every(({ name, picture }) => picture && name.length <= LONGEST_CARD_NAME);
  const list = useRef<HTMLDivElement>(null);
  // Not scrollIntoView, which would also scroll a page that the game is part of.
  useLayoutEffect(() => {
    const chosen = list.current?.querySelector<HTMLElement>('[aria-pressed=true]');
    if (list.current && chosen)
      list.current.scrollTop = chosen.offsetTop - (list.current.clientHeight - chosen.offsetHeight) / 2;
  }, []);

  const choosing = ({ id, current }: Chapter): { 'aria-pressed': boolean; onClick: () => unknown } => ({
    'aria-pressed': current,
    onClick: () => current || actions.chooseChapter(id),
  });
  const button = (chapter: Chapter, index: number): VNode => {
    const { id, name, picture, current } = chapter;
    const { best, started, finished } = campaign.standings.find((each) => each.id === id) ?? {};
    return (
      <button key={id} type="button" class={asCards ? 'chapter-card' : 'level-tile'} {...choosing(chapter)}>
        <span
          class={asCards ? 'chapter-picture' : 'level-picture'}
          style={{ backgroundImage: picture && `url(${JSON.stringify(picture)})` }}
          data-pictured={picture !== undefined}
          aria-hidden="true"
        >
          <b>{current && asCards ? <Icon name="tick" /> : index + 1}</b>
          {started && asCards && <Icon name="flag" />}
        </span>
        <span class="chapter-name" title={asCards ? undefined : name}>
          {name}
        </span>
        <span class="chapter-best">
          {best ? <BestTime best={best} /> : finished ? 'Finished' : <span aria-hidden="true">–:––</span>}
        </span>
      </button>
    );
  };
  return (
    <div ref={list} class={asCards ? 'chapter-cards' : 'level-list'} role="group" aria-label={capitalise(words.level)}>
      {story.map(button)}
      {free.length > 0 && (
        <div class="chapter-picker free-play">
          <small>Free play</small>
          {free.map((chapter) => (
            <button key={chapter.id} type="button" {...choosing(chapter)}>
              {chapter.current && <Icon name="tick" />}
              {chapter.name}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
