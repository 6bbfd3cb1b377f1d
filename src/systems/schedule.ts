import type { System } from '../world/system';
import type { World } from '../world/world';
import { attachment, localMotion, parenting } from './attachment';
import { climbing } from './character/climbing';
import { collision } from './character/collision';
import { flying } from './character/flying';
import { focus } from './character/focus';
import { settling } from './character/settling';
import { walking } from './character/walking';
import { yielding } from './character/yielding';
import { control } from './control';
import { attitude } from './cube/attitude';
import { boost } from './cube/boost';
import { drive } from './cube/drive';
import { footing } from './cube/footing';
import { magnet } from './cube/magnet';
import { lowerFromSeams, raiseOverSeams } from './cube/seams';
import { emission } from './emission';
import { fade } from './fade';
import { breakage, holes, knocks, latches, leaks } from './gun/hits';
import { refills, shooting } from './gun/shooting';
import { checkpoints } from './level/checkpoints';
import { docks } from './level/docks';
import { falls, goals, hazards } from './level/endings';
import { triggers } from './level/triggers';
import { volumes } from './level/volumes';
import { belts } from './machines/belts';
import { doors } from './machines/doors';
import { lifts } from './machines/lifts';
import { movement } from './movement';
import { impacts, pushBelts, pushDriven, pushMovers, pushShips, pushStandIns, rigidBodies } from './rigid-bodies';
import { shipCollision } from './ship/collision';
import { thrusters } from './ship/thrusters';
import { towing } from './ship/towing';
import { spawn } from './spawn';
import { banking, unbanking } from './strays/banking';
import { catching, streaks } from './strays/catching';
import { fieldSpawn } from './strays/spawning';
import { starting } from './strays/starting';
import { wandering } from './strays/wandering';
import { conversation } from './talk/conversation';
import { ushering } from './talk/ushering';
import { turning } from './turning';
import { facing } from './walker/facing';
import { holding, missiles, throwing } from './walker/handling';
import { keepsakes, sockets } from './walker/keepsakes';
import { kicking } from './walker/kicking';
import { sparring } from './walker/sparring';
import { using } from './walker/use';
import { jolts, watching } from './watching';

/** One tick, in order. */
export const SCHEDULE: readonly System<World>[] = [
  { name: 'control', with: ['player'], run: control },
  // A conversation takes the listener's input away, and steers in its place.
  { name: 'conversation', with: ['dialogue'], run: conversation },
  { name: 'using', with: ['player'], run: using },
  { name: 'ushering', with: ['dialogue'], run: ushering },
  { name: 'facing', with: ['walker'], atStart: true, run: facing },
  { name: 'throwing', with: ['hands'], run: throwing },
  { name: 'kicking', with: ['kick'], run: kicking },
  { name: 'keepsakes', with: ['keepsake'], atStart: true, run: keepsakes },
  { name: 'parenting', with: ['parent'], atStart: true, run: parenting },
  { name: 'settling', with: ['character'], without: ['body', 'flight'], run: settling },

  // Machines choose their velocities first, so that whoever rides one matches it in the same tick.
  { name: 'belts', with: ['conveyor'], run: belts },
  { name: 'lifts', with: ['lift'], run: lifts },
  { name: 'doors', with: ['door'], run: doors },
  { name: 'yielding', with: ['character'], without: ['body'], run: yielding },

  // The cube senses, then writes its own velocity and spin. A boost breaks the magnet's hold, so it comes after.
  { name: 'footing', with: ['drive'], run: footing },
  { name: 'magnet', with: ['magnet'], run: magnet },
  { name: 'boost', with: ['boost'], run: boost },
  { name: 'drive', with: ['drive'], run: drive },
  { name: 'attitude', with: ['drive'], run: attitude },
  { name: 'falls', with: ['body'], run: falls },

  // Everything moves: what has no body by our own hand, and the rest by Havok's.
  { name: 'movement', with: ['velocity'], without: ['body', 'character', 'ship', 'parent'], run: movement },
  { name: 'turning', with: ['spin'], without: ['body', 'ship', 'parent'], run: turning },
  { name: 'local motion', with: ['parent'], without: ['body'], run: localMotion },
  { name: 'raise over seams', with: ['drive'], run: raiseOverSeams },
  { name: 'push driven', with: ['drive'], run: pushDriven },
  {
    name: 'push movers',
    with: ['collider', 'velocity'],
    without: ['body', 'conveyor', 'character', 'ship'],
    run: pushMovers,
  },
  { name: 'push belts', with: ['conveyor'], without: ['body'], run: pushBelts },
  { name: 'push stand-ins', with: ['character'], run: pushStandIns },
  { name: 'push ships', with: ['ship'], without: ['body'], run: pushShips },
  { name: 'rigid bodies', with: ['body'], without: ['carried'], run: rigidBodies },
  { name: 'lower from seams', with: ['drive'], run: lowerFromSeams },
  { name: 'impacts', with: ['body'], run: impacts },
  { name: 'missiles', with: ['thrown'], run: missiles },

  // Characters move last, by our own sweeps, against where everything else now is.
  { name: 'walking', with: ['character'], without: ['body', 'flight'], run: walking },
  { name: 'climbing', with: ['ladder'], run: climbing },
  { name: 'flying', with: ['flight'], without: ['body'], run: flying },
  { name: 'lost characters', with: ['character'], run: falls },
  { name: 'collision', with: ['character'], without: ['body'], run: collision },
  { name: 'holding', with: ['hands'], run: holding },
  { name: 'thrusters', with: ['ship'], without: ['body'], run: thrusters },
  { name: 'ship collision', with: ['ship'], without: ['body'], run: shipCollision },
  { name: 'towing', with: ['ship'], without: ['body'], run: towing },

  // Catching reads the grid that wandering builds.
  { name: 'wandering', with: ['stray'], run: wandering },
  { name: 'streaks', with: ['tally'], run: streaks },
  { name: 'catching', with: ['stray'], run: catching },

  // A shot lists its hit, and each component of the thing hit answers it. Breakage takes the collider, so it goes last.
  { name: 'shooting', with: ['gun'], run: shooting },
  { name: 'holes', with: ['collider'], without: ['breakable'], run: holes },
  { name: 'knocks', with: ['body'], without: ['carried'], run: knocks },
  { name: 'leaks', with: ['pipe'], run: leaks },
  { name: 'latches', with: ['latch'], run: latches },
  { name: 'jolts', with: ['watcher'], run: jolts },
  { name: 'sparring', with: ['sparring'], atStart: true, run: sparring },
  { name: 'breakage', with: ['breakable'], run: breakage },

  // The level answers to where things ended up. Hazards go first: a goal inside a furnace is no escape.
  { name: 'sockets', with: ['socket'], run: sockets },
  { name: 'volumes', with: ['volume'], run: volumes },
  { name: 'triggers', with: ['trigger'], run: triggers },
  { name: 'hazards', with: ['hazard'], run: hazards },
  { name: 'watching', with: ['watcher'], run: watching },
  { name: 'refills', with: ['refill'], run: refills },
  { name: 'checkpoints', with: ['checkpoint'], run: checkpoints },
  { name: 'banking', with: ['tally'], run: banking },
  { name: 'unbanking', with: ['tally'], atStart: true, run: unbanking },
  { name: 'goals', with: ['goal'], run: goals },

  // A field keeps clear of the strays that are there, so those must have started.
  { name: 'spawn', with: ['dispenser'], run: spawn },
  { name: 'starting', with: ['stray'], atStart: true, run: starting },
  { name: 'field spawn', with: ['spawner'], atStart: true, run: fieldSpawn },
  { name: 'emission', with: ['emitter'], run: emission },
  { name: 'fade', with: ['fade'], run: fade },
  { name: 'attachment', with: ['attached'], run: attachment },

  // Late, because it sets the length of the next tick.
  { name: 'focus', with: ['focus'], run: focus },
  // After all else, so that no system sees both the old machine and the new.
  { name: 'docks', with: ['dock'], run: docks },
];
