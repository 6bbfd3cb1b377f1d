import { readFileSync } from 'node:fs';
import plainUrl from '../../assets/models/walker-plain.glb';
import fullUrl from '../../assets/models/walker.glb';
import { HeadlessEngine } from '../../bench/simulation/headless-engine';
import { HEADLESS_VIEWS } from '../../bench/simulation/rendered-game';
import { Session } from '../../src/app/session/session';
import type { Intent } from '../../src/components/core/intent';
import { Random } from '../../src/math/random';
import { finish } from '../../src/math/task';
import { BUNDLED_FILES } from '../../src/render/download';
import { PRESETS } from '../../src/render/presets';
import { loadShading } from '../../src/render/shading';
import { Stage } from '../../src/render/stage';
import { TICK_SECONDS } from '../../src/sim/game';
import { ScriptPilot } from '../../src/sim/script-pilot';
import { STOCK_VIEWS } from '../../src/views';
import { Onlookers } from '../../tests/support/onlookers';
import { STOCK_RULES } from '../../tests/support/stock';
import { pick } from './mutations';
import { checkFinite, playBriefly, type Draw } from './playing';
import { INPUT_SCRIPT } from './samples';

/** Nobody sees the textures, and painting them finely would take most of the time. */
const TEXTURE_SIZE = 16;
const REWOUND_TICKS = 5;

for (const [url, name] of [
  [plainUrl, 'walker-plain'],
  [fullUrl, 'walker'],
])
  BUNDLED_FILES.set(url, () => Promise.resolve(new Uint8Array(readFileSync(`assets/models/${name}.glb`))));
// Node decodes no pictures, so a model's are left out as damaged ones are.
globalThis.createImageBitmap = () => Promise.reject(new Error('There is no decoder.'));

/** Puts a level on the real stage, in a preset that the seed picks, and has all that the page has read it as it plays. */
export function drawingWith(seed: number): Draw {
  return async ({ level, save }, parts) => {
    const random = new Random(seed);
    const preset = { ...pick(random, Object.values(PRESETS)), textureSize: TEXTURE_SIZE };
    const session = new Session({ ...parts, level, rules: STOCK_RULES, views: STOCK_VIEWS });
    const { game } = session;
    const { world } = game;
    if (save) session.load(save);
    const [engine, onlookers] = [new HeadlessEngine(), new Onlookers(parts.havok, session, random)];
    try {
      const shading = await loadShading(preset);
      const stage = new Stage({ engine, preset, shading, look: world.environment, world, views: HEADLESS_VIEWS });
      const draw = (): void => {
        const frame = onlookers.frame();
        checkFinite(frame.viewpoint, 'viewpoint');
        stage.draw(frame);
      };
      onlookers.stage = stage;
      finish(await stage.load());
      await stage.warmUp(onlookers.frame());
      draw();
      if (parts.isPreview) return;
      const step = (intent: Intent): void => {
        session.step(intent);
        onlookers.tick();
      };
      playBriefly(game, new ScriptPilot(INPUT_SCRIPT), step);
      draw();
      onlookers.pry();
      session.rewind(REWOUND_TICKS);
      stage.rewind(world, REWOUND_TICKS * TICK_SECONDS);
      draw();
    } finally {
      onlookers.dispose();
      engine.dispose();
      game.dispose();
    }
  };
}
