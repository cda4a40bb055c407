import * as challenges from './challenges/challenges.ts';
import * as machines from './challenges/machines.ts';
import { bananaSkin } from './stories/banana-skin.ts';
import { billyGoats } from './stories/billy-goats.ts';
import { cakeThief } from './stories/cake-thief.ts';
import { circus } from './stories/circus.ts';
import { dance } from './stories/dance.ts';
import { dominoes } from './stories/dominoes.ts';
import { football } from './stories/football.ts';
import { ice } from './stories/ice.ts';
import { joke } from './stories/joke.ts';
import { moon } from './stories/moon.ts';
import { race } from './stories/race.ts';
import { seesaw } from './stories/seesaw.ts';
import { stopThief } from './stories/stop-thief.ts';
import { tale } from './stories/tale.ts';
import { wizard } from './stories/wizard.ts';

/** In the gallery's order: the easiest to take apart come first. */
export const STORIES = {
  bananaSkin,
  billyGoats,
  wizard,
  stopThief,
  football,
  dance,
  moon,
  dominoes,
  tale,
  seesaw,
  race,
  joke,
  ice,
  cakeThief,
  circus,
};

const { basket, bridge, wakeUp, missingDominoes, noSlipping, cakeUp } = challenges;
const { door, car, magnet, lift, catapult, boat } = machines;
export const CHALLENGES = {
  basket,
  bridge,
  wakeUp,
  missingDominoes,
  noSlipping,
  cakeUp,
  door,
  car,
  magnet,
  lift,
  catapult,
  boat,
};

export const challengesOffered = (basicsOnly: boolean) =>
  Object.values(CHALLENGES).filter(({ needsAllTools }) => !(basicsOnly && needsAllTools));
