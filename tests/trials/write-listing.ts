import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { readHavokBinary } from '../../src/cli/havok';
import { loadHavok } from '../../src/physics/havok';
import { listingOf, SETS } from './sources';

const FILE = 'src/game/listing.ts';

async function main(): Promise<void> {
  const havok = await loadHavok(await readHavokBinary());
  const listing: Record<string, object> = {};
  for (const set of ['story', ...SETS]) listing[set] = await listingOf(havok, set);
  const source = `// What the menus know of a level before it is loaded. \`npm run listing\` writes this file.
export const LISTING = ${JSON.stringify(listing)};`;
  writeFileSync(FILE, await format(source, { ...(await resolveConfig(FILE)), filepath: FILE }));
  console.log(FILE);
}

void main();
