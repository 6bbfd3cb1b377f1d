import { defineLevel } from 'offcut';
import { decor, ring, rink, solid, type Thing } from './rink';

function lantern(color: string): Thing {
  return { ...solid(decor('lantern', [1, 2.6, 1], color)), lamp: { color, intensity: 1.6, range: 9 } };
}

export const pond = defineLevel({
  format: 1,
  name: 'The Duck Pond',
  sun: { yaw: 130, pitch: 42, color: '#fff0d6', intensity: 0.8 },
  ambient: { above: '#bcd4ff', below: '#dfe8f5' },
  soundtrack: { music: 'morning' },
  ...rink(
    9.5,
    '#58b6e8',
    [
      ['Here they come', 1.3, 'sssss'],
      ['Scooters', 0.7, 'ssS  cccc  sscc'],
      ['Mind the bubbles', 0.7, 'bss  bSs  ccccbss'],
    ],
    [
      {
        prefab: 'prompt',
        position: [0, 1, 0],
        size: [30, 2, 30],
        volume: { when: '!cleared' },
        prompt: { text: 'Move {move}, aim {look}, snowball {fire}, dodge {twirl}' },
      },
    ],
  ),
});

export const square = defineLevel({
  format: 1,
  name: 'The Village Square',
  sun: { yaw: 110, pitch: 24, color: '#ffb37a' },
  ambient: { above: '#c3b4ee', below: '#f0c8c0' },
  sky: { zenith: '#6a6fd0', horizon: '#ffc0a0' },
  soundtrack: { music: 'sunset' },
  ...rink(
    10.5,
    '#4fb8c4',
    [
      ['The afternoon shift', 0.55, 'sssscc  Sssccb'],
      ['Bubble bath', 0.6, 'bbsB  ccbb  sscc'],
      ['Rush hour', 0.3, 'cccCcc    cccccc    sssscccc'],
      ['The plough', 0.9, 'p  Sss  ccc  bss  cc'],
    ],
    [
      { ...solid(decor('fir', [2.6, 4, 2.6], '#1f8a70')), position: [0, 2, 0] },
      ...ring(4, 7.5, 1.3, () => lantern('#ffcf6b'), 45),
    ],
  ),
});

export const midnight = defineLevel({
  format: 1,
  name: 'The Midnight Lake',
  sun: { yaw: 220, pitch: 50, color: '#a9c0ff', intensity: 0.45 },
  ambient: { above: '#7482d0', below: '#4c5a96', intensity: 0.9 },
  sky: { zenith: '#0c1238', horizon: '#2b3f80', stars: 1, clouds: 0 },
  soundtrack: { music: 'night' },
  ...rink(
    11.5,
    '#4a72d8',
    [
      ['The night shift', 0.4, 'ssssbb  Cccccc  ssssbb'],
      ['Lather', 0.45, 'bbbB  ssss  bbb  cccccc'],
      ['Stampede', 0.22, 'ccCccccc     cccccccc     ssssSsss     cccccccc'],
      ['Two ploughs', 0.7, 'p Sss p  cccc  bb  Ssss'],
      ['Everyone', 0.42, 'pSsscccc  bbb  pCccccc  ssssbb  pSsscccc'],
    ],
    ring(6, 7.5, 1.3, (index) => lantern(['#ffcf6b', '#ff8fd8', '#7dffd0'][index % 3])),
  ),
});
