import type { VNode } from 'preact';

/** Strokes on a 24 × 24 grid. */
const SHAPES: Readonly<Partial<Record<string, string>>> = {
  Cross: 'M6 6l12 12M18 6 6 18',
  Circle: 'M12 5a7 7 0 1 0 .01 0',
  Square: 'M6 6h12v12H6z',
  Triangle: 'M12 5l7.5 12.5h-15z',
  Menu: 'M5 7h14M5 12h14M5 17h14',
  View: 'M4 6h11v8H4zM9 18h11v-8',
};
const WAYS = ['up', 'right', 'down', 'left'];

function Arrow({ way }: { way: number }): VNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 20V5M6 11l6-6 6 6" transform={`rotate(${90 * way} 12 12)`} />
    </svg>
  );
}

function faceOf(name: string): VNode | string {
  const shape = SHAPES[name];
  const stick = /^(\w+ stick) ?(\w*)$/.exec(name);
  const way = WAYS.indexOf((stick?.[2] ?? name).toLowerCase());
  if (way >= 0)
    return (
      <>
        {stick ? `${name[0]} stick` : 'D-pad'}
        <Arrow way={way} />
      </>
    );
  if (!shape) return name;
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={shape} />
    </svg>
  );
}

/** A gamepad's button or stick: dark and round, where a key is pale and square. */
export function PadCap({ name }: { name: string }): VNode {
  return (
    <kbd class="pad" data-button={name} role="img" aria-label={name}>
      {faceOf(name)}
    </kbd>
  );
}
