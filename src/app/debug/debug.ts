import { getVector, setVector } from '../../ecs/field';
import { clamp, lerp } from '../../math/scalar';
import { NO_DEBUG_VIEWS, type DebugViews } from '../../render/frame';
import type { FrameCost } from '../../render/renderer';
import type { DebugView, DrawingView } from '../../render/view';
import { win } from '../../systems/core/endings';
import type { DebugState } from '../../ui/state';
import type { Probe } from '../../world/system';
import type { World } from '../../world/world';
import { DEBUGGED, type Session } from '../session/session';

const SWITCHES = {
  wireframe: 'Wireframe',
  backFaces: 'Back-face culling',
  culling: 'Frustum culling',
  colliders: 'Colliders and contacts',
  freeCamera: 'Free camera',
  frozen: 'Pause',
};
/** Offered only in a level with a mesh collider. */
const MESH_SWITCHES = { hierarchy: 'Box hierarchy' };
const EVERY_SWITCH = { ...SWITCHES, ...MESH_SWITCHES };
type Switch = keyof typeof EVERY_SWITCH;
const DEPTH_BUTTONS = [
  { id: 'shallower', label: 'Depth −', by: -1 },
  { id: 'deeper', label: 'Depth +', by: 1 },
];
const DEEPEST = 32;
const ALL_OFF: Readonly<Record<Switch, boolean> & DebugViews> = {
  ...NO_DEBUG_VIEWS,
  freeCamera: false,
  frozen: false,
};

const TELEPORT = 'teleport-';
/** 9 and 0 are taken. */
const TELEPORT_KEYS = 8;
/** With more checkpoints than this, their buttons go by number alone. */
const MOST_NAMED = 12;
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

  constructor(private readonly views: readonly DrawingView[] = []) {}

  toggleOpen(): void {
    this.open = !this.open;
    this.switches = { ...ALL_OFF };
  }

  toggle(id: string, session: Session): void {
    session.recorder.spoil(DEBUGGED);
    const { world } = session.game;
    if (id in EVERY_SWITCH) this.switches[id as Switch] = !this.switches[id as Switch];
    for (const { lines, cheats } of this.offered(world)) {
      if (lines?.[id]) this.switches.lines = { ...this.switches.lines, [id]: !this.switches.lines[id] };
      cheats?.[id]?.toggle(world);
    }
  }

  press(id: string, session: Session): void {
    const { game } = session;
    session.recorder.spoil(DEBUGGED);
    const change = DEPTH_BUTTONS.find((button) => button.id === id)?.by;
    if (change !== undefined) {
      this.switches.hierarchy = true;
      this.switches.depth = clamp(this.switches.depth + change, 0, DEEPEST);
    } else if (id === 'step') {
      this.switches.frozen = true;
      session.step(game.idle());
    } else if (id === 'win') {
      session.intervene(winAtGoal);
    } else if (id === 'lose') {
      session.intervene((world) => world.end({ type: 'lost', cause: 'By request.' }));
    } else if (id.startsWith(TELEPORT)) {
      const index = Number(id.slice(TELEPORT.length)) - 1;
      if (index >= game.starts.length) return;
      game.chooseCheckpoint(index);
      session.restart();
    }
  }

  state(session: Session, cost: FrameCost | undefined, framesASecond: number): DebugState {
    const { world } = session.game;
    const teleports = session.game.starts.map(({ name, title }, index, all) => ({
      id: `${TELEPORT}${index + 1}`,
      label:
        all.length > MOST_NAMED ? `#${index + 1}` : `${index < TELEPORT_KEYS ? index + 1 : ''} ${title || name}`.trim(),
    }));
    const hasMesh = world.having('collider').some((id) => world.solids.meshOf(id));
    const [switches, features] = [{ ...SWITCHES, ...(hasMesh && MESH_SWITCHES) }, this.offered(world)];
    return {
      toggles: [
        ...Object.entries(switches).map(([id, label]) => ({ id, label, on: this.switches[id as Switch] })),
        ...features.flatMap(({ lines = {}, cheats = {} }) => [
          ...Object.entries(lines).map(([id, { label }]) => ({ id, label, on: Boolean(this.switches.lines[id]) })),
          ...Object.entries(cheats).map(([id, cheat]) => ({ id, label: cheat.label, on: cheat.isOn(world) })),
        ]),
      ],
      buttons: [
        { id: 'step', label: 'Step' },
        ...(hasMesh ? DEPTH_BUTTONS.map(({ id, label }) => ({ id, label })) : []),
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
        ...(hasMesh ? [{ label: 'Hierarchy depth', value: this.switches.depth }] : []),
        ...features.flatMap((feature) => feature.stats?.(world) ?? []),
      ],
      times: [...this.times].map(([name, ms]) => ({ name, ms })),
    };
  }

  private offered(world: World): DebugView[] {
    return this.views.flatMap(({ debug }) => (debug && world.having(debug.with).length > 0 ? debug : []));
  }
}

function winAtGoal(world: World): void {
  const [player, goal] = [world.localPlayer, world.having('goal').at(0)];
  if (player !== undefined && goal !== undefined && world.outcome === 'playing') {
    setVector(world.columns.position, player, getVector(world.columns.position, goal));
    if (world.has(player, 'collider')) world.physics.place(player);
  }
  win(world);
}
