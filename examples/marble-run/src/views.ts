import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import { CreateSphere } from '@babylonjs/core/Meshes/Builders/sphereBuilder';
import type { World } from 'offcut';
import { BALL, Clip, constant, defineView, fromAngles, glide, cuboid, part, readout, swell } from 'offcut/views';
import type { MeshMaker, Synthesis } from 'offcut/views';
import checks from './checks.png';
import ding from './ding.wav';
import swirl from './swirl.png';

function boing(): Synthesis {
  const clip = new Clip(0.2);
  clip.tone(0, 0.18, glide(220, 560), swell(1, 0.1));
  return clip.finish(0.3);
}

function scrape(): Synthesis {
  const clip = new Clip(0.16);
  clip.noise(0, 0.15, constant(2400), swell(1, 0.4));
  return clip.finish(0.12);
}

const marble: MeshMaker = ({ scene, size }) => {
  const glass = new StandardMaterial('glass', scene);
  glass.diffuseTexture = new Texture(swirl, scene);
  glass.specularPower = 90;
  const mesh = CreateSphere('marble', { diameter: size.x, segments: 20 }, scene);
  mesh.material = glass;
  return mesh;
};

/** Gems are listed in the order that they were placed, so the first is for the next gate. */
function gemsToGo(world: World): number {
  const [ids, { sets }] = [world.having('gem'), world.columns.gem];
  return ids.filter((id) => sets[id] === sets[ids[0]]).length;
}

/** Semitones of a pentatonic scale, which the dings climb as fewer gems are left. */
const SCALE = [12, 9, 7, 4, 2, 0];

export default defineView({
  meshes: { marble },
  materials: { checks: { image: checks, metres: 2 } },
  shapes: {
    gem: (paint) => [cuboid([0, 0, 0], [0.62, 0.62, 0.62], paint, fromAngles(0, 35, 45))],
    cloud: ({ size, ...paint }) =>
      [-0.3, 0, 0.3].map((along) => {
        const across = size.y * (1 - Math.abs(along));
        return part(BALL, [along * size.x, 0, 0], [across * 1.4, across * 0.8, across * 1.2], paint);
      }),
  },
  sounds: { ding, boing, scrape },
  cues: {
    gathered: ({ left }) => ({ sound: 'ding', pitch: 2 ** ((SCALE[left] ?? 0) / 12) }),
    hopped: 'boing',
    skidded: 'scrape',
  },
  captions: { ding: { text: 'Gem chimes' } },
  particles: {
    gathered: { color: ['#ffffff', '#ffc62e'], glow: true, count: 30, speed: 5, life: 0.6 },
    hopped: { color: '#ffffff', size: [0.3, 0.05], count: 12, speed: 2, life: 0.4 },
    skidded: { color: '#ffb347', glow: true, size: 0.1, count: 10, rise: 2, gravity: 10, life: 0.4 },
  },
  hud: [readout({ label: 'Gems to go', read: ({ world }) => gemsToGo(world) || undefined })],
});
