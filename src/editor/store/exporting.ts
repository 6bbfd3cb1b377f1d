import { strToU8, zipSync } from 'fflate';
import { downloadFile } from '../../app/files/saves';
import type { Level } from '../../document/level';
import { modelPaths } from '../../formats/models/level-models';
import { writeLevelFile } from '../../formats/save';
import type { Rules } from '../../rules/mechanic';
import { toTypeScript } from '../model/typescript';
import type { ModelFiles } from './home';

/** Downloads a level. One with models comes as a zip, with their files where it expects them. */
export function exportLevel(level: Level, rules: Rules, files: ModelFiles, as: 'json' | 'ts'): void {
  const text = as === 'json' ? writeLevelFile({ level }) : toTypeScript(level);
  const name = [level.name.trim() || 'level'];
  if (![...modelPaths({ level }, rules).keys()].some((path) => files.has(path))) {
    downloadFile(name, as, new Blob([text]));
    return;
  }
  const zip = zipSync({ ...Object.fromEntries(files), [`level.${as}`]: strToU8(text) });
  downloadFile(name, 'zip', new Blob([zip.slice()]));
}
