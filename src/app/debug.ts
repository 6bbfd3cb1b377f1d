import { getVector, setVector } from '../components/field';
import { lerp } from '../math/scalar';
import { NO_DEBUG_VIEWS } from '../render/frame';
import type { FrameCost } from '../render/renderer';
import { win } from '../systems/level/endings';
import type { DebugState } from '../ui/state';
import type { Probe } from '../world/system';
import type { World } from '../world/world';
import { magnetOf } from './hud';
import type { Session } from './session';

const SWITCHES = {
  wireframe: 'Wireframe',
  backFaces: 'Back-face culling',
  culling: 'Frustum culling',
  colliders: 'Colliders and contacts',
  freeCamera: 'Free camera',
  frozen: 'Pause',
};
type Switch = keyof typeof SWITCHES;
const ALL_OFF: Readonly<Record<Switch, boolean>> = { ...NO_DEBUG_VIEWS, freeCamera: false, frozen: false };

const FRAME = 'frame';
const TELEPORT = 'teleport-';
/** 9 and 0 are taken. */
const TELEPORT_KEYS = 8;
/** The weight of each new sample in a running average. */
const SMOOTHING = 0.03;

/** What the debug panel shows and does. Closing it puts every switch back. */
export class Debug {
  open = false;
  switches = { ...ALL_OFF };
  private readonly times = new Map<string, number>();

  readonly probe: Probe = (name, run) => {
    const start = performance.now();
    run();
    const taken = performance.now() - start;
    this.times.set(name, lerp(this.times.get(name) ?? taken, taken, SMOOTHING));
  };

  toggleOpen(): void {
    this.open = !this.open;
    this.switches = { ...ALL_OFF };
  }

  toggle(id: string, session: Session): void {
    if (id === FRAME) toggleFrame(session);
    else if (id in SWITCHES) this.switches[id as Switch] = !this.switches[id as Switch];
  }

  press(id: string, session: Session): void {
    const { game } = session;
    if (id === 'step') {
      this.switches.frozen = true;
      session.step(game.idle());
    } else if (id === 'win') {
      session.intervene(winAtGoal);
    } else if (id === 'lose') {
      session.intervene((world) => world.end({ type: 'lost', cause: 'By request.' }));
    } else if (id.startsWith(TELEPORT)) {
      const index = Number(id.slice(TELEPORT.length)) - 1;
      if (index >= game.world.having('checkpoint').length) return;
      game.chooseCheckpoint(index);
      session.restart();
    }
  }

  state(session: Session, cost: FrameCost | undefined, framesASecond: number): DebugState {
    const { world } = session.game;
    const teleports = world.having('checkpoint').map((id, index) => ({
      id: `${TELEPORT}${index + 1}`,
      label:
        `${index < TELEPORT_KEYS ? index + 1 : ''} ${world.columns.checkpoint.title[id] || world.targetOf(id)}`.trim(),
    }));
    return {
      toggles: [
        ...Object.entries(SWITCHES).map(([id, label]) => ({ id, label, on: this.switches[id as Switch] })),
        { id: FRAME, label: 'Metal frame', on: hasFrame(session) },
      ],
      buttons: [
        { id: 'step', label: 'Step' },
        ...teleports,
        { id: 'win', label: '9 Win' },
        { id: 'lose', label: '0 Lose' },
      ],
      stats: [
        { label: 'Frames a second', value: framesASecond },
        { label: 'Tick', value: world.tick },
        { label: 'Entities', value: world.entities.count },
        { label: 'Drawn', value: cost?.drawn ?? 0 },
        { label: 'Culled', value: cost?.culled ?? 0 },
        { label: 'Draw calls', value: cost?.drawCalls ?? 0 },
        { label: 'Triangles', value: cost?.triangles ?? 0 },
      ],
      times: [...this.times].map(([name, ms]) => ({ name, ms })),
    };
  }
}

function winAtGoal(world: World): void {
  const [player, goal] = [world.having('player').at(0), world.having('goal').at(0)];
  if (player !== undefined && goal !== undefined && world.outcome === 'playing') {
    setVector(world.columns.position, player, getVector(world.columns.position, goal));
    if (world.has(player, 'collider')) world.physics.place(player);
  }
  win(world);
}

function hasFrame({ game: { world, player } }: Session): boolean {
  return player !== undefined && magnetOf(world, player) !== 'absent';
}

/** Overrides the magnet's own condition until the next restart, leaving the level's flags alone. */
function toggleFrame(session: Session): void {
  const { world, player } = session.game;
  if (player === undefined || !world.has(player, 'boost')) return;
  // No flag can be both set and not.
  world.attach(player, 'magnet', { when: hasFrame(session) ? [FRAME, `!${FRAME}`] : [] });
}
