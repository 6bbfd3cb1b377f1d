import type { VNode } from 'preact';

/** Strokes on a 24 × 24 grid. */
const PATHS = {
  arrow: 'M4 12h15M13 5.5l6.5 6.5-6.5 6.5',
  jump: 'M5.5 11.5 12 5l6.5 6.5M5.5 19 12 12.5l6.5 6.5',
  button: 'M12 6a6 6 0 1 0 .01 0',
  wait: 'M6 4h12M6 20h12M8 4v3l8 10v3M16 4v3L8 17v3',
  flashlight: 'M7 4h10v3l-2.5 4v10h-5V11L7 7zM12 14v1.5',
  beam: 'M7.5 9h9v2l-2.3 3v8H9.8v-8l-2.3-3zM12 5V1.5M7 5.5 4.5 3M17 5.5 19.5 3',
  flag: 'M6 21V4M6 5h12l-3 4 3 4H6',
  close: 'M6 6l12 12M18 6 6 18',
  clock: 'M12 6a7.5 7.5 0 1 0 .01 0M12 10v3.5l2.5 1.5M9.5 2.5h5',
  pause: 'M8.5 5v14M15.5 5v14',
  restart: 'M5 12a7.5 7.5 0 1 1 2.2 5.5M2 8.5l3 4 4.2-2.7',
  rewind: 'M11 6.5 3.5 12l7.5 5.5zM20.5 6.5 13 12l7.5 5.5z',
  echo: 'M3.5 9.5h11v11h-11zM9.5 6V3.5h11v11H18',
  dismiss: 'M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M9 9l6 6M15 9l-6 6',
  rise: 'M12 16V4M6.5 9.5 12 4l5.5 5.5M5 20.5h14',
  sink: 'M12 3.5v12M6.5 10l5.5 5.5 5.5-5.5M5 20.5h14',
  plus: 'M5 12h14M12 5v14',
  minus: 'M5 12h14',
  hand: 'M9 14V4.5a1.8 1.8 0 0 1 3.6 0V10l6.4 1.5v4.5l-2 5.5h-7l-5.5-7.5 1.7-1.4z',
  stick: 'M12 3a9 9 0 1 0 .01 0M12 10a2 2 0 1 0 .01 0',
  drag: 'M3 12h18M7 8l-4 4 4 4M17 8l4 4-4 4',
  pinch: 'M4 20l6-6M5 14h5v5M20 4l-6 6M19 10h-5V5',
  'turn-phone': 'M3 3h7v11H3zM8 17v4h14v-7h-9M14 4c3.5 0 5.5 2 5.5 6M17 8l2.5 2.5L22 8',
  tick: 'M5 12.5l5 5L19 7',
  alert: 'M12 4v10M12 20h.01',
} as const;

type IconName = keyof typeof PATHS;

/** One of those, or a path of the same kind. */
export type IconSource = IconName | `M${string}`;

export function Icon({ name, stroke }: { name: IconSource; stroke?: number }): VNode {
  const isNamed = Object.hasOwn(PATHS, name);
  return (
    <svg
      class="icon"
      data-icon={isNamed ? name : undefined}
      style={stroke ? `stroke-width: ${stroke}` : undefined}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={isNamed ? PATHS[name as IconName] : name} />
    </svg>
  );
}
