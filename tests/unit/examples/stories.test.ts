import { describe, expect, it } from 'vitest';
import { STORIES } from '../../../src/examples/catalogue.ts';
import { storyOf } from '../../../src/examples/example.ts';
import { watch } from './watch.ts';

/** What must happen, in this order. */
const PLOTS = {
  bananaSkin: [
    'Kofi: Ha! You cannot trick me.',
    'clap',
    'Kofi flops',
    'Amira: I will help you!',
    'Amira flops',
    'Kofi: Thanks for the help.',
  ],
  billyGoats: [
    'Troll: Who is on my bridge? I will eat you!',
    'Little Goat: Wait for my brother. He is bigger!',
    'Middle Goat: Wait for my brother. He is HUGE!',
    'Big Goat: Here I am!',
    'Troll flops',
    'Troll: Can I try some grass?',
    'narrator: And they all ate happily ever after.',
  ],
  wizard: [
    'narrator: One clever girl came to get one back.',
    'Otto: Look how big I am!',
    'Zoë: But can you be small?',
    'Zoë: Thank you!',
    'Zoë give Otto',
    'narrator: And they shared ever after.',
  ],
  stopThief: [
    'Bo: Stop, thief!',
    'Mei chase Bolt',
    'Bolt swing_sword Mei',
    'Bolt flops',
    'Bolt bumps crate',
    'Bolt: Sorry!',
    'Mei give Bo',
    'Bo high_five Mei',
  ],
  football: [
    'football bumps Bolt',
    'Bolt flops',
    'football enters',
    'Zoë: GOAL!',
    'Bolt: I meant to do that.',
  ],
  dance: [
    'ding',
    'ding',
    'ding',
    'Zoë flops',
    'Bolt flops',
    'Bo flops',
    'Amira flops',
    'Zoë: That was not the dance!',
    'clap',
  ],
  moon: [
    'Pip: Catch!',
    'Bolt: It is never coming down.',
    'ball bumps Bolt',
    'Bolt flops',
    'Bolt: Found it!',
  ],
  dominoes: [
    'Bo: ACHOO!',
    ...Array(7).fill('domino bumps domino'),
    'Otto flops',
    'Otto: Bless you.',
    'Bo: Again! Again!',
  ],
  seesaw: ['anvil bumps seesaw', 'Bo enters', 'Bo: Yum!', 'Amira: Where is my piece?', 'Bo: Burp!'],
  race: [
    'Mei: Too easy! Time for a nap.',
    'Otto: Shh!',
    'fanfare',
    'Mei: Wait for me!',
    'Mei flops',
    'Mei: I came second!',
  ],
  joke: ['Bolt: Bananas cannot fly.', 'banana bumps Bolt', 'Bolt flops', 'Bolt: Bananas can fly.'],
  ice: [
    'Bo: I cannot stop!',
    'Bo flops',
    'Bo bumps pin',
    'pin bumps pin',
    'Kofi: You are a very good ball.',
  ],
  cakeThief: [
    'Mei: Hee hee!',
    'balloon enters',
    'cake bumps Mei',
    'Mei flops',
    'Kofi: Would you like some?',
    'Mei: No, thank you.',
  ],
  circus: [
    'Mei bumps trampoline',
    'Bo bumps trampoline',
    'Otto: Easy! Watch me.',
    'Otto bumps trampoline',
    'Otto flops',
    'Otto: Ta-da',
  ],
};

const ENDINGS = {
  crate: ['Otto: Tap one! 👆', 'fanfare', 'Zoë: Yum!', 'Otto: That was my lunch.'],
  barrel: [
    'Otto: Tap one! 👆',
    'Otto: Where did it go?',
    'barrel bumps Otto',
    'Otto flops',
    'Otto: Ta-da',
  ],
};

function expectPlot({ show, events, beats, seconds, frame }, plot) {
  const missed = [...plot];
  for (const beat of beats) if (beat === missed[0]) missed.shift();
  expect(missed).toEqual([]);
  expect(show.isOver).toBe(true);
  expect(seconds).toBeGreaterThanOrEqual(8);
  expect(seconds).toBeLessThanOrEqual(show.scene.camera ? 45 : 25);

  // Everybody has played every card, and is on their feet and in the picture for the curtain.
  for (const [index, figure] of frame.figures.entries()) {
    expect(figure).toMatchObject({
      state: 'animated',
      queueIndex: show.scene.stickmen[index].queue.length,
    });
    expect(figure.position.x).toBeGreaterThan(0);
    expect(figure.position.x).toBeLessThan(1920);
  }
  expect(events.filter(({ reason }) => reason === 'blocked' || reason === 'missing')).toEqual([]);
}

describe('the example stories', () => {
  it('each have a plot to be held to', () => {
    expect(Object.keys(STORIES).sort()).toEqual([...Object.keys(PLOTS), 'tale'].sort());
  });

  it.each(Object.entries(PLOTS))(
    '%s plays to its punch line',
    (name, plot) => {
      expectPlot(watch(storyOf(STORIES[name])), plot);
    },
    60_000,
  );

  it.each(Object.entries(ENDINGS))(
    'the tale ends its own way after a tap on the %s',
    (kind, plot) => {
      const watched = watch(storyOf(STORIES.tale), { tapKind: kind });
      expectPlot(watched, plot);
      expect(watched.beats.filter((beat) => beat === 'Otto: Abracadabra!')).toHaveLength(1);
    },
    60_000,
  );

  it.each(['wizard', 'stopThief'])('%s is told with no Send card and no rule', (name) => {
    const [scene] = storyOf(STORIES[name]).scenes;
    expect([JSON.stringify(scene).includes('send_message'), scene.rules]).toEqual([false, []]);
  });

  it('the tale waits for a tap', () => {
    expect(watch(storyOf(STORIES.tale)).show.isWaiting).toBe(true);
  }, 60_000);
});
