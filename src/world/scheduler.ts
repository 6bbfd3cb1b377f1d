import type { Ids } from '../ecs/registry';
import type { Entities } from './entities';
import type { Selection } from './selection';
import type { SceneryWatch } from './scenery-watch';
import type { Probe, System } from './system';
import { SystemError } from './system-error';

/** A system with its entities. These all have one shape, where systems have many, so the loop over them is quick. */
interface Scheduled<Host> {
  readonly system: System<Host>;
  readonly run: System<Host>['run'];
  readonly always: boolean;
  readonly foreign: boolean;
  readonly select: Selection;
  /** Its entities as of that version. */
  ids: Ids;
  version: number;
}

/** Runs a world's systems in order, each over its own entities. */
export class Scheduler<Host extends { readonly tick: number }> {
  private readonly scheduled: readonly Scheduled<Host>[];

  constructor(
    systems: readonly System<Host>[],
    private readonly entities: Entities,
    private readonly watch: SceneryWatch,
  ) {
    this.scheduled = systems.map((system) => {
      const { run, always = false, foreign = false } = system;
      return {
        system,
        run,
        always,
        foreign,
        select: entities.select(system.with, system.without),
        ids: [],
        version: -1,
      };
    });
  }

  setUp(host: Host): void {
    for (const { system, foreign, select } of this.scheduled) {
      if (foreign) this.watch.begin();
      try {
        system.setup?.(select(), this.entities.columns, host);
      } catch (error) {
        throw new SystemError(system.name, `to set up at tick ${host.tick}`, error);
      } finally {
        if (foreign) this.watch.end();
      }
    }
  }

  run(host: Host, dt: number, probe?: Probe): void {
    const { entities, scheduled, watch } = this;
    const { columns } = entities;
    for (let i = 0; i < scheduled.length; i++) {
      const each = scheduled[i];
      if (each.version !== entities.version) {
        each.ids = each.select();
        each.version = entities.version;
      }
      if (each.ids.length === 0 && !each.always) continue;
      if (each.foreign) watch.begin();
      try {
        if (probe) this.runProbed(each, host, dt, probe);
        else each.run(each.ids, columns, dt, host);
      } catch (error) {
        throw new SystemError(each.system.name, `at tick ${host.tick}`, error);
      } finally {
        if (each.foreign) watch.end();
      }
    }
  }

  /** Apart from `run`, where a closure would make every turn of the loop allocate. */
  private runProbed({ system, ids }: Scheduled<Host>, host: Host, dt: number, probe: Probe): void {
    probe(system.name, () => system.run(ids, this.entities.columns, dt, host));
  }
}
