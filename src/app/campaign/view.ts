import type { Level } from '../../document/level';
import type { Triple } from '../../math/vector';
import type { Frame } from '../../render/frame';
import type { EndingText } from '../../ui/campaign/state';
import type { World } from '../../world/world';

/** A cutscene as it plays. */
export interface CutsceneScript {
  /** Called after every tick, before anything is drawn or heard. True on the tick that ends it. */
  tick(): boolean;
  /** Takes over the camera. */
  adjust(frame: Frame): Frame;
}

export interface Cutscene {
  stage: Level;
  /** Shown under the picture. */
  line: string;
  /** With `still`, for reduced motion, it should hold one picture. */
  start(world: World, still: boolean): CutsceneScript;
}

/** A model file, and the corners of the box round it. */
export interface Exhibit {
  file: string;
  low: Triple;
  high: Triple;
}

/** The address of a 16:9 image, by level id. */
export type Pictures = Readonly<Partial<Record<string, string>>>;

/** What a game says of itself on its menus and between its levels. */
export interface StoryView {
  /** For the title screen's list and the map. */
  pictures?: Pictures;
  /** More for the map, whose addresses are not fetched until it opens. */
  mapPictures?(this: void): Promise<Pictures>;
  /** The one that leads into a chapter, if it has one. */
  cutsceneBefore?(this: void, id: string): Promise<Cutscene | undefined>;
  /** Round the last chapter's won screen. */
  ending?: EndingText;
  /** A level in which to look at models that were opened on their own. */
  showroom?(this: void, exhibits: readonly Exhibit[]): Promise<Level>;
}
