import { describe, expect, it } from 'vitest';
import { firstUnplayed } from '../../../src/player/unplayed.ts';
import { readValue } from '../../../src/scene/file/read-value.ts';
import { storyValue } from '../../../src/scene/file/write.ts';
import { NO_TAKES, splitTakes, withTakes } from '../../../src/scene/takes.ts';
import { framesOf } from '../../../src/share/video/frames.ts';
import { localPlayer } from '../../support/local.ts';
import { goTo, PIP, say, sceneWith, storyOf, wait, whenTapped } from '../../support/stories.ts';

const SECOND = 60;
const [CRATE, FLAG] = [9, 10];
const crate = { id: CRATE, kind: 'crate', position: { x: 1200, y: 848 } };
const RIGHT = { type: 'pad', move: 1, jump: false, bonk: false };

const when = (type, source_id, ...actions) => ({
  id: 50 + actions.length,
  in_order: true,
  trigger: { type, source_id, params: {} },
  actions: actions.map(({ type, target_id, ...params }) => ({ type, target_id, params })),
});

function level(key, rules = []) {
  const scene = sceneWith(key, [], { rules });
  const props = [{ id: FLAG, kind: 'goal_flag', position: { x: 900, y: 800 } }];
  return { ...scene, props, stickmen: [{ ...scene.stickmen[0], part: 'hero' }] };
}

/** A viewer, and what the app would keep of their playing. */
function viewer(story, options = {}) {
  const seen = { path: [], takes: NO_TAKES };
  const player = localPlayer(story, {
    onScene: ({ key }) => seen.path.push(key),
    onTakes: (takes) => (seen.takes = takes),
    ...options,
  });
  const watch = (seconds) => {
    for (let tick = 0; tick < seconds * SECOND; tick++) player.advance(1);
  };
  return Object.assign(seen, { player, watch });
}

function filmed(story, takes) {
  const video = viewer(story, { viewer: 'nobody', takes });
  video.watch(60);
  expect(video.player.isOver).toBe(true);
  return video;
}

describe('the path through a story that comes back to a scene', () => {
  const hub = storyOf([
    sceneWith(1, [], {
      props: [crate],
      rules: [whenTapped(PIP, goTo(2)), whenTapped(CRATE, goTo(3))],
    }),
    sceneWith(2, [say('Try again'), goTo(1)]),
    sceneWith(3, [say('Right!')]),
  ]);

  function wrongTwice() {
    const child = viewer(hub);
    for (const id of [PIP, PIP, CRATE]) {
      child.watch(3);
      child.player.input({ type: 'tap', id });
    }
    child.watch(4);
    expect(child.path).toEqual([1, 2, 1, 2, 1, 3]);
    return child;
  }

  it('is filmed as it was played, or else once through by itself', () => {
    expect(filmed(hub, wrongTwice().takes).path).toEqual([1, 2, 1, 2, 1, 3]);
    expect(filmed(hub).path).toEqual([1, 2]);
  });

  it('goes through a file, where each scene has its last take', () => {
    const { story } = readValue(storyValue(withTakes(hub, wrongTwice().takes))).value;
    expect(story.scenes[0].take).toMatchObject([{ type: 'tap', id: CRATE }]);
    const opened = splitTakes(story);
    expect(opened.story.scenes).toEqual(hub.scenes);
    expect(filmed(opened.story, opened.takes).path).toEqual([1, 2, 1, 2, 1, 3]);
  });

  it('still makes a file that opens once a tapped thing is erased', () => {
    const [first, ...rest] = hub.scenes;
    const edited = {
      ...hub,
      scenes: [{ ...first, props: [], rules: first.rules.slice(0, 1) }, ...rest],
    };
    expect(readValue(storyValue(withTakes(edited, wrongTwice().takes))).ok).toBe(true);
  });
});

describe('a show whose only tappable thing is hidden', () => {
  const hide = { type: 'hide', target_id: CRATE };
  const tapped = (...actions) => {
    const first = sceneWith(1, [], { props: [crate], rules: [when('tapped', CRATE, ...actions)] });
    const child = viewer(storyOf([first, sceneWith(2, [wait(60)])]));
    child.watch(4);
    child.player.input({ type: 'tap', id: CRATE });
    child.watch(8);
    return [child.path, child.player.isWaiting];
  };

  it('moves on', () => expect(tapped(hide)).toEqual([[1, 2], false]));

  it('waits if it comes back', () => {
    const back = [
      { ...wait(3), target_id: PIP },
      { ...hide, type: 'show' },
    ];
    expect(tapped(hide, ...back)).toEqual([[1], true]);
  });
});

describe('the video keeps to the path that was played', () => {
  const hub = sceneWith(1, [], {
    props: [crate],
    rules: [whenTapped(PIP, goTo(2)), whenTapped(CRATE, goTo(3))],
  });
  const story = storyOf([hub, sceneWith(2, [say('Not here', 3), goTo(1)]), sceneWith(3)]);

  function played(steps, child = viewer(story)) {
    for (const step of steps) {
      if (step === 'next') child.player.skip();
      else if (step !== 'watch') child.player.input({ type: 'tap', id: step });
      child.watch(step === 'watch' ? 2.6 : 1.1);
    }
    return child;
  }

  it('where Next cut short a scene that had been seen before', () => {
    const detour = storyOf([hub, sceneWith(2, [wait(3)]), sceneWith(4, [goTo(1)]), sceneWith(3)]);
    const child = played([PIP, 'watch', 'watch', PIP, 'next', CRATE], viewer(detour));
    expect(child.path).toEqual([1, 2, 4, 1, 2, 4, 1, 3]);
    expect(filmed(detour, child.takes).path).toEqual(child.path);
  });

  it('where Next was pressed in place of a choice', () => {
    const child = played(['next', 'watch', CRATE]);
    expect(child.path).toEqual([1, 2, 1, 3]);
    expect(filmed(story, child.takes).path).toEqual(child.path);
  });

  it('where Next was pressed on a card that leads back', () => {
    const child = played([PIP, 'next', CRATE]);
    expect(child.path).toEqual([1, 2, 1, 3]);
    expect(filmed(story, child.takes).path).toEqual(child.path);
  });

  it('after a choice that took longer than a video can last', () => {
    const takes = new Map([[1, [[{ tick: 320 * SECOND, type: 'tap', id: CRATE }]]]]);
    const bare = { ...story, scenes: story.scenes.map((scene) => ({ ...scene, stickmen: [] })) };
    const frames = [...framesOf({ story: bare, takes })];
    expect([frames.at(-1).shot.scene.key, frames.at(-1).isOver]).toEqual([3, true]);
    // 10 s of waiting, about 2 s held still, 1 s before the tap, and 2 s each of scene and curtain.
    expect(frames.length / 30).toBeCloseTo(17, 0);
    const jumps = frames.filter(
      ({ shot }, at) => shot.frame.tick > frames[at - 1]?.shot.frame.tick + 2,
    );
    expect(jumps.map(({ shot }) => Math.round(shot.frame.tick / SECOND))).toEqual([319]);
  });
});

it('the video shows what a last tap does, though an earlier one did the same', () => {
  const story = storyOf([sceneWith(1, [], { rules: [whenTapped(PIP, say('Hee hee', 12))] })]);
  const taps = [1, 30].map((seconds) => ({ tick: seconds * SECOND, type: 'tap', id: PIP }));
  const { player } = filmed(story, new Map([[1, [taps]]]));
  expect(player.tick / SECOND).toBeCloseTo(30 + 12 + 1, 0);
});

describe('a game', () => {
  const losing = when('knocked_out', PIP, goTo(2));
  const story = storyOf([level(1, [losing]), sceneWith(2, [say('Oh no')]), level(3)]);

  function win({ player, watch }) {
    player.input(RIGHT);
    watch(4);
    expect(player.frame.game.result.outcome).toBe('won');
  }

  it('that is won goes on past the scene for losing, in the show and in the video', () => {
    const child = viewer(story);
    win(child);
    child.player.skip();
    expect(child.path).toEqual([1, 3]);
    expect(filmed(story, child.takes).path).toEqual([1, 3]);
  });

  it('goes where a rule that has fired was about to lead', () => {
    const speech = { ...say('Come on!', 20), target_id: PIP };
    const first = level(1, [when('tapped', PIP, speech, goTo(3))]);
    const child = viewer(storyOf([first, sceneWith(2), sceneWith(3)]));
    child.player.input({ type: 'tap', id: PIP });
    child.watch(1);
    child.player.skip();
    expect(child.path).toEqual([1, 3]);
  });

  it('is filmed with every level as it was played, though Play again was pressed after', () => {
    const child = viewer(story);
    win(child);
    expect(firstUnplayed(story, child.takes)).toEqual({ index: 2, isGame: true });
    child.player.skip();
    win(child);
    child.player.again();
    child.watch(1);
    child.player.close();
    expect(firstUnplayed(story, child.takes)).toBeUndefined();

    const video = localPlayer(story, { viewer: 'nobody', takes: child.takes });
    const wins = [];
    while (!video.isOver) {
      const { key } = video.scene;
      if (video.advance(1).events.some(({ type }) => type === 'won')) wins.push(key);
    }
    expect(wins).toEqual([1, 3]);
  });

  it('is filmed until the Hero lands, long after the last new thing', () => {
    const jumps = [1, 20].flatMap((seconds) => [
      { ...RIGHT, move: 0, jump: true, tick: seconds * SECOND },
      { ...RIGHT, move: 0, tick: seconds * SECOND + 10 },
    ]);
    const { player } = filmed(storyOf([level(1)]), new Map([[1, [jumps]]]));
    expect(player.frame.figures[0].position.y).toBeCloseTo(896, 0);
  });

  it('that was stopped with a button down is filmed stopping there', () => {
    const one = storyOf([level(1)]);
    const child = viewer(one);
    child.player.input({ ...RIGHT, move: -1 });
    child.watch(0.5);
    const stoppedAt = child.player.frame.figures[0].position.x;
    child.player.close();
    const [hero] = filmed(one, child.takes).player.frame.figures;
    expect(Math.abs(hero.position.x - stoppedAt)).toBeLessThan(100);
  });
});
