import type { Page } from '@playwright/test';

const KINDS = ['Buffer', 'Texture', 'Program', 'VertexArray', 'Framebuffer', 'Renderbuffer'] as const;
const DRAWS = ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'] as const;

export interface GlCounts {
  alive: Record<string, number>;
  /** Shader programs linked so far. */
  linked: number;
  /** Shaders compiled and programs linked with no loading bar up. */
  late: number;
  draws: number;
}

declare global {
  interface Window {
    glCounts: GlCounts;
  }
}

/** Call before the page loads. */
export async function watchGl(page: Page): Promise<void> {
  await page.addInitScript(
    ([kinds, draws]) => {
      type Method = (this: unknown, ...args: unknown[]) => unknown;
      const gl = WebGL2RenderingContext.prototype as unknown as Record<string, Method>;
      const after = (name: string, note: (result: unknown, argument: unknown) => void): void => {
        const original = gl[name];
        gl[name] = function (...args): unknown {
          const result = original.apply(this, args);
          note(result, args[0]);
          return result;
        };
      };
      const counts: GlCounts = (window.glCounts = { alive: {}, linked: 0, late: 0, draws: 0 });
      after('linkProgram', () => counts.linked++);
      const isLoading = (): boolean => document.querySelector('.overlay[data-screen=loading], .backdrop') !== null;
      for (const name of ['compileShader', 'linkProgram']) after(name, () => (counts.late += Number(!isLoading())));
      for (const name of draws) after(name, () => counts.draws++);
      for (const kind of kinds) {
        const alive = new Set<unknown>();
        after(`create${kind}`, (made) => (counts.alive[kind] = alive.add(made).size));
        after(`delete${kind}`, (_, gone) => (counts.alive[kind] -= Number(alive.delete(gone))));
      }
    },
    [KINDS, DRAWS] as const,
  );
}

/**
 * Call before the page loads. Every draw is still made and checked, but fills no pixels. With no GPU, the shadow maps
 * of `high` are most of a frame however small the window is.
 */
export async function skipPixels(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const { prototype } = HTMLCanvasElement;
    prototype.getContext = new Proxy(Reflect.get(prototype, 'getContext'), {
      apply(getContext, canvas, args): unknown {
        const context: unknown = Reflect.apply(getContext, canvas, args);
        if (context instanceof WebGL2RenderingContext) context.enable(context.RASTERIZER_DISCARD);
        return context;
      },
    });
  });
}

/** Call before `watchGl`, where draws are only to be counted. With no GPU, even one that fills no pixels is slow. */
export async function skipDraws(page: Page): Promise<void> {
  await skipPixels(page);
  await page.addInitScript((draws) => {
    for (const name of draws) WebGL2RenderingContext.prototype[name] = (): void => undefined;
  }, DRAWS);
}

export function glCounts(page: Page): Promise<GlCounts> {
  return page.evaluate(() => window.glCounts);
}

/** Gives a function that restores it. */
export async function loseContext(page: Page): Promise<() => Promise<void>> {
  const restore = await page.evaluateHandle(async () => {
    const canvas = document.querySelector('canvas')!;
    const extension = canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!;
    const after = (type: string): Promise<void> =>
      new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve), { once: true }));
    extension.loseContext();
    await after('webglcontextlost');
    return () => {
      extension.restoreContext();
      return after('webglcontextrestored');
    };
  });
  return () => restore.evaluate((call) => call());
}

export async function loseAndRestoreContext(page: Page): Promise<void> {
  const restore = await loseContext(page);
  await restore();
}

/** What Babylon and Chromium say while that happens. */
export const CONTEXT_NOISE = /WebGL context (lost|successfully restored)|CONTEXT_LOST_WEBGL/;
