import { splitTyped } from '../../../src/views/dialogue/panel';
import { hud as dialogueHud } from '../../../src/views/dialogue/hud';
import { hudOf } from '../../support/hud';
import { start } from '../../support/start';
import { cube, FLOOR } from '../../support/trial';

test('a line is shown and announced to any machine, and talking again is offered afterwards', () => {
  const dialogue = { speaker: 'Pump', lines: ['Hi.'] };
  const trial = start([FLOOR, cube(), { prefab: 'npc', position: [0, 0.9, 2], dialogue }]).idle(60);
  const talk = { speaker: 'Pump', text: 'Hi.', typed: 3, left: 0 };
  expect(hudOf(trial.game, [dialogueHud])).toMatchObject({ values: [talk, talk], offers: [] });
  trial.play({ ticks: 1, hold: ['use'] }).idle(2);
  expect(hudOf(trial.game, [dialogueHud])).toMatchObject({
    values: [null],
    offers: [{ control: 'use', label: 'Talk to Pump' }],
  });
});

test.each(['e\u0301', '👩‍👩‍👧', '🇳🇴', 'कि', 'שָׁ'])('%s is typed whole or not at all', (character) => {
  const points = Array.from(character).length;
  for (let typed = 1; typed <= points; typed++) expect(splitTyped(`a${character}`, typed)).toEqual(['a', character]);
  expect(splitTyped(`a${character}`, points + 1)).toEqual([`a${character}`, '']);
});
