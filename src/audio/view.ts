import type { ComponentName } from '../ecs/registry';
import type { Triple, Vector } from '../math/vector';
import type { EventType, Happening } from '../world/events';
import type { World } from '../world/world';
import type { SoundDefinition } from './bank';
import type { Cue } from './cues';
import type { Loop } from './loop-player';
import type { Score } from './music-player';
import type { Recipe } from './synth/clip';

/** An event as one plain object type, which unlike an interface fits an index signature. */
export type CueEvent<Type extends EventType> = { [Key in keyof Happening<Type>]: Happening<Type>[Key] };

/** A sound to play once. The gain and the pitch are 1 if left out. */
export type CueRequest = Partial<Omit<Cue, 'point'>> & { sound: string; point?: Triple | Vector };

/** Written as a method, so that the functions of declared events also fit the signature for undeclared ones. */
type EventCues<Event> = string | { play(event: Event, world: World): CueRequest | CueRequest[] | undefined }['play'];
type DeclaredCues = { readonly [Type in EventType]?: EventCues<CueEvent<Type>> };

export interface CaptionDefinition {
  text: string;
  /** Metres beyond which the sound has no caption. By default, as far as it can be heard. */
  range?: number;
  /** A warning stays for as long as it sounds, and other captions do not displace it. */
  urgent?: boolean;
}

export interface Ambience {
  /** A sound that loops throughout. */
  loop?: string;
  /** Sounds that play now and then, from a random side. */
  occasional?: readonly string[];
}

/** How a feature sounds. Of two views that use one name, the later wins. A name that no view supplies is silent. */
export interface SoundView {
  /** A text is the URL of a file. */
  readonly sounds?: Readonly<Record<string, string | Recipe | SoundDefinition>>;
  /** By event type: the name of a sound, which plays at the event's `point` if it has one, or a function. */
  readonly cues?: DeclaredCues & Readonly<Record<string, EventCues<Readonly<Record<string, unknown>>>>>;
  /** Cues for what has no event, after a tick of `dt` seconds. `earlier` are the events' and the earlier views'. */
  tickCues?(world: World, dt: number, earlier: readonly Cue[]): Cue[];
  /** The loops that should be sounding in this frame. */
  loops?(world: World, listener: Vector): Loop[];
  /** From 0 to 1, scales the gain and lowers the pitch of an entity's `sound` component. Undefined leaves it alone. */
  soundActivity?(world: World, id: number): number | undefined;
  /** By sound name. */
  readonly captions?: Readonly<Record<string, CaptionDefinition>>;
  /** Its speech needs one of these components, so a game with none has no volume for speech. */
  readonly speakers?: readonly ComponentName[];
  /** While true, the music is ducked. */
  isSpeaking?(world: World): boolean;
  /** For each name in the mechanic's `music`: a file, which is looped, or a score. */
  readonly music?: Readonly<Record<string, string | { file: string; gain?: number } | (() => Score)>>;
  readonly ambiences?: Readonly<Record<string, Ambience>>;
}
