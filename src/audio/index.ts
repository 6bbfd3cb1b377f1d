export type { Loop } from './loop-player';
export type { LoopSound } from './sounds/loops';
export { Soundscape } from './soundscape';
export { loopsOf } from './sources';
export { walkerCues } from './walker-cues';
