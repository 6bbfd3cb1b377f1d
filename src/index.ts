// What `import ... from 'offcut'` gives. Every name here is a promise, so think twice before adding one.
export * from './library/authoring';
export { createWorld } from './cli/create-world';
export { mount, type MountedGame } from './library/mount';
export type { HeadlessWorld, WorldOptions } from './library/headless-world';
export type { MountOptions } from './app/embedding';
