export type { Loop } from './loop-player';
export { Soundscape } from './soundscape';
export { loopsOf } from './sources';
export { walkerCues } from './walker-cues';
