import { hudItem, type HudContext, type HudView } from '../../app/hud/view';
import { currentLine, speakerIn, talkerFor } from '../../systems/dialogue/conversation';
import type { Offer } from '../../ui/hud/state';
import { Announcement, DialoguePanel, type Talk } from './panel';

function readTalk({ world }: HudContext): Talk | undefined {
  const { dialogue } = world.columns;
  const id = speakerIn(world);
  if (id === undefined) return undefined;
  return {
    speaker: dialogue.speaker[id],
    text: currentLine(dialogue, id).text,
    typed: Math.floor(dialogue.typed[id]),
    left: dialogue.queue[id].length - 1,
  };
}

function talkOffers({ world, player }: HudContext): Offer[] {
  const talker = player === undefined ? undefined : talkerFor(player, world.columns, world);
  if (talker === undefined) return [];
  const name = world.columns.dialogue.speaker[talker];
  return [{ control: 'use', label: name ? `Talk to ${name}` : 'Talk' }];
}

export const hud: HudView = {
  hud: [
    hudItem({ read: (context) => readTalk(context) ?? null, Draw: Announcement }),
    hudItem({ modal: true, read: readTalk, Draw: DialoguePanel }),
    hudItem({ offers: talkOffers }),
  ],
};
