import type { VNode } from 'preact';
import { Marks } from '../rewind/marks';
import { formatTime } from '../text';
import './scrub-bar.css';
import type { ReplayActions, WatchState } from './state';

/** Seconds that each key moves it by. */
const KEYS: Readonly<Partial<Record<string, number>>> = { ArrowLeft: -1, ArrowRight: 1, PageDown: -10, PageUp: 10 };

/** A replay's position, with its marks and how much of it is ready. */
export function ScrubBar({ watch, actions }: { watch: WatchState; actions: ReplayActions }): VNode {
  const { seconds, length, ready, marks, seeking } = watch;

  function onKeyDown(event: KeyboardEvent): void {
    const by = KEYS[event.code];
    if (by === undefined || event.defaultPrevented) return;
    event.preventDefault();
    actions.seek(seconds + by);
  }

  // The pointer may be let go anywhere.
  function onPointerDown({ view }: PointerEvent): void {
    const over = new AbortController();
    const letGo = (): void => {
      over.abort();
      actions.hold(false);
    };
    actions.hold(true);
    for (const type of ['pointerup', 'pointercancel', 'blur'])
      view?.addEventListener(type, letGo, { signal: over.signal });
  }

  return (
    <div class="slider" style={{ '--filled': length > 0 ? seconds / length : 0, '--ready': ready }} aria-busy={seeking}>
      <b>{seeking ? 'Seeking' : 'Replay'}</b>
      <div class="scrub-track">
        <Marks marks={marks} />
        <input
          type="range"
          aria-label="Position"
          aria-valuetext={`${formatTime(seconds)} of ${formatTime(length)}`}
          min={0}
          max={length}
          step="any"
          value={seconds}
          onInput={(event) => actions.seek(event.currentTarget.valueAsNumber)}
          onKeyDown={onKeyDown}
          onPointerDown={onPointerDown}
        />
      </div>
      <time>
        {formatTime(seconds)} / {formatTime(length)}
      </time>
    </div>
  );
}
