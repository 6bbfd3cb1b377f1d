import { PBRMaterial } from '@babylonjs/core/Materials/PBR/pbrMaterial';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import { Color4 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { CreateSphere } from '@babylonjs/core/Meshes/Builders/sphereBuilder';
import { CreateTorus } from '@babylonjs/core/Meshes/Builders/torusBuilder';
import { ParticleSystem } from '@babylonjs/core/Particles/particleSystem';
import type { World } from 'offcut';
import { banner, CONE, CYLINDER, defineView, gauge, part, readout, textLine, topDownCamera } from 'offcut/views';
import ding from './ding.wav';
import theme from './theme.wav';
import tiles from './tiles.png';

const coins = (world: World): number => world.columns.counter.coins[world.having('counter')[0]];

export default defineView({
  hud: [
    readout({ label: 'Coins', read: ({ world }) => coins(world) }),
    gauge({ label: 'Purse', color: '#ff0000', read: ({ world }) => coins(world) / 2 }),
    textLine({ read: () => 'Find <b>the</b> coin' }),
    banner({ read: ({ world }) => `Wave ${coins(world) + 1}` }),
  ],
  results: ({ world }) => [{ label: 'Coins', value: coins(world) }],
  // The second is no sound, and the last no image.
  sounds: { ding, broken: tiles },
  music: { theme },
  cues: { collected: 'ding' },
  materials: { tiles: { image: tiles, metres: 2, pixelated: true }, torn: ding },
  shapes: {
    tree: ({ size }) => [
      part(CYLINDER, [0, -1, 0], [0.3, 1, 0.3], { material: 'wood' }),
      part(CONE, [0, 0.5, 0], [size.x, 2, size.z], { material: 'paint', color: '#2f8f4e' }),
    ],
  },
  effects: { smoke: { color: ['#555555', '#bbbbbb'], size: [0.3, 1], life: 2, speed: 0.4, rise: 2 } },
  particles: { collected: { color: '#ffd23c', glow: true, count: 40, gravity: 6, rise: 3 } },
  camera: topDownCamera({ at: [0, 0, 0] }),
  meshes: {
    coin({ scene }) {
      const mesh = CreateTorus('coin', { diameter: 1, thickness: 0.6 }, scene);
      return { mesh, update: ({ seconds }) => (mesh.rotation.z = seconds * 3) };
    },
    gem({ scene }) {
      const [mesh, material] = [CreateSphere('gem', { diameter: 2 }, scene), new PBRMaterial('gem', scene)];
      material.albedoColor.set(0.02, 0.6, 0.02);
      [material.metallic, material.roughness, mesh.material] = [0, 0.4, material];
      return mesh;
    },
  },
  layers: [
    {
      make({ scene }) {
        const [ball, material] = [CreateSphere('ball', { diameter: 2 }, scene), new StandardMaterial('ball', scene)];
        material.diffuseColor.set(0.1, 0.2, 0.9);
        ball.material = material;
        ball.position.set(-3, 1, 0);
        CreateSphere('bare', { diameter: 1.5 }, scene).position.set(-6, 1, 0);
        const fountain = new ParticleSystem('fountain', 200, scene);
        const red = new Color4(1, 0, 0, 1);
        Object.assign(fountain, { emitter: new Vector3(0, 0, -5), emitRate: 100, preWarmCycles: 60 });
        Object.assign(fountain, {
          color1: red,
          color2: red,
          colorDead: red,
          blendMode: ParticleSystem.BLENDMODE_STANDARD,
        });
        fountain.start();
        return { casters: [ball] };
      },
    },
  ],
});
