// The files of a game's site that are not code: its page, its icon, its manifest and its settings.
import { readFileSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { SETTINGS_FORMAT } from '../../formats/settings';
import type { ResolvedGame } from '../../rules/game-definition';
import { readBytes } from '../files';
import { locate, type OnPathTried } from '../locate';
import { sourcePath, type Files } from './compile';

const BACKGROUND = '#20262e';

export interface PageLinks {
  script: string;
  styles: readonly string[];
  /** Scripts to fetch at once, rather than when another turns out to import them. */
  preloads?: readonly string[];
  meta: Readonly<Record<string, string>>;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function initialIcon(title: string): string {
  const [{ segment }] = new Intl.Segmenter().segment(title.trim());
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">
<rect width="64" height="64" rx="14" fill="${BACKGROUND}"/>
<text x="32" y="47" font-family="sans-serif" font-size="42" font-weight="bold" text-anchor="middle" fill="#ffc53d">${escapeHtml(segment)}</text>
</svg>\n`;
}

function pageOf({ title, tagline }: ResolvedGame, icon: string, links: PageLinks): string {
  const { script, styles, preloads = [], meta } = links;
  const head = [
    `<title>${escapeHtml(title)}</title>`,
    ...Object.entries({ description: tagline ?? title, ...meta }).map(
      ([name, content]) => `<meta name="${name}" content="${escapeHtml(content)}" />`,
    ),
    `<link rel="icon" href="${icon}" />`,
    ...styles.map((style) => `<link rel="stylesheet" href="${style}" />`),
    ...preloads.map((preload) => `<link rel="modulepreload" href="${preload}" />`),
    `<script type="module" src="${script}"></script>`,
  ];
  return readFileSync(sourcePath('page/index.html'), 'utf8').replace(
    '</head>',
    () => `  ${head.join('\n    ')}\n  </head>`,
  );
}

/** An `icon.svg`, an `icon.png` or a `settings.json` beside the game's module takes the place of the default. */
export function pageFiles(game: ResolvedGame, file: string, links: PageLinks, note?: OnPathTried): Files {
  const beside = (name: string): string | undefined => locate(dirname(file), name, note);
  const [ownIcon, settings] = [beside('icon.svg') ?? beside('icon.png'), beside('settings.json')];
  const icon = `icon${extname(ownIcon ?? 'icon.svg')}`;
  const manifest = {
    ...{ name: game.title, description: game.tagline, start_url: './', scope: './', display: 'fullscreen' },
    ...{ background_color: BACKGROUND, theme_color: BACKGROUND, icons: [{ src: icon, sizes: 'any' }] },
  };
  const json = (data: object): Uint8Array => Buffer.from(`${JSON.stringify(data, null, 2)}\n`);
  return new Map([
    ['index.html', Buffer.from(pageOf(game, icon, links))],
    [icon, ownIcon === undefined ? Buffer.from(initialIcon(game.title)) : readBytes(ownIcon)],
    ['manifest.json', json(manifest)],
    ['settings.json', settings === undefined ? json({ format: SETTINGS_FORMAT }) : readBytes(settings)],
  ]);
}
