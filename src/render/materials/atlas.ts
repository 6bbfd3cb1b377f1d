import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import type { Scene } from '@babylonjs/core/scene';
import type { Glyphs } from '../geometry/curved';

export const SIGN_FONT = '600 1em Fredoka';
// In pixels.
const SIZE = 2048;
const LINE = 96;
const PADDING = 12;
const MOST_LINES = 8;

/** All of a level's lettering in one texture, white on black. */
export class Atlas {
  readonly texture: DynamicTexture;
  private readonly context: CanvasRenderingContext2D;
  private readonly known = new Map<string, Glyphs | undefined>();
  private readonly cursor = { x: 0, y: 0, rowHeight: 0 };
  private dirty = true;

  /** A smaller `line`, in pixels, fits more in. */
  constructor(
    scene: Scene,
    private readonly line = LINE,
  ) {
    // Only a canvas of the game's own document has its font.
    const canvas = scene.getEngine().getHostDocument()?.createElement('canvas');
    const surface = canvas ? Object.assign(canvas, { width: SIZE, height: SIZE }) : SIZE;
    this.texture = new DynamicTexture('lettering', surface, scene, true, Texture.TRILINEAR_SAMPLINGMODE);
    this.texture.getAlphaFromRGB = true;
    this.context = this.texture.getContext() as CanvasRenderingContext2D;
    this.context.fillRect(0, 0, SIZE, SIZE);
    this.context.font = `600 ${line}px Fredoka, sans-serif`;
    this.context.fillStyle = '#fff';
    this.context.textAlign = 'center';
  }

  /** Undefined for empty text, and once the atlas is full. */
  typeset(text: string): Glyphs | undefined {
    if (!this.known.has(text))
      this.known.set(text, text.trim() ? this.draw(text.split('\n').slice(0, MOST_LINES)) : undefined);
    return this.known.get(text);
  }

  upload(): void {
    if (this.dirty) this.texture.update();
    this.dirty = false;
  }

  private draw(lines: readonly string[]): Glyphs | undefined {
    const { context, cursor } = this;
    const widest = Math.max(...lines.map((line) => context.measureText(line).width));
    const width = Math.min(SIZE, Math.ceil(widest) + 2 * PADDING);
    const height = lines.length * this.line + 2 * PADDING;
    if (cursor.x + width > SIZE) Object.assign(cursor, { x: 0, y: cursor.y + cursor.rowHeight, rowHeight: 0 });
    if (cursor.y + height > SIZE) return undefined;

    const { x, y } = cursor;
    lines.forEach((line, i) =>
      context.fillText(line, x + width / 2, y + PADDING + (i + 0.84) * this.line, width - 2 * PADDING),
    );
    cursor.x += width;
    cursor.rowHeight = Math.max(cursor.rowHeight, height);
    this.dirty = true;
    const [left, right, top, bottom] = [
      x + PADDING / 2,
      x + width - PADDING / 2,
      y + PADDING,
      y + height - PADDING / 4,
    ];
    return {
      u: [left / SIZE, right / SIZE],
      v: [1 - bottom / SIZE, 1 - top / SIZE],
      aspect: (right - left) / (bottom - top),
    };
  }
}
