import { eyeHeight } from '../components/character';
import { getVector } from '../components/field';
import { yawOf } from '../math/heading';
import { lerp, wrapDegrees } from '../math/scalar';
import { addScaled, alongPlane, length, scale, subtract, UP, vector, ZERO, type Vector } from '../math/vector';
import { speakerOf } from '../systems/talk/conversation';
import type { World } from '../world/world';
import { ChaseRig, noseOf } from './chase';
import { FirstPersonRig } from './first-person';
import { OrbitRig } from './orbit';
import type { Poses } from './poses';
import { clearanceOf, clutterOf, Leeway, type Clearance, type Clutter } from './leeway';
import { isSlight } from './slight';
import { Spring } from './spring';
import { TalkCamera } from './talk';
import { ease, nearRadius, type Lens, type Shot, type View } from './viewpoint';

/** What a level with no player is seen round. */
const CENTRE = vector(0, 3, 0);
/** The pitch for watching fireworks, in degrees. Any higher and the player would be behind the won screen's card. */
const SKYWARD = 1;
/** A ship that has won is seen from this many degrees off its tail, and a little from above. */
const SEND_OFF = { yaw: 22, pitch: -7 };
/** The m/s of a ship's hit that shakes the camera most. */
const HARDEST_HIT = 35;
/** The share of the swing to a conversation after which the camera has left a first-person player's head. */
const OUT_OF_HEAD = 0.15;

/** Turns part of the way from one view to another, the short way round. */
export function easeView(from: View, to: View, ratePerSecond: number, dt: number): View {
  const share = ease(ratePerSecond, dt);
  return { yaw: from.yaw + wrapDegrees(to.yaw - from.yaw) * share, pitch: lerp(from.pitch, to.pitch, share) };
}

/** Points the camera at a world's player. */
export class Director {
  readonly rig = new OrbitRig();
  /** Whether a flyer's camera trails it, a ship's leans and shakes, and views widen. */
  springy = true;
  private readonly eye = new FirstPersonRig();
  private readonly chase = new ChaseRig();
  private readonly spring = new Spring();
  private readonly talk: TalkCamera;
  /** Crates do not push the camera about; everything else that is solid does. */
  private readonly clearance: Clearance;
  /** The same, for the cameras that see through whatever is slight. */
  private readonly walls: Clearance;
  /** The walls that cannot be seen through. */
  private readonly sight: Clearance;
  private readonly clutter: Clutter;

  constructor(
    private readonly world: World,
    private readonly poses: Poses,
  ) {
    this.talk = new TalkCamera(world, poses);
    this.clearance = clearanceOf(world, (id) => world.has(id, 'body'));
    this.walls = clearanceOf(world, (id) => isSlight(world, id));
    this.sight = clearanceOf(
      world,
      (id) => isSlight(world, id) || world.has(id, 'pane') || world.columns.collider.grille[id] === 1,
    );
    this.clutter = clutterOf(world);
  }

  get isTalking(): boolean {
    return speakerOf(this.world.having('dialogue'), this.world.columns) !== undefined;
  }

  /** Whether a conversation has drawn the camera out of the player, which should then be seen. */
  get isAside(): boolean {
    return this.talk.share > OUT_OF_HEAD;
  }

  /** A walker's own level velocity, as a share of its full speed. Zero for any other player. */
  get going(): Vector {
    const id = this.world.having('walker').at(0);
    if (id === undefined) return ZERO;
    const { velocity, footing, character } = this.world.columns;
    const own = alongPlane(subtract(getVector(velocity, id), getVector(footing.carry, id)), UP);
    return scale(own, 1 / (character.speed[id] || 1));
  }

  /** The player, if it is one that is played in first person. */
  get eyesOf(): number | undefined {
    return this.world
      .having('player')
      .slice(0, 1)
      .find((id) => this.world.has(id, 'gun') || this.world.has(id, 'flight'));
  }

  /** The way a ship points while its assist is off, when the view does not steer it. */
  get ownHeading(): View | undefined {
    const id = this.world.having('ship').at(0);
    return id === undefined || this.world.columns.ship.assist[id] ? undefined : noseOf(this.poses.rotation(id));
  }

  /** Jumps to the goal on the next frame instead of easing there. */
  cut(): void {
    this.rig.cut();
    this.eye.cut();
    this.chase.cut();
    this.spring.cut();
    this.talk.cut();
  }

  /** Call after every tick. */
  tick(): void {
    for (const event of this.world.events) {
      if (event.type === 'contact') this.chase.jolt(event.speed / HARDEST_HIT);
      if (event.type === 'towed') this.chase.cut();
    }
  }

  /** Where to look from, and through what. */
  shoot(view: View, lens: Lens, dt: number, shift = 0): Shot {
    const own = this.ownShot(view, lens, dt, shift);
    const player = this.world.having('player').at(0);
    if (player === undefined) return own;
    const room = new Leeway(own.lens, this.walls, this.clutter);
    return { ...own, viewpoint: this.talk.update(own.viewpoint, player, lens, room, dt) };
  }

  /** A ship without its assist is followed whatever the view. */
  private ownShot(view: View, lens: Lens, dt: number, shift: number): Shot {
    const { world, poses } = this;
    const id = world.having('ship').at(0);
    if (id === undefined) return this.follow(view, lens, dt, shift);
    const { ship, size, velocity } = world.columns;
    const quarry = {
      position: poses.position(id),
      attitude: poses.rotation(id),
      length: Math.max(size.x[id], size.y[id], size.z[id]),
      speed: length(getVector(velocity, id)),
    };
    const won = world.outcome === 'won';
    const aimed = ship.assist[id] === 1 || won;
    return this.chase.update(quarry, lens, this.clearance, dt, {
      view: aimed ? view : undefined,
      calm: !this.springy,
      low: won,
      shift,
    });
  }

  private follow(view: View, lens: Lens, dt: number, shift: number): Shot {
    const { eyesOf, world } = this;
    if (eyesOf !== undefined && world.has(eyesOf, 'flight')) {
      if (!this.springy) this.spring.cut();
      const room = { clearance: this.clearance, ground: world.ground, margin: nearRadius(lens) };
      const position = this.spring.follow(this.poses.position(eyesOf), room, dt);
      return { viewpoint: { position, yaw: view.yaw, pitch: view.pitch }, lens };
    }
    if (eyesOf !== undefined) {
      const { footing } = world.columns;
      const walks = world.has(eyesOf, 'character');
      const stance = {
        grounded: walks && footing.grounded[eyesOf] === 1,
        rise: walks ? footing.carry.y[eyesOf] * world.pace : 0,
      };
      const viewpoint = this.eye.update(
        addScaled(this.poses.position(eyesOf), UP, walks ? eyeHeight(world.columns.size.y[eyesOf]) : 0),
        stance,
        view,
        lens,
        this.clearance,
        dt,
      );
      return { viewpoint, lens };
    }
    const player = this.world.having('player').at(0);
    return this.rig.update(player === undefined ? CENTRE : this.poses.position(player), view, lens, this.walls, dt, {
      shift,
      onFoot: player !== undefined && world.has(player, 'walker'),
      clutter: this.clutter,
      sight: this.sight,
      size: player === undefined ? undefined : getVector(world.columns.size, player),
      widen: this.springy ? 1 - this.talk.share : 0,
    });
  }

  /** After a ship as it flies off, or toward the level's fireworks if it has any. */
  celebration(): View | undefined {
    const ship = this.world.having('ship').at(0);
    if (ship !== undefined) return { yaw: noseOf(this.poses.rotation(ship)).yaw + SEND_OFF.yaw, pitch: SEND_OFF.pitch };
    const { emitter, position } = this.world.columns;
    const player = this.world.having('player').at(0);
    const show = this.world.having('emitter').find((id) => emitter.effect[id] === 'fireworks');
    if (player === undefined || show === undefined) return undefined;
    return { yaw: yawOf(subtract(getVector(position, show), getVector(position, player))), pitch: SKYWARD };
  }
}
