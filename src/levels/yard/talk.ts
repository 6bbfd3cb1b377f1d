import type { Condition } from '../../ecs/condition';
import type { Line } from '../../components/dialogue';

// Flags: `briefed`, `met-mower` and `met-pump` are set by a first talk, and `snooped` by going into the workshop.

function when(condition: Condition, ...texts: string[]): Line[] {
  return texts.map((text) => ({ text, when: condition }));
}

/** Voice: slow and formal, with understated affection. */
export const CARETAKER: Line[] = [
  ...when(
    '!briefed',
    'An offcut. They usually come out by the chimney.',
    'You will be wanting the drone. Everyone who leaves does.',
  ),
  ...when(
    ['!briefed', '!all-in'],
    'It takes three fuses. I put them somewhere safe, and then my knees went.',
    'One on the workshop roof, one in the feed bins, one in the glasshouse. Bring them to the box.',
  ),
  ...when(['briefed', '!one-in'], 'No hurry. I have been about to weed this path for eleven years.'),
  ...when(['one-in', '!two-in'], 'One lamp. I had forgotten it was that colour.'),
  ...when(['two-in', '!all-in'], 'Two. I am beginning to feel hopeful, and I do not care for it.'),
  ...when(['briefed', '!all-in', '!roof-in'], 'There is one on the workshop roof. The ladders are sounder than I am.'),
  ...when(
    ['briefed', '!all-in', '!bin-in'],
    'There is one in the bins, past the pond. Pump saw which. Pump sees everything.',
  ),
  ...when(
    ['briefed', '!all-in', '!glass-in', '!sparred'],
    'Southpaw has one in the glasshouse. He means well, quite hard.',
  ),
  ...when(
    ['!all-in', '!glass-in', 'sparred'],
    'I heard Southpaw go over. Do fetch the fuse, or he will have fallen for nothing.',
  ),
  ...when('all-in', 'Three. Listen to her hum.'),
  ...when(['all-in', 'snooped'], 'You saw the list in the workshop. I shall rub out the question mark.'),
  ...when('all-in', 'Some strays have got into the far field. Round them up, and we shall call it a loan.'),
  ...when('all-in', 'I have unlocked the hedge. It is there to keep the hens out, and it takes its work personally.'),
  { text: 'Off you go. You were never waste, you know. Only left over.', when: 'all-in', sets: 'lent' },
];

/** Voice: brisk and military. */
export const MOWER: Line[] = [
  ...when(
    '!met-mower',
    'Halt! Mind the stripes.',
    'Eight metres by seven, held against all comers. The rest is enemy territory.',
  ),
  ...when(['met-mower', '!all-in'], 'Report: the daisies have advanced. I have written to them.'),
  ...when('!roof-in', 'Workshop roof: two ladders. Walk at them and keep walking. I would go myself, but wheels.'),
  ...when(['roof-in', '!all-in'], 'You have been on the roof! Are they straight, my stripes? No. Do not tell me.'),
  ...when('!sparred', 'Southpaw? Never kick a raised guard. It only encourages him.'),
  ...when(['sparred', '!all-in'], 'You floored Southpaw. He trod on my border once. Good.'),
  ...when('all-in', 'Air support at last! If you pass over the dandelions, look stern.'),
];

/** Voice: dreamy. */
export const PUMP: Line[] = [
  ...when(
    '!met-pump',
    'Oh, hello. I saw you coming. You were upside down.',
    'I fill the pond, and the pond leaks. It is nice to be needed.',
  ),
  ...when(
    '!bin-open',
    'Three bins, one fuse, and all too tall to see into. I find it helps to reflect.',
    'Borrow the cans, if you like. They come back. Most things do.',
  ),
  ...when(['!bin-open', 'wrong-bin'], 'You guessed, didn’t you? Never mind. I had wondered where that cabbage went.'),
  ...when(['bin-open', '!bin-in'], 'Down it came. Drop it in my pond if you like: it will only find its way back.'),
  ...when(['bin-in', '!all-in'], 'The Caretaker oils me on Sundays, and thinks I am asleep. Don’t let on.'),
  ...when(['saw-view', '!all-in'], 'You found the bench. I have only ever seen it the other way up.'),
  ...when('all-in', 'Fly over the pond as you go. Then I shall see you off twice.'),
];
