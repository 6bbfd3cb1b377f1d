import * as v from 'valibot';
import { numberSchema, textSchema, tripleSchema } from '../../ecs/field';
import { recordSchema } from '../../ecs/record';
import type { Triple } from '../../math/vector';
import type { Problem } from '../../rules/checks';
import { unpackSeries } from './series';

/** Six hours. */
export const LONGEST_REPLAY = 6 * 60 * 60 * 60;

export const TRACK_SERIES = ['tick', 'cuts', 'machine', 'x', 'y', 'z', 'qx', 'qy', 'qz', 'qw'] as const;

export type TrackSeries = (typeof TRACK_SERIES)[number];

export interface TrackedMachine {
  /** Empty for a player that is no machine. */
  name: string;
  size: Triple;
}

/** Where the player was. It needs neither the rules nor the level. */
export interface PackedTrack extends Record<TrackSeries, string> {
  /** The `machine` series counts in this list, since the player's machine can change. */
  machines: readonly TrackedMachine[];
  samples: number;
}

export function seriesSchemas(names: readonly string[]): Record<string, v.GenericSchema> {
  return Object.fromEntries(names.map((name) => [name, textSchema]));
}

export const trackSchema = recordSchema({
  machines: v.pipe(
    v.array(recordSchema({ name: textSchema, size: tripleSchema({ above: 0 }) }), 'must be a list'),
    v.minLength(1, 'must list a machine'),
  ),
  samples: numberSchema({ min: 1, max: LONGEST_REPLAY + 1, whole: true }),
  ...seriesSchemas(TRACK_SERIES),
});

export function unless(holds: unknown, place: string, wanted: number, things: string): Problem[] {
  return holds ? [] : [{ place, fault: `is damaged: it must hold ${wanted} ${things}` }];
}

export function findTrackMiscounts(track: PackedTrack): Problem[] {
  const { samples } = track;
  return TRACK_SERIES.flatMap((name) =>
    unless(unpackSeries(track[name], samples), `track.${name}`, samples, 'numbers'),
  );
}
