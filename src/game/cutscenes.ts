import type { Cutscene, CutsceneScript } from '../app/campaign/view';
import { getVector, setQuaternion, setVector } from '../ecs/field';
import { SCENES } from '../levels/scenes';
import { BEATS, layoutAt, type ChangeoverScene } from '../levels/scenes/script';
import { yawOf } from '../math/heading';
import { fromAngles } from '../math/quaternion';
import { lerp, smoothstep } from '../math/scalar';
import { add, subtract, toTriple, vector, type Vector } from '../math/vector';
import type { Frame } from '../render/frame';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../sim/game';
import type { World } from '../world/world';

/** The camera follows the cube across and closes in, by these metres. It stands further back in a narrower window. */
const CAMERA = { x: [-0.8, 1.2], z: [7, 6], y: 1.7, pitch: -4.5, aspect: 1.6 } as const;
/** The m/s of a landing, for its squash and its knock. */
const LANDING = 5;

/** The cube going from one machine to the next. A `calm` one holds a single picture, of the cube in its new machine. */
class Handover implements CutsceneScript {
  private ticks = 0;
  private readonly placed = new Map<string, { id: number; position: Vector; yaw: number }>();

  constructor(
    private readonly scene: ChangeoverScene,
    private readonly world: World,
    private readonly calm: boolean,
  ) {
    for (const id of world.having('velocity')) {
      const name = world.targetOf(id);
      const yaw = scene.stage.entities.find((placement) => placement.name === name)?.yaw ?? 0;
      this.placed.set(name, { id, position: getVector(world.columns.position, id), yaw });
    }
    this.pose();
  }

  tick(): boolean {
    this.ticks++;
    const point = toTriple(this.pose());
    const isNow = (beat: number): boolean => !this.calm && this.ticks === Math.round(beat * TICKS_PER_SECOND);
    const [{ world }, target] = [this, 'player'];
    const hops = this.scene.perch !== undefined;
    if (isNow(BEATS.out) || (hops && isNow(BEATS.leap))) world.emit({ type: 'boost', target, point });
    if (hops && isNow(BEATS.perched))
      world.emit({ type: 'impact', target, point, substance: 'wood', surface: 'wood', mass: 10, speed: LANDING });
    if (isNow(BEATS.seated)) world.emit({ type: 'magnet-fitted', target, point });
    return this.ticks === BEATS.end * TICKS_PER_SECOND;
  }

  adjust(frame: Frame): Frame {
    const time = (this.ticks + frame.poses.alpha) * TICK_SECONDS;
    const share = this.calm ? 0.5 : smoothstep(0.5, BEATS.away, time);
    const back = Math.max(1, CAMERA.aspect / frame.lens.aspect);
    const position = vector(lerp(...CAMERA.x, share) * 0.6, CAMERA.y, lerp(...CAMERA.z, share) * back);
    const yaw = yawOf(subtract(vector(lerp(...CAMERA.x, share), 0, 0), position));
    const viewpoint = { position, yaw, pitch: CAMERA.pitch };
    // As a free camera it sees through nothing, so the machine stays whole round the cube.
    return { ...frame, viewpoint, cullFrom: { ...viewpoint }, eyesOf: undefined };
  }

  /** Puts everything where the script has it, and gives the cube's place. */
  private pose(): Vector {
    const { world, scene } = this;
    const { position, rotation } = world.columns;
    const at = (ticks: number): ReturnType<typeof layoutAt> =>
      layoutAt(scene, this.calm ? BEATS.seated : ticks * TICK_SECONDS);
    const [before, now] = [at(this.ticks - 1), at(this.ticks)];
    for (const name of ['old', 'new'] as const) {
      const machine = this.placed.get(name);
      if (!machine) continue;
      const { id, yaw } = machine;
      setVector(position, id, add(machine.position, now[name]));
      scene[name].pose?.(world, id, { moved: subtract(now[name], before[name]), grounded: now[name].y === 0, yaw });
    }
    const { cube } = now;
    for (const id of world.having('player').slice(0, 1)) {
      setVector(position, id, cube.position);
      setQuaternion(rotation, id, fromAngles(cube.yaw, cube.pitch));
    }
    return cube.position;
  }
}

export function cutsceneBefore(id: string): Cutscene | undefined {
  const scene = SCENES[id];
  return scene && { stage: scene.stage, line: scene.line, start: (world, still) => new Handover(scene, world, still) };
}
