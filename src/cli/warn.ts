import { warningsOf } from '../formats/warnings';
import type { Level } from '../document/level';
import type { Terminal } from './arguments';

export function warnAbout(level: Level, file: string, terminal: Terminal): void {
  for (const line of warningsOf(level, file)) terminal.error(`warning: ${line}`);
}
