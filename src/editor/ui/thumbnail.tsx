import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { EditorHost } from '../../app/editing/editor-link';
import type { Level } from '../../document/level';
import { pause } from '../../render/slices';
import { Icon, type IconSource } from '../../ui/widgets/icon';
import { paint, partsIn, THUMBNAIL } from '../content/thumbnails';
import { UNSEEN_ICON } from '../words/prefabs';

type Pixels = ReturnType<typeof paint>;

/** Each takes 50 kB. */
const MOST_KEPT = 300;
/** By the text of what they show. */
const PAINTED = new Map<string, Promise<Pixels>>();
let queue: Promise<unknown> = Promise.resolve();

/** One at a time, so that the page answers meanwhile. Undefined for something that cannot be spawned on its own. */
function picture({ game, havok, views }: EditorHost, part: Level, key: string): Promise<Pixels> {
  const known = PAINTED.get(key);
  if (known) return known;
  if (PAINTED.size === MOST_KEPT) PAINTED.clear();
  const painted = queue
    .then(pause)
    .then(() => paint(partsIn(part, game.rules, havok, views)))
    .catch(() => undefined);
  PAINTED.set(key, (queue = painted));
  return painted;
}

export function Thumbnail({ host, part, icon }: { host: EditorHost; part: Level; icon?: IconSource }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [isBlank, setBlank] = useState(false);
  const key = JSON.stringify([part.entities, part.prefabs]);
  useLayoutEffect(() => {
    if (icon) return;
    void picture(host, part, key).then((pixels) => {
      setBlank(!pixels);
      // Kept off the GPU, which may be the processor itself.
      if (pixels)
        canvas.current
          ?.getContext('2d', { willReadFrequently: true })
          ?.putImageData(new ImageData(pixels, THUMBNAIL), 0, 0);
    });
  }, [key, icon]);
  return (
    <span class="thumbnail">
      {(icon ?? isBlank) ? (
        <Icon name={icon ?? UNSEEN_ICON} stroke={1.8} />
      ) : (
        <canvas ref={canvas} width={THUMBNAIL} height={THUMBNAIL} />
      )}
    </span>
  );
}
