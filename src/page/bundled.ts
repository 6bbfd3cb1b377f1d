// A user's bundler follows imports of JavaScript and nothing else, so the package's browser builds make a module of
// each style sheet, font, model and wasm file. The code that tools/build writes for those calls this.
import { BUNDLED_FILES, download } from '../render/download';
import type { GameWindow } from '../ui/window';

export interface BundledStyleSheet {
  text: string;
  /** The bundled files that it names in `url()`. */
  files: readonly string[];
}

async function unpack(base64: string): Promise<Uint8Array<ArrayBuffer>> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Has `download(name)` import a file, as a module that exports it gzipped and then in base64. Returns the name. */
export function bundleFile(name: string, load: () => Promise<{ default: string }>): string {
  BUNDLED_FILES.set(name, async () => unpack((await load()).default));
  return name;
}

/** For a file that the browser itself has to load. The address is revoked when that window goes. */
export async function addressOf(window: GameWindow, name: string): Promise<string> {
  return window.URL.createObjectURL(new Blob([await download(name)]));
}

export async function adoptStyleSheet(window: GameWindow, { text, files }: BundledStyleSheet): Promise<void> {
  const addresses = await Promise.all(files.map((name) => addressOf(window, name)));
  const sheet = new window.CSSStyleSheet();
  sheet.replaceSync(files.reduce((css, name, i) => css.replaceAll(name, addresses[i]), text));
  window.document.adoptedStyleSheets = [...window.document.adoptedStyleSheets, sheet];
}
