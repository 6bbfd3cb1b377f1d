import { capitalise } from '../../ui/text';

/** `stray-spawner` and `jumpHeight` as words. */
export function spelledOut(name: string): string {
  return capitalise(name.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/[-_]+/g, ' '));
}
