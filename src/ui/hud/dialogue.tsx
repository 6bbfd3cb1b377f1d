import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { KeyCaps } from '../state';
import type { Talk } from './state';
import { splitTyped } from '../text';
import { Keys } from '../widgets/keys';
import './dialogue.css';
import { Portrait } from './portrait';

/** A line of more UTF-16 units than this is set smaller. */
const LONG = 150;

/** The whole line is laid out from the start, with the rest of it hidden, so that no word moves as it types. */
function Line({ shown, rest }: { shown: string; rest: string }): VNode {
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

function Panel({ talk: { speaker, text, typed, left }, keys }: { talk: Talk; keys: KeyCaps }): VNode {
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

/** A screen reader is told each line once, whole, and nothing of the typing. */
export function Dialogue({ talk, keys }: { talk: Talk | null; keys: KeyCaps }): VNode {
  return (
    <>
      <div class="announcement" aria-live="polite">
        {talk && <p key={talk.left}>{talk.speaker ? `${talk.speaker}: ${talk.text}` : talk.text}</p>}
      </div>
      {talk && <Panel talk={talk} keys={keys} />}
    </>
  );
}
