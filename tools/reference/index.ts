import { catalogue } from './catalogue';
import { levelJsonSchema } from './level-schema';
import { referenceText } from './markdown';

const withoutMeanings = (key: string, value: unknown): unknown => (key === 'meaning' ? undefined : value);

/** The text of each generated file, by its path from the repository's `root`. */
export function generatedFiles(root: string): Record<string, string> {
  const all = catalogue(root);
  return {
    'level.schema.json': `${JSON.stringify(levelJsonSchema(all), withoutMeanings, 2)}\n`,
    'docs/reference.md': referenceText(all),
  };
}
