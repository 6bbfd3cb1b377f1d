import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { readHavokBinary } from '../../src/cli/havok';
import { loadHavok } from '../../src/physics/havok';
import { drawingWith } from './drawing';
import { parseOptions, USAGE, type Options } from './options';
import { attempt, inputOf, type Input, type ReaderName } from './inputs';
import type { Draw } from './playing';

/** Limits for one input. Time is CPU time, so a busy machine causes no failures. */
const MOST_SECONDS = 10;
/** Drawing has time of its own, since it plays the level again, and bakes what the page would behind its loading bar. */
const MOST_DRAWING_SECONDS = 40;
const MOST_HEAP_MB = 1024;
/** A worker's limits leave out typed arrays and Havok, so the whole process is watched too. */
const MOST_MEMORY_MB = 2048;

/**
 * Each seed is used for every reader, and then incremented. `turn` is the index of the input that a worker starts at.
 */
interface Plan {
  readers: ReaderName[];
  seed: number;
  turn: number;
}
type WorkerMessage = { input: Input } | { allowed: number } | { verdict: 'loaded' | 'refused' } | { fault: string };
type Tally = Record<'loaded' | 'refused' | 'failed', number>;

function spent(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

async function work({ readers, seed, turn }: Plan): Promise<void> {
  const post = (message: WorkerMessage): void => parentPort?.postMessage(message);
  let havok = await loadHavok(readHavokBinary());
  for (; ; turn++) {
    const input = await inputOf(readers[turn % readers.length], seed + Math.floor(turn / readers.length), havok);
    post({ input });
    const draw: Draw = async (file, parts) => {
      post({ allowed: MOST_DRAWING_SECONDS });
      await drawingWith(input.seed)(file, parts);
      post({ allowed: MOST_SECONDS });
    };
    try {
      post({ verdict: await attempt(input, { havok, draw }) });
    } catch (error) {
      post({ fault: (error as Error).stack ?? String(error) });
      // A fault may have left the engine's memory in any state.
      havok = await loadHavok(readHavokBinary());
    }
  }
}

/** Runs one worker until the time is up or it breaks a limit. */
function supervise(
  plan: Plan,
  seconds: number,
  note: (input: Input, verdict: keyof Tally, fault?: string) => void,
): Promise<void> {
  const worker = new Worker(__filename, { workerData: plan, resourceLimits: { maxOldGenerationSizeMb: MOST_HEAP_MB } });
  let [current, began, allowed]: [Input | undefined, number, number] = [undefined, spent(), MOST_SECONDS];
  const settle = (verdict: keyof Tally, fault?: string): void => {
    if (!current) throw new Error(`The fuzzer itself failed: ${fault}`);
    note(current, verdict, fault);
    current = undefined;
    plan.turn++;
  };
  const stop = (fault?: string): void => {
    clearInterval(watchdog);
    worker.removeAllListeners('message');
    if (fault !== undefined) settle('failed', fault);
    void worker.terminate();
  };
  const watchdog = setInterval(() => {
    if (spent() - began > allowed) stop(`It took more than ${allowed} s`);
    else if (process.memoryUsage.rss() > MOST_MEMORY_MB * 2 ** 20) stop(`It took more than ${MOST_MEMORY_MB} MB`);
  }, 100);
  worker.on('error', (error) => stop(error.stack ?? error.message));
  worker.on('message', (message: WorkerMessage) => {
    if ('input' in message) [current, began, allowed] = [message.input, spent(), MOST_SECONDS];
    else if ('allowed' in message) [began, allowed] = [spent(), message.allowed];
    else if ('fault' in message) settle('failed', message.fault);
    else settle(message.verdict);
    if (!current && spent() >= seconds) stop();
  });
  return new Promise((resolve) => worker.on('exit', () => resolve()));
}

async function main({ readers, seed, seconds, folder }: Options): Promise<void> {
  console.log(`From seed ${seed}, for ${seconds} s of processor time.`);
  const tallies = Object.fromEntries(readers.map((name) => [name, { loaded: 0, refused: 0, failed: 0 }]));
  const note = (input: Input, verdict: keyof Tally, fault?: string): void => {
    tallies[input.reader][verdict]++;
    if (fault === undefined) return;
    const file = join(folder, `${input.reader}-${input.seed}-${input.file}`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, input.bytes);
    const lines = fault.split('\n').map((line) => line.slice(0, 200));
    console.log(`\n${input.reader} --seed ${input.seed} failed; its input is ${file}\n${lines.slice(0, 5).join('\n')}`);
    process.exitCode = 1;
  };
  const plan = { readers, seed, turn: 0 };
  do await supervise(plan, seconds, note);
  while (spent() < seconds);
  console.table(tallies);
}

try {
  void (isMainThread ? main(parseOptions(process.argv.slice(2))) : work(workerData as Plan));
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exitCode = 2;
}
