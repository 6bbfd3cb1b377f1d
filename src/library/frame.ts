import type { EmbeddedWindow, MountOptions } from '../app/embedding';
import type { OffcutApi } from '../app/offcut-api';

type Site = typeof import('./packed-site');
type GameWindow = Window & typeof globalThis & EmbeddedWindow & { offcut?: OffcutApi };

const BLOCKED = "The page's Content-Security-Policy keeps the game from starting: it has to allow blob: addresses.";

/** The files belong to the frame's own window, so the browser frees them along with it. */
async function unpack(view: GameWindow, packed: string): Promise<Blob> {
  const text = atob(packed);
  const bytes = new view.Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new view.Response(new view.Blob([bytes]).stream().pipeThrough(new view.DecompressionStream('gzip'))).blob();
}

function append(view: GameWindow, element: HTMLElement): Promise<void> {
  return new Promise((resolve, reject) => {
    element.addEventListener('load', () => resolve());
    element.addEventListener('error', () => reject(new Error(BLOCKED)));
    view.document.head.append(element);
  });
}

/** Runs the whole site in an empty frame, with no server: what it fetches of its own is answered from memory. */
export async function runSite(frameWindow: Window, site: Site, options: MountOptions): Promise<OffcutApi> {
  const view = frameWindow as GameWindow;
  const page = view.document;
  const { files } = site;
  const addressOf = (part: BlobPart, type: string): string => view.URL.createObjectURL(new view.Blob([part], { type }));

  const fetchOutside = view.fetch.bind(view);
  view.fetch = async (input, init): Promise<Response> =>
    typeof input === 'string' && Object.hasOwn(files, input)
      ? new view.Response(await unpack(view, files[input]))
      : fetchOutside(input, init);
  view.offcutOptions = options;
  page.documentElement.lang = 'en';
  page.body.innerHTML = site.page;

  for (const name of site.styles) {
    let css = await (await unpack(view, files[name])).text();
    for (const used of Object.keys(files).filter((each) => css.includes(each)))
      css = css.replaceAll(used, addressOf(await unpack(view, files[used]), ''));
    const href = addressOf(css, 'text/css');
    await append(view, Object.assign(page.createElement('link'), { rel: 'stylesheet', href }));
  }
  // A chunk that has run is never fetched, and running one only lists its modules.
  for (const name of site.scripts) {
    const src = addressOf(await unpack(view, files[name]), 'text/javascript;charset=utf-8');
    await append(view, Object.assign(page.createElement('script'), { src }));
  }
  const { offcut } = view as { offcut?: OffcutApi };
  if (!offcut) throw new Error('The game could not start in this browser.');
  return offcut;
}
