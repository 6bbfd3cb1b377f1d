import { catalogue } from './catalogue';
import { levelJsonSchema } from './level-schema';
import { referenceText } from './markdown';

/** The text of each generated file, by its path from the repository's `root`. */
export function generatedFiles(root: string): Record<string, string> {
  const all = catalogue(root);
  return {
    'level.schema.json': `${JSON.stringify(levelJsonSchema(all), null, 2)}\n`,
    'docs/reference.md': referenceText(all),
  };
}
