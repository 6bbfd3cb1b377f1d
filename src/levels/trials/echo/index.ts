import selfService from './self-service';
import coldFeet from './cold-feet';
import doubleAct from './double-act';
import dumbShow from './dumb-show';
import flyingVisit from './flying-visit';
import goingUp from './going-up';
import headStart from './head-start';
import oneGoodTurn from './one-good-turn';

export default {
  'self-service': selfService,
  'going-up': goingUp,
  'cold-feet': coldFeet,
  'head-start': headStart,
  'one-good-turn': oneGoodTurn,
  'dumb-show': dumbShow,
  'flying-visit': flyingVisit,
  'double-act': doubleAct,
};
