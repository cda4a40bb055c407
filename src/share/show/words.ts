import { msg } from '../../i18n/words.ts';

/** All that the player says. A web page carries a copy, so it needs no translations of its own. */
export const playerWords = () => ({
  close: msg('Close'),
  play: msg('Play'),
  pause: msg('Pause'),
  again: msg('Again'),
  next: msg('Next'),
  previousStory: msg('Story before'),
  nextStory: msg('Next story'),
  mute: msg('Mute'),
  tapHere: msg('Tap here'),
  theEnd: msg('The End'),
  madeWith: msg('Made with Stickman Stage. Open this file there to change the story.'),
});

export type PlayerWords = ReturnType<typeof playerWords>;
