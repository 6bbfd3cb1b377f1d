import type { Level } from '../document/level';
import { warningsOf } from '../formats/warnings';
import type { Rules } from '../rules/mechanic';
import type { Terminal } from './arguments';

export function warnAbout(level: Level, file: string, rules: Rules, terminal: Terminal): void {
  for (const line of warningsOf(level, file, rules)) terminal.error(`warning: ${line}`);
}
