import type { VNode } from 'preact';
import { Hud } from '../hud/hud';
import type { ViewProps } from '../state';
import { formatCount } from '../text';
import { Icon } from '../widgets/icon';
import { Menu } from '../widgets/menu';
import { CameraPad, isCameraKey } from './camera-pad';
import { ScrubBar } from './scrub-bar';
import './watching.css';

const SPEEDS = [0.25, 0.5, 1, 2, 4];
const SKIP_SECONDS = 5;

interface Control {
  label: string;
  /** Shown on the button in place of the label. */
  shortLabel?: string;
  /** Its key, as `KeyboardEvent.code` and as the cap that is shown. */
  key?: readonly [code: string, cap: string];
  press(this: void): void;
  pressed?: boolean;
}

function barButton({ label, shortLabel, key, press, pressed }: Control, focused = false): VNode {
  return (
    <button
      type="button"
      class="button"
      aria-label={label}
      aria-pressed={pressed}
      title={label}
      data-focused={focused}
      onClick={() => press()}
    >
      {shortLabel ?? label}
      {key && <small aria-hidden="true">{key[1]}</small>}
    </button>
  );
}

/** A replay's controls, under the picture and gauges that the player had. */
export function WatchingScreen({ state, actions }: ViewProps): VNode | null {
  const { replays } = actions;
  if (!state.watch) return null;
  const { seconds, length, playing, speed, free, divergedAt, rewound, canRace } = state.watch;
  const shift = (by: number): void => replays.setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed);
  const skip = (by: number): void => replays.seek(seconds + by);
  const transport: Control[] = [
    {
      label: `Back ${SKIP_SECONDS} seconds`,
      shortLabel: `−${SKIP_SECONDS} s`,
      key: ['KeyJ', 'J'],
      press: () => skip(-SKIP_SECONDS),
    },
    { label: playing ? 'Pause' : 'Play', key: ['KeyK', 'K'], press: replays.togglePlay },
    {
      label: `Forward ${SKIP_SECONDS} seconds`,
      shortLabel: `+${SKIP_SECONDS} s`,
      key: ['KeyL', 'L'],
      press: () => skip(SKIP_SECONDS),
    },
  ];
  const speeds: Control[] = [
    { label: 'Slower', key: ['KeyZ', 'Z'], press: () => shift(-1) },
    { label: 'Faster', key: ['KeyX', 'X'], press: () => shift(1) },
  ];
  const others: Control[] = [
    { label: 'Free camera', key: ['KeyC', 'C'], press: replays.toggleCamera, pressed: free },
    ...(canRace ? [{ label: 'Race it', press: replays.race }] : []),
    { label: 'Export', press: replays.download },
    { label: 'Close', key: ['Escape', 'Esc'], press: replays.close },
  ];

  function onKey({ code, repeat }: KeyboardEvent): boolean {
    if (code === 'Home' || code === 'End') replays.seek(code === 'Home' ? 0 : length);
    if (code === 'Comma' || code === 'Period') replays.nudge(code === 'Comma' ? -1 : 1);
    const control = [...transport, ...speeds, ...others].find(({ key }) => key?.[0] === code);
    if (!repeat || code === 'KeyJ' || code === 'KeyL') control?.press();
    return control !== undefined || (free && isCameraKey(code));
  }

  return (
    <div class="screen watching-screen">
      <div class="watching-picture">{free ? <CameraPad actions={replays} /> : <Hud state={state} />}</div>
      {rewound && !free && (
        <p class="replay-rewound">
          <Icon name="rewind" /> Played with rewind
        </p>
      )}
      <p class="replay-notice" role="status">
        {divergedAt !== null &&
          `This replay diverges at tick ${formatCount(divergedAt)}. From there, only the player's path is as it was recorded.`}
      </p>
      <Menu label="Replay" class="sign replay-bar" onKey={onKey}>
        <ScrubBar watch={state.watch} actions={replays} />
        <div class="replay-buttons">
          <div>{transport.map((control, index) => barButton(control, index === 1))}</div>
          <div>
            {barButton(speeds[0])}
            <output aria-label="Speed">{speed}×</output>
            {barButton(speeds[1])}
          </div>
          <div>{others.map((control) => barButton(control))}</div>
        </div>
      </Menu>
    </div>
  );
}
