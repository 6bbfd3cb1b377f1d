import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const ROOT = join(__dirname, '..', '..');
const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
  ...readdirSync(join(ROOT, 'examples')).map((name) => `examples/${name}/README.md`),
];

const proseOf = (path: string): string => readFileSync(path, 'utf8').replace(/^```.*?^```/gms, '');

/** The fragments that GitHub gives a page's headings. */
function anchorsOf(path: string): string[] {
  return [...proseOf(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

test.each(PAGES)('every link in %s leads to a file and a heading', (page) => {
  const from = join(ROOT, page);
  const links = new Set([...proseOf(from).matchAll(/\]\((?!https:)([^)]+)\)/g)].map(([, link]) => link));
  const broken = [...links].filter((link) => {
    const [file, anchor] = link.split('#');
    const path = file ? join(dirname(from), file) : from;
    return !existsSync(path) || (link.includes('#') && !anchorsOf(path).includes(anchor));
  });
  expect(broken).toEqual([]);
});
