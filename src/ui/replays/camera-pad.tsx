import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Icon } from '../widgets/icon';
import { useWindow } from '../window';
import type { ReplayActions, Steer } from './state';

/** Each button, with its key and the degrees that its icon is turned by. */
const MOVES = [
  { steer: 'down', label: 'Descend', code: 'KeyQ', angle: 180, icon: 'jump' },
  { steer: 'forward', label: 'Fly forward', code: 'KeyW', angle: -90, icon: 'arrow' },
  { steer: 'up', label: 'Rise', code: 'KeyE', angle: 0, icon: 'jump' },
  { steer: 'left', label: 'Fly left', code: 'KeyA', angle: 180, icon: 'arrow' },
  { steer: 'back', label: 'Fly back', code: 'KeyS', angle: 90, icon: 'arrow' },
  { steer: 'right', label: 'Fly right', code: 'KeyD', angle: 0, icon: 'arrow' },
] as const;
const LOOKS = [
  { steer: 'look-up', label: 'Look up', code: 'ArrowUp', angle: -90, icon: 'arrow' },
  { steer: 'turn-left', label: 'Look left', code: 'ArrowLeft', angle: 180, icon: 'arrow' },
  { steer: 'look-down', label: 'Look down', code: 'ArrowDown', angle: 90, icon: 'arrow' },
  { steer: 'turn-right', label: 'Look right', code: 'ArrowRight', angle: 0, icon: 'arrow' },
] as const;
type Control = (typeof MOVES)[number] | (typeof LOOKS)[number];

/** How long a click with no pointer, as from a screen reader, holds its button. */
const TAP_MS = 250;
const DEGREES_PER_PIXEL = 0.2;

export function isCameraKey(code: string): boolean {
  return [...MOVES, ...LOOKS].some((control) => control.code === code);
}

/** Flies the free camera by keys, by buttons that are held, and by dragging the picture. */
export function CameraPad({ actions }: { actions: ReplayActions }): VNode {
  const window = useWindow();
  const held = useRef(new Set<Steer>()).current;
  const dragged = useRef<PointerEvent | null>(null);

  function hold(steer: Steer, isDown: boolean): void {
    if (isDown) held.add(steer);
    else held.delete(steer);
    actions.steer([...held]);
  }

  useEffect(() => {
    const closed = new AbortController();
    const options = { capture: true, signal: closed.signal };
    const onKey = (event: KeyboardEvent): void => {
      const control = [...MOVES, ...LOOKS].find(({ code }) => code === event.code);
      if (control) hold(control.steer, event.type === 'keydown' && !event.ctrlKey && !event.metaKey);
    };
    window.addEventListener('keydown', onKey, options);
    window.addEventListener('keyup', onKey, options);
    window.addEventListener('blur', () => held.forEach((steer) => hold(steer, false)), { signal: closed.signal });
    return (): void => closed.abort();
  }, []);

  function drag(event: PointerEvent): void {
    const last = dragged.current;
    dragged.current = event.buttons === 0 ? null : event;
    if (!last || !dragged.current || event.type === 'pointerdown') return;
    actions.turn(
      (event.clientX - last.clientX) * DEGREES_PER_PIXEL,
      (last.clientY - event.clientY) * DEGREES_PER_PIXEL,
    );
  }

  function tap(steer: Steer): void {
    hold(steer, true);
    setTimeout(() => hold(steer, false), TAP_MS);
  }

  const buttonOf = ({ steer, label, code, angle, icon }: Control): VNode => (
    <button
      key={steer}
      type="button"
      class="button"
      data-steer={steer}
      aria-label={label}
      title={label}
      onPointerDown={() => hold(steer, true)}
      onPointerUp={() => hold(steer, false)}
      onPointerLeave={() => hold(steer, false)}
      onClick={(event) => event.detail === 0 && tap(steer)}
    >
      <span style={{ rotate: `${angle}deg` }}>
        <Icon name={icon} />
      </span>
      {code.startsWith('Key') && <small aria-hidden="true">{code.slice(3)}</small>}
    </button>
  );

  return (
    <>
      <div
        class="camera-drag"
        onPointerDown={drag}
        onPointerMove={drag}
        onPointerLeave={() => (dragged.current = null)}
      />
      <div class="camera-pads">
        <div role="group" aria-label="Move the camera">
          {MOVES.map(buttonOf)}
        </div>
        <div role="group" aria-label="Turn the camera">
          {LOOKS.map(buttonOf)}
        </div>
      </div>
    </>
  );
}
