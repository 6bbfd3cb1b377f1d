import { boxOf } from '../components/core/solid';
import { mergeTables } from '../ecs/tables';
import { reactTo } from '../formats/view-error';
import { closestPoint } from '../math/solid';
import { toTriple, type Vector } from '../math/vector';
import { pointOf } from '../world/events';
import type { World } from '../world/world';
import type { SoundDefinition } from './bank';
import { CORE_SOUND } from './core';
import { cueAt, globalCue, type Cue } from './cues';
import type { Loop } from './loop-player';
import type { Music } from './music-player';
import { pitchAt } from './pace';
import type { Ambience, CaptionDefinition, CueRequest, SoundView } from './view';

/** A loop with less gain than this is dropped. */
const MIN_LOOP_GAIN = 0.02;

type CueRule = NonNullable<SoundView['cues']>[string];

/** A function may pass on an event's `point` in any form, and may leave the gain and the pitch out. */
function completed(cue: CueRequest): Cue {
  return { gain: 1, pitch: 1, ...cue, point: pointOf(cue) };
}

function fileOr(sound: string | SoundDefinition): SoundDefinition {
  return typeof sound === 'string' ? { file: sound } : sound;
}

/** The engine's sounds and those of the views, merged. */
export class SoundCatalog {
  readonly sounds = new Map<string, SoundDefinition>();
  readonly captions: ReadonlyMap<string, CaptionDefinition>;
  readonly music = new Map<string, Music>();
  readonly ambiences: ReadonlyMap<string, Ambience>;
  private readonly cues: ReadonlyMap<string, CueRule>;
  private readonly views: readonly SoundView[];

  constructor(views: readonly SoundView[]) {
    this.views = [CORE_SOUND, ...views];
    for (const [name, sound] of mergeTables(this.views.map(({ sounds }) => sounds)))
      this.sounds.set(name, typeof sound === 'function' ? { recipe: sound } : fileOr(sound));
    this.cues = mergeTables<CueRule>(this.views.map(({ cues }) => cues));
    this.captions = mergeTables(this.views.map(({ captions }) => captions));
    for (const [name, music] of mergeTables(this.views.map((view) => view.music))) {
      const track = `music.${name}`;
      if (typeof music !== 'function') this.sounds.set(track, { ...fileOr(music), channel: 'music', lazy: true });
      this.music.set(name, typeof music === 'function' ? music : track);
    }
    this.ambiences = mergeTables(this.views.map(({ ambiences }) => ambiences));
  }

  cuesFor(event: Readonly<{ type: string }>, world: World): Cue[] {
    const rule = this.cues.get(event.type);
    if (typeof rule !== 'string') return reactTo(event, () => [rule?.(event, world) ?? []].flat().map(completed)) ?? [];
    const point = pointOf(event);
    return point ? cueAt(rule)({ point }) : globalCue(rule);
  }

  /** Every cue of the latest tick, which lasted `dt` seconds. */
  tickCues(world: World, dt: number): Cue[] {
    const cues = world.events.flatMap((event) => this.cuesFor(event, world));
    for (const view of this.views) cues.push(...(view.tickCues?.(world, dt, cues) ?? []));
    return cues;
  }

  /** Every loop of the world that should be sounding now. */
  loops(world: World, listener: Vector): Loop[] {
    const rate = pitchAt(world.pace);
    return [...this.placedLoops(world, listener), ...this.views.flatMap((view) => view.loops?.(world, listener) ?? [])]
      .filter(({ gain }) => gain > MIN_LOOP_GAIN)
      .map((loop) => ({ ...loop, pitch: loop.pitch * rate }));
  }

  isSpeaking(world: World): boolean {
    return this.views.some((view) => view.isSpeaking?.(world));
  }

  private placedLoops(world: World, listener: Vector): Loop[] {
    const { loop, gain } = world.columns.sound;
    return world.having('sound').flatMap((id) => {
      // A bell is rung once by its trigger.
      if (loop[id] === 'bell') return [];
      const activity = this.views.reduce((before, view) => view.soundActivity?.(world, id) ?? before, 1);
      // A long entity is heard from its nearest part.
      const point = toTriple(closestPoint(boxOf(world.columns, id), listener));
      return {
        key: world.serialOf(id),
        sound: loop[id],
        point,
        gain: gain[id] * activity,
        pitch: 0.85 + 0.15 * activity,
      };
    });
  }
}
