import { isRecord } from '../../ecs/record';
import { InputError } from '../../formats/errors';
import { ViewError } from '../../formats/view-error';
import { ownWorld } from '../../rules/shadowing';
import type { Aliases } from '../../world/entities';
import { World } from '../../world/world';

/** The parts whose functions return an object with methods of its own. */
const FACTORY = /^(camera|cameraOverride|cameras\..*|meshes\..*|layers\[\d+\]\.make)$/;
/** A component may be a class, which only Preact can call. */
const COMPONENT = /\.Draw$/;

type Callable = (...args: unknown[]) => unknown;

function isPlain(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && Object.getPrototypeOf(value) === Object.prototype;
}

function fail(path: string, error: unknown): never {
  throw error instanceof InputError || error instanceof ViewError ? error : new ViewError(path, error);
}

/** Wraps each function of a program's view, so that it sees the world as its systems do and its exceptions name it. */
export class Guard {
  constructor(private readonly aliases: Aliases) {}

  /** A copy of plain data, with its functions wrapped. */
  wrap(value: unknown, path: string, owner?: unknown): unknown {
    if (typeof value === 'function') return COMPONENT.test(path) ? value : this.call(value as Callable, path, owner);
    if (Array.isArray(value)) return value.map((each, i) => this.wrap(each, `${path}[${i}]`));
    if (!isPlain(value)) return value;
    const inner = (key: string): string => (path ? `${path}.${key}` : key);
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, this.wrap(each, inner(key), value)]));
  }

  private call(run: Callable, path: string, owner: unknown): Callable {
    return (...args) => {
      try {
        const result = run.apply(
          owner,
          args.map((each) => this.translate(each)),
        );
        return FACTORY.test(path) ? this.product(result, path) : result;
      } catch (error) {
        return fail(path, error);
      }
    };
  }

  private product(made: unknown, path: string): unknown {
    if (made instanceof Promise)
      return made.then(
        (each) => this.product(each, path),
        (error: unknown) => fail(path, error),
      );
    // A layer that only adds to the scene has nothing to return, and may return a mesh by accident.
    const isLayer = path.endsWith('.make');
    if (isLayer && (!isRecord(made) || 'getScene' in made)) return {};
    if (!isRecord(made) || 'getScene' in made) return made;
    const name = isLayer ? path.slice(0, -'.make'.length) : path;
    // Not a copy, since it may be an instance of a class, or have fields that change.
    return new Proxy(made, {
      get: (target, key): unknown => {
        const member: unknown = Reflect.get(target, key);
        return typeof member === 'function' ? this.call(member as Callable, `${name}.${String(key)}`, target) : member;
      },
    });
  }

  private translate(argument: unknown): unknown {
    if (this.aliases.size === 0) return argument;
    if (argument instanceof World) return ownWorld(argument, this.aliases);
    if (!isRecord(argument) || !(argument.world instanceof World)) return argument;
    const world = ownWorld(argument.world, this.aliases);
    return isPlain(argument) ? { ...argument, world } : Object.create(argument, { world: { value: world } });
  }
}
