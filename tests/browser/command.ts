import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from '@playwright/test';
import type { Report } from '../../src/sim/report';

export const COMMAND = join(__dirname, '../../dist/cli/offcut.js');
export const SITE = join(__dirname, '../../dist/site');

export function writeJson(name: string, data: unknown): string {
  const file = test.info().outputPath(name);
  writeFileSync(file, JSON.stringify(data));
  return file;
}

export function runInNode(...args: string[]): Report {
  const output = execFileSync(process.execPath, [COMMAND, 'run', ...args, '--json'], { maxBuffer: 1e8 });
  return JSON.parse(output.toString()) as Report;
}

type Visit = (address: string) => Promise<void>;

export function whilePlaying(file: string, visit: Visit, command = COMMAND): Promise<void> {
  return whileServing(['play', file], visit, command);
}

/** Keeps the command up while `visit` uses the address that it prints. */
export async function whileServing(args: string[], visit: Visit, command = COMMAND): Promise<void> {
  const server = spawn(process.execPath, [command, ...args], { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(server, 'exit');
  try {
    for await (const line of createInterface(server.stdout)) {
      const address = /http:\S+/.exec(line)?.[0];
      if (address) return await visit(address);
    }
    throw new Error(`offcut ${args[0]} printed no address.`);
  } finally {
    server.kill();
    await exited;
  }
}
