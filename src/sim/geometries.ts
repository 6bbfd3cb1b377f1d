import { COMPONENTS, type ComponentValues } from '../components';
import { GENERATORS } from '../levels/generators';
import type { ShapeGenerator } from '../levels/generators/generator';
import type { Level } from '../levels/level';
import { during, finish, type Task } from '../math/task';
import { TriangleMesh } from '../math/triangle-mesh';
import { STOCK_PREFABS } from '../prefabs';
import type { Geometry, GeometrySource } from '../world/geometry';
import { flattenPrefabs, override } from '../world/prefab';

/** How to make one shape. Entities with the same key share it. */
interface Recipe {
  key: string;
  make(): Task<Geometry>;
}

function* generate(generator: ShapeGenerator, values: ComponentValues): Task<Geometry> {
  const source = yield* during(0, 0.4, generator.build(values));
  const mesh = yield* during(0.4, 1, TriangleMesh.building(source.corners));
  return { bounds: mesh.bounds, mesh, source };
}

/** The shapes of a level, each made once. They never change, so restarts and other games of the level can share them. */
export class Geometries implements GeometrySource {
  private readonly made = new Map<string, Geometry>();

  /** Makes a level's shapes ahead of time, for a page that has to stay alive. Otherwise each is made when first spawned. */
  *prepare({ prefabs = {}, entities }: Level): Task<void> {
    const flat = flattenPrefabs(prefabs, STOCK_PREFABS);
    const recipes = entities.flatMap(
      (placement) => this.recipeOf(override(flat.get(placement.prefab) ?? {}, placement)) ?? [],
    );
    for (const [i, recipe] of recipes.entries()) {
      if (this.made.has(recipe.key)) continue;
      this.made.set(recipe.key, yield* during(i / recipes.length, (i + 1) / recipes.length, recipe.make()));
    }
  }

  of(values: ComponentValues): Geometry | undefined {
    const recipe = this.recipeOf(values);
    if (!recipe) return undefined;
    const geometry = this.made.get(recipe.key) ?? finish(recipe.make());
    this.made.set(recipe.key, geometry);
    return geometry;
  }

  private recipeOf(values: ComponentValues): Recipe | undefined {
    const generator = GENERATORS.find(({ component }) => values[component]);
    if (!generator) return undefined;
    const { component } = generator;
    // A save leaves out the fields that are at their defaults.
    const whole = { size: values.size, [component]: override(COMPONENTS[component].initial, values[component] ?? {}) };
    return { key: JSON.stringify(whole), make: () => generate(generator, whole) };
  }
}
