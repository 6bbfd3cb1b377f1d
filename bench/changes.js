// Changes between trials, replays and the editor, or between chapters, and lists what the page holds after each round.
// Growth is an error.
const { parseArgs } = require('node:util');
const { importTest, withSite } = require('../tools/site');

const { fitCrank } = importTest('crank');
const { skipPixels } = importTest('gl-objects');
const { growthBetween, holdingsOf, JS_HEAP, watchHoldings } = importTest('holdings');
const { roundByPicker, roundByStory, roundByTrials } = importTest('rounds');

const USAGE = 'Usage: npm run bench:changes -- [--rounds 10] [--by trials|picker|story] [--quality basic|medium|high]';
const WAYS = {
  trials: { playRound: roundByTrials, changes: 10 },
  picker: { playRound: roundByPicker, changes: 5 },
  story: { playRound: roundByStory, changes: 5 },
};

function parseOptions() {
  const text = (value) => ({ type: 'string', default: value });
  const { values } = parseArgs({ options: { rounds: text('10'), by: text('trials'), quality: text('basic') } });
  const rounds = Number(values.rounds);
  if (!Number.isInteger(rounds) || rounds < 1 || !Object.hasOwn(WAYS, values.by)) throw new Error(USAGE);
  return { rounds, ...WAYS[values.by], quality: values.quality };
}

/** The heap gains compiled code for the first few rounds, so it is judged over the second half. */
function growthIn(columns) {
  const halfway = columns[Math.floor((columns.length - 1) / 2)];
  return growthBetween({ ...columns[0], [JS_HEAP]: halfway[JS_HEAP] }, columns.at(-1));
}

function printTable(columns, changes) {
  const row = (name, cells) => console.log(name.padEnd(18) + cells.map((cell) => String(cell).padStart(7)).join(''));
  row(
    'Changes',
    columns.map((_, round) => round * changes),
  );
  for (const kind of Object.keys(columns.at(-1)))
    row(
      kind,
      columns.map((holdings) => holdings[kind] ?? 0),
    );
}

withSite(async (open) => {
  const { rounds, playRound, changes, quality } = parseOptions();
  const page = await open({
    quality,
    viewport: { width: 320, height: 180 },
    manual: false,
    before: [fitCrank, skipPixels, watchHoldings],
  });
  const columns = [];
  // Round 0 is a warm-up, which fetches each level's code and generates its sounds.
  for (let round = 0; round <= rounds; round++) {
    await playRound(page);
    columns.push(await holdingsOf(page));
    console.error(`After ${round * changes} changes: ${growthIn(columns).join('; ') || 'flat'}`);
  }
  printTable(columns, changes);
  const growth = growthIn(columns);
  if (growth.length > 0) throw new Error(growth.join('\n'));
  console.log('Nothing grew.');
});
