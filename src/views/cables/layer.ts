import { Matrix } from '@babylonjs/core/Maths/math.vector';
import { PALETTE } from '../../components/core/materials';
import type { Ids } from '../../ecs/registry';
import { fromAngles } from '../../math/quaternion';
import { moveToward } from '../../math/scalar';
import type { Task } from '../../math/task';
import { addScaled, distance } from '../../math/vector';
import { linear, mixRgb, type Rgb } from '../../render/colors';
import { sinceTickOf, type Frame } from '../../render/frame';
import { cuboid, part, type Paint } from '../../render/geometry/part';
import type { Layer } from '../../render/layer';
import { CHEVRON } from '../../render/models/forms';
import type { RenderPass } from '../../render/pass';
import type { Lighting, Prop } from '../../render/props/props';
import type { World } from '../../world/world';
import { layCables } from './laying';
import { boxAlong, CORE, piecesOf, type Piece } from './pieces';
import { driversOf } from './wiring';

const RUBBER: Paint = { material: 'matte', color: PALETTE.charcoal };
const BOX: Prop = { key: 'cable', slight: true, parts: () => [cuboid([0, 0, 0], [1, 1, 1], RUBBER)] };
const ARROW: Prop = {
  key: 'cable arrow',
  slight: true,
  parts: () => [part(CHEVRON, [0, 0, 0], [1, 1, 1], RUBBER, fromAngles(180, 90))],
};

/** The lamplight that makes the sheath's colour show as this one, so that one batch draws both sheath and core. */
function lampsFor(color: Rgb): Rgb {
  const [r, g, b] = linear(PALETTE.charcoal);
  return [color[0] / r, color[1] / g, color[2] / b];
}

const DEAD = lampsFor(linear('#3f4f52'));
const LIVE = lampsFor(linear(PALETTE.live, 1.15));
/** Seconds to light up or go out. It also keeps a flag that changes every tick from flashing. */
const FADE = 0.15;
/** In metres, and metres a second. Arrows are left out beyond `range`. */
const ARROWS = {
  width: CORE.width + 0.02,
  height: CORE.height + 0.01,
  length: 0.2,
  spacing: 0.5,
  speed: 1.2,
  range: 35,
};

/** The most pieces in one pass that get arrows. */
const MOST_ARROWED = 500;

interface Drawn {
  flag: string;
  /** Its source's place among the flag's drivers, or -1 if that only sets the flag. */
  driver: number;
  pieces: Piece[];
  /** From 0 for dead to 1 for live. */
  glow?: number;
}

/** Routes a level's cables once, and draws each lit by its source. */
export class CableLayer implements Layer {
  readonly building: Task<void>;
  private cables: Drawn[] = [];
  private drivers: { ids: Ids; byFlag: ReturnType<typeof driversOf> } | undefined;
  private time = 0;
  private readonly scratch = new Matrix();

  constructor(world: World) {
    this.building = this.build(world);
  }

  tick(world: World, dt: number): void {
    this.time += dt;
    this.fade(world, dt);
  }

  rewind(world: World, seconds: number): void {
    this.time -= seconds;
    this.fade(world, seconds);
  }

  forget(): void {
    for (const cable of this.cables) cable.glow = undefined;
  }

  draw(frame: Frame, pass: RenderPass): void {
    if (pass.subject) return;
    const travelled = frame.calm ? 0 : (this.time + sinceTickOf(frame)) * ARROWS.speed;
    let arrowed = 0;
    for (const cable of this.cables) {
      const glow = cable.glow ?? this.levelOf(frame.world, cable);
      const lamps = mixRgb(DEAD, LIVE, glow * glow);
      for (const piece of cable.pieces) {
        if (pass.prominence(piece.centre, piece.length / 2 + 0.3) === 0) continue;
        const lighting = (piece.lighting ??= pass.lightAt(addScaled(piece.centre, piece.out, 0.1), 0));
        for (const matrix of piece.dark) pass.props.draw(BOX, matrix, lighting);
        for (const matrix of piece.lit) pass.props.draw(BOX, matrix, { ...lighting, lamps });
        if (glow > 0 && distance(piece.centre, frame.viewpoint.position) < ARROWS.range && arrowed++ < MOST_ARROWED)
          this.drawArrows(pass, piece, travelled, glow, lighting);
      }
    }
  }

  private fade(world: World, dt: number): void {
    for (const cable of this.cables) {
      const target = this.levelOf(world, cable);
      cable.glow = moveToward(cable.glow ?? target, target, dt / FADE);
    }
  }

  private drawArrows(pass: RenderPass, piece: Piece, travelled: number, glow: number, lighting: Lighting): void {
    const { spacing } = ARROWS;
    const length = Math.min(piece.length, 2 * ARROWS.range);
    for (let at = (((travelled - piece.along) % spacing) + spacing) % spacing; at < length; at += spacing) {
      const centre = addScaled(piece.centre, piece.way, at - length / 2);
      pass.props.draw(ARROW, boxAlong(piece, centre, ARROWS, ARROWS.length * glow, this.scratch), lighting);
    }
  }

  private *build(world: World): Task<void> {
    const drivers = driversOf(world);
    this.cables = (yield* layCables(world)).map(({ flag, source, spots }, index) => ({
      flag,
      driver: drivers.get(flag)?.findIndex(({ id }) => id === source) ?? -1,
      pieces: piecesOf(spots, (index % 5) * 0.003),
    }));
  }

  /** Of two plates for one flag, only the one that is pressed lights its cable. */
  private levelOf(world: World, { flag, driver }: Drawn): number {
    if (driver < 0) return Number(world.flags.has(flag));
    const ids = world.having('drivesFlag');
    if (this.drivers?.ids !== ids) this.drivers = { ids, byFlag: driversOf(world) };
    const source = this.drivers.byFlag.get(flag)?.at(driver);
    return source ? source.store.on[source.id] : 0;
  }
}
