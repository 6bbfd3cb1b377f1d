import type { VNode } from 'preact';
import { useContext, useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { PortraitCanvas } from '../../ui/hud/portrait';
import type { ItemProps } from '../../ui/hud/state';
import { Keys } from '../../ui/widgets/keys';
import { useWindow } from '../../ui/window';
import './panel.css';

/** A line of more UTF-16 units than this is set smaller. */
const LONG = 150;

/** The line that someone is saying. */
export interface Talk {
  speaker: string;
  text: string;
  /** Whole code points. */
  typed: number;
  /** Lines to come after this one. */
  left: number;
}

/** Splits a line after `typed` code points, or before them if that would cut a character in two. */
export function splitTyped(text: string, typed: number): [shown: string, rest: string] {
  const units = Array.from(text).slice(0, typed).join('').length;
  // Firefox before 125 has no segmenter.
  const cut = 'Segmenter' in Intl ? (new Intl.Segmenter().segment(text).containing(units)?.index ?? units) : units;
  return [text.slice(0, cut), text.slice(cut)];
}

function Portrait(): VNode {
  const canvas = useContext(PortraitCanvas);
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => canvas && frame.current?.append(canvas), [canvas]);
  return <div class="portrait-frame" ref={frame} aria-hidden="true" />;
}

/** The whole line is laid out from the start, with the rest of it hidden, so that no word moves as it types. */
function Line({ shown, rest }: { shown: string; rest: string }): VNode {
  const window = useWindow();
  const box = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    const line = box.current;
    const typed = line?.firstElementChild?.getBoundingClientRect();
    if (line && typed) line.scrollTop += Math.max(0, typed.bottom - line.getBoundingClientRect().bottom);
  }, [shown]);
  // The pointer is locked to the picture, so the wheel never reaches the panel by itself.
  useEffect(() => {
    const scroll = ({ deltaY }: WheelEvent): void =>
      box.current?.scrollBy(0, Math.sign(deltaY) * box.current.clientHeight * 0.4);
    window.addEventListener('wheel', scroll, { passive: true });
    return (): void => window.removeEventListener('wheel', scroll);
  }, []);
  return (
    <p class="dialogue-line" ref={box} dir="auto" data-long={shown.length + rest.length > LONG} aria-hidden="true">
      <span class="typed">{shown}</span>
      <span class="untyped">{rest}</span>
    </p>
  );
}

export function DialoguePanel({ values: { speaker, text, typed, left }, keys }: ItemProps<Talk>): VNode {
  const [shown, rest] = splitTyped(text, typed);
  return (
    <section class="dialogue" aria-label="Conversation">
      <Portrait />
      {speaker && (
        <h2 class="dialogue-speaker" dir="auto">
          {speaker}
        </h2>
      )}
      <Line key={left} shown={shown} rest={rest} />
      <p class="dialogue-more" data-ready={rest === ''}>
        <Keys caps={(keys.talk ?? keys.use)?.[0]} /> {left > 0 ? 'More' : 'Done'}
      </p>
    </section>
  );
}

/** A live region, which gives a screen reader each line once, whole. It has to be mounted before the first line. */
export function Announcement({ values: talk }: ItemProps<Talk | null>): VNode {
  return (
    <div class="announcement" aria-live="polite">
      {talk && <p key={talk.left}>{talk.speaker ? `${talk.speaker}: ${talk.text}` : talk.text}</p>}
    </div>
  );
}
