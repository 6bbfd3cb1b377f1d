// What a page or a bundler gets in place of src/index.ts: the same names, with nothing of Node's.
export * from './authoring';
export { mount } from './mount';

export function createWorld(): Promise<never> {
  return Promise.reject(new Error('createWorld runs in Node. In a page, use mount(element, { manual: true }).'));
}
