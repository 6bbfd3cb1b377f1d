import { LevelDocument, type PlacementId } from '../../document/document';
import { apply, type Edit } from '../../document/edits';
import { LEVEL_FORMAT, type Level } from '../../document/level';
import { isEqual, ownValue } from '../../ecs/record';
import type { Placement } from '../../world/prefab';
import { rewrite, textsOf, withKeys } from './fields';
import { claimName, groupsIn, namesIn, withReferences } from './names';
import { isPlayer, Things, type Thing } from './things';
import { moved, withChildren, type Move } from './transform';
import { conditionOf, endsOf, flagOf, flagsIn, testsOf } from './wiring';

/** Some things as a level of their own, with the prefabs that they need: what is copied, and what a group is. */
export function extract(things: Things, ids: Iterable<PlacementId>, name = things.level.name): Level {
  const members = withChildren(things, ids);
  const own = things.level.prefabs ?? {};
  const needed = new Set(
    members.flatMap((thing) => [thing.placement.prefab, ...textsOf(thing, things.rules, 'prefab')]),
  );
  // A set's loop also visits what is added along the way.
  for (const each of needed) needed.add(ownValue(own, each)?.extends ?? each);
  const prefabs = Object.entries(own).filter(([each]) => needed.has(each));
  const entities = members.map(({ placement }) => placement);
  return { format: LEVEL_FORMAT, name, ...(prefabs.length > 0 && { prefabs: Object.fromEntries(prefabs) }), entities };
}

/** Gives each of `names` that is taken a free one. */
function renamer(names: Iterable<string>, taken: Set<string>): (name: string) => string | undefined {
  const renamed = new Map([...new Set(names)].map((name) => [name, claimName(name, taken)]));
  return (name) => renamed.get(name);
}

function mapPlacements(things: Things, change: (thing: Thing) => Placement): Things {
  return things.of(new LevelDocument({ ...things.level, entities: things.list.map(change) }, things.document.ids));
}

/** A part of a level, made ready to be added to another: its names and wires stay its own, and clash with none there. */
export class Stamp {
  readonly part: Things;
  private readonly prefabEdits: Edit[] = [];

  constructor(
    private readonly into: Things,
    given: Level,
  ) {
    const { rules, geometries } = into;
    const part = new Things(new LevelDocument(given), rules, geometries);
    const names = namesIn(into);
    const name = renamer(namesIn(part), new Set(names));
    const group = renamer(groupsIn(part), groupsIn(into));
    const flag = this.flagRenamer(part);
    const hasPlayer = into.list.some(isPlayer);
    const linked = mapPlacements(part, (thing) =>
      withReferences(
        thing,
        rules,
        (each) => name(each) ?? (names.has(each) || into.prefabs.has(each) ? each : undefined),
      ),
    );
    const prefab = this.takePrefabs(given);
    const entities = linked.list.map((thing) => {
      const { name: own, partOf, player } = thing.placement;
      const placement = rewrite(thing, rules, (meaning, value) => {
        if (meaning === 'prefab') return prefab(value as string);
        if (meaning === 'flag') return Array.isArray(value) ? value.map(flag) : flag(value as string);
        if (meaning !== 'condition' || testsOf(value).length === 0) return value;
        return conditionOf(testsOf(value).map((test) => test.replace(flagOf(test), () => flag(flagOf(test)))));
      });
      return withKeys(placement, {
        prefab: prefab(placement.prefab),
        name: own && name(own),
        partOf: typeof partOf === 'string' ? group(partOf) : partOf,
        // A second machine would be driven along with the first.
        ...(hasPlayer && isPlayer(thing) && { player: { ...player, parked: true } }),
      });
    });
    const { prefabs } = apply(into.document, this.prefabEdits).document.level;
    this.part = new Things(new LevelDocument({ ...given, prefabs, entities }), rules, geometries);
  }

  get ids(): readonly PlacementId[] {
    return this.part.document.ids;
  }

  /** Adds it, moved from where its own level had it. `change` may alter each placement further. */
  adding(move: Move, change = (placement: Placement): Placement => placement): Edit[] {
    const { part, into } = this;
    const after = (index: number): PlacementId | null =>
      index > 0 ? this.ids[index - 1] : (into.document.ids.at(-1) ?? null);
    return [
      ...this.prefabEdits,
      ...part.list.map((thing, index): Edit => ({
        type: 'add',
        id: thing.id,
        placement: change(moved(thing, part.rules, move)),
        after: after(index),
      })),
    ];
  }

  /** A flag that the level sets already gets a new name. One that it only waits on is kept, so that a cut plate is pasted back wired. */
  private flagRenamer(part: Things): (flag: string) => string {
    const { list, rules } = this.into;
    const set = new Set(list.flatMap((thing) => endsOf(thing, rules).sets));
    const own = part.list.flatMap((thing) =>
      textsOf(thing, rules, 'flag').filter((flag) => endsOf(thing, rules).sets.includes(flag)),
    );
    const renamed = renamer(
      own.filter((flag) => set.has(flag)),
      new Set([...flagsIn(this.into), ...flagsIn(part)]),
    );
    return (flag) => renamed(flag) ?? flag;
  }

  /** Notes the edits that bring its prefabs in, and gives each one's name here. */
  private takePrefabs({ prefabs = {} }: Level): (name: string) => string {
    const { level, prefabs: known } = this.into;
    const fresh = Object.entries(prefabs).filter(([name, prefab]) => !isEqual(ownValue(level.prefabs, name), prefab));
    const renamed = renamer(
      fresh.map(([name]) => name),
      new Set(known.keys()),
    );
    const nameOf = (name: string): string => renamed(name) ?? name;
    for (const [name, prefab] of fresh) {
      // Under a stock prefab's name, extending that name means the stock one.
      const parent = prefab.extends === name ? name : prefab.extends && nameOf(prefab.extends);
      this.prefabEdits.push({ type: 'setPrefab', name: nameOf(name), prefab: withKeys(prefab, { extends: parent }) });
    }
    return nameOf;
  }
}
