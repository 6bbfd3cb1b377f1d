// Jest's Node environment, with two differences. A worker has one sandbox for all its test files, so that jest-runtime.js
// can keep modules in it. And its global object is an ordinary one, where Jest's makes every global slow to reach.
const vm = require('node:vm');
const { ModernFakeTimers } = require('@jest/fake-timers');
const { ModuleMocker } = require('jest-mock');
const { installCommonGlobals } = require('jest-util');

function createSandbox() {
  const sandbox = vm.createContext(vm.constants.DONT_CONTEXTIFY);
  // Node's own functions give and expect its kinds of buffer.
  Object.assign(sandbox, { global: sandbox, ArrayBuffer, Uint8Array });
  // Node loads some of its globals only when they are read.
  for (const name of Object.getOwnPropertyNames(globalThis).filter((each) => !(each in sandbox)))
    Object.defineProperty(sandbox, name, {
      configurable: true,
      get: () => globalThis[name],
      set(value) {
        Object.defineProperty(sandbox, name, { value, writable: true });
      },
    });
  sandbox.Error.stackTraceLimit = 100;
  return installCommonGlobals(sandbox, {});
}

const sandbox = createSandbox();
const globals = Object.getOwnPropertyDescriptors(sandbox);

module.exports = class Environment {
  constructor({ projectConfig }) {
    this.global = sandbox;
    this.moduleMocker = new ModuleMocker(sandbox);
    this.fakeTimersModern = new ModernFakeTimers({ config: projectConfig, global: sandbox });
  }

  getVmContext() {
    return sandbox;
  }

  async setup() {}

  /** Leaves the globals as the next file expects them, whatever this one did to them. */
  async teardown() {
    this.fakeTimersModern.dispose();
    for (const key of Reflect.ownKeys(sandbox)) if (!Object.hasOwn(globals, key)) Reflect.deleteProperty(sandbox, key);
    Object.defineProperties(sandbox, globals);
  }
};
