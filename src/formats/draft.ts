import * as v from 'valibot';
import { numberSchema, textSchema } from '../ecs/field';
import { isRecord, recordSchema } from '../ecs/record';
import { InputError } from './errors';
import { findProblems, refuse } from './problems';
import { isNewer } from './progress';
import { objectOf } from './progress-fields';

export const DRAFT_FORMAT = 1;

/** One of My levels, or a reusable group of placements. */
export interface Draft {
  format: typeof DRAFT_FORMAT;
  kind: 'level' | 'group';
  /** Changes with every write, by which a tab tells that another has written. */
  revision: string;
  /** When it was last changed, in milliseconds since 1970. */
  at: number;
  isDeleted?: boolean;
  /** It is checked in full only as it opens, so one that needs another game's parts is still listed and backed up. */
  level: { name: string };
}

/** The files that a draft's models use, in base64 by their paths. */
export type DraftFiles = Readonly<Record<string, string>>;

const draftSchema = recordSchema({
  format: v.literal(DRAFT_FORMAT, `must be ${DRAFT_FORMAT}`),
  kind: v.picklist(['level', 'group'], 'must be level or group'),
  revision: textSchema,
  at: numberSchema({ min: 0, max: Number.MAX_SAFE_INTEGER }),
  isDeleted: v.optional(v.boolean('must be true or false')),
  level: v.custom((level) => isRecord(level) && typeof level.name === 'string', 'must be a level with a name'),
});

export function checkStoredDraft(input: unknown, file: string): Draft {
  if (isNewer(input, DRAFT_FORMAT)) throw new InputError(`${file}: it is from a newer version of Offcut`);
  refuse(file, findProblems(draftSchema, input));
  return input as Draft;
}

const base64Schema = v.custom(
  (text) => typeof text === 'string' && text.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(text),
  'must be a file in base64',
);

export function checkDraftFiles(input: unknown, file: string): DraftFiles {
  refuse(file, findProblems(objectOf(base64Schema), input));
  return input as DraftFiles;
}
