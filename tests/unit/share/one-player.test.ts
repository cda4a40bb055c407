/** Play, the show, the exported page and the video, each driven as the app drives it. Only the drawing is left out. */
import { readFileSync } from 'node:fs';
import { afterAll, expect, it, vi } from 'vitest';
import { Editor } from '../../../src/editor/editor.ts';
import { CHALLENGES, STORIES } from '../../../src/examples/catalogue.ts';
import { storyOf } from '../../../src/examples/example.ts';
import { GAMES } from '../../../src/examples/games.ts';
import { keyOf, NO_TAKES, splitTakes, tappableIn, withTakes } from '../../../src/scene/takes.ts';
import { CONTENT_SLOT } from '../../../src/share/page/format.ts';
import { storyInPage } from '../../../src/share/page/read.ts';
import { fillTemplate } from '../../../src/share/page/write.ts';
import { Show } from '../../../src/share/show/show.ts';
import { framesOf } from '../../../src/share/video/frames.ts';
import { localJobs } from '../../../src/sim/jobs/local-jobs.ts';
import { takeOf } from '../../../src/sim/timeline/input-log.ts';
import { simulator } from '../../support/local.ts';
import { SlowJobs } from '../../support/slow-jobs.ts';
import { howMany } from '../sim/support/scenes.ts';

vi.mock('../../../src/render/stage.ts', () => ({
  Stage: { create: () => ({ resolution: 1, draw: () => undefined, destroy: () => undefined }) },
}));
vi.mock('../../../src/share/show/curtain.ts', () => ({ paintCurtain: () => undefined }));
vi.mock('../../../src/art/drawing.ts', async (original) => ({
  ...(await original()),
  blankPen: () => ({ canvas: { style: {} }, clearRect: () => undefined }),
  release: () => undefined,
}));

// A scene that takes no input always runs alike, so each is simulated once and its ticks are shared.
vi.mock('../../../src/sim/jobs/local-jobs.ts', async (original) => {
  const real = await original();
  const { needsViewer } = await import('../../../src/player/unplayed.ts');
  const simulated = new Map();
  function open(request, hear) {
    if (needsViewer(request.scene)) return real.localJobs.open(request, hear);
    const key = JSON.stringify(request);
    if (!simulated.has(key)) {
      const ticks = [];
      simulated.set(key, {
        ticks,
        job: real.localJobs.open(request, (reply) => ticks.push(reply)),
      });
    }
    const { ticks, job } = simulated.get(key);
    let next = 0;
    const send = ({ type, tick }) => {
      if (type !== 'reach') throw new Error(`A scene with no viewer was sent ${type}`);
      for (; next <= tick; next++) {
        if (next === ticks.length) job.send({ type, tick: next });
        hear(ticks[next]);
      }
    };
    send({ type: 'reach', tick: 0 });
    return { send, close: () => undefined };
  }
  return { ...real, localJobs: { isRemote: false, open } };
});

let nextPicture;
vi.stubGlobal('requestAnimationFrame', (draw) => ((nextPicture = draw), 1));
vi.stubGlobal('matchMedia', () => ({ matches: false }));
vi.stubGlobal('cancelAnimationFrame', () => undefined);
afterAll(() => void vi.unstubAllGlobals());

/** Under a tick, so that a viewer gets a turn on each. */
const PICTURE_SECONDS = 1 / 70;

const recorded = (name) =>
  takeOf(JSON.parse(readFileSync(`tests/fixtures/games/${name}.won.json`, 'utf8')).inputs);
const GAME_TAKES = { platformCourse: recorded('platform-course'), arena: recorded('arena') };

/** Does each input of a scene's take on its tick. Says when there is nothing left but to move on. */
function viewerWith(takeFor, act) {
  let [play, left] = [undefined, []];
  return (player) => {
    if (player.current !== play) [play, left] = [player.current, [...takeFor(player.scene)]];
    const isThrough =
      left.length === 0 && player.run.inputs.every(({ tick }) => tick < player.tick - 1);
    while (player.tick >= 0 && left[0]?.tick - 1 <= Math.ceil(player.tick)) {
      const { tick, ...input } = left.shift();
      act(input);
    }
    return isThrough && player.isWaiting;
  };
}

const from = (takes) => (scene) => takes.get(keyOf(scene))?.[0] ?? [];

async function inShow(story, takeFor, jobs) {
  const events = [];
  let takes = NO_TAKES;
  const loudspeaker = {
    follow: ({ report }) => events.push(...report.events),
    hush: () => undefined,
  };
  const show = await Show.create([story], loudspeaker, { jobs, onTakes: (kept) => (takes = kept) });
  const view = viewerWith(takeFor, (input) => show.input(input));
  show.resize({ size: { x: 1180, y: 820 } });
  show.play();
  for (let seconds = 0; show.status !== 'over'; seconds += PICTURE_SECONDS) {
    jobs.catchUp?.();
    if (view(show.player)) show.skip();
    else nextPicture(seconds * 1000);
  }
  show.destroy();
  return { events, takes };
}

function inPlay(story, takeFor) {
  const [editor, events] = [new Editor(story, simulator), []];
  editor.played.listen((report) => events.push(...report.events));
  editor.setMode('play');
  const { playback } = editor;
  const view = viewerWith(takeFor, (input) => playback.input(input));
  for (;;) {
    if (!view(playback.player)) playback.advance(PICTURE_SECONDS);
    else if (playback.hasNext) playback.next();
    else break;
  }
  editor.stop();
  return { events, takes: editor.takes.all };
}

const inVideo = (story, takes) =>
  [...framesOf({ story, takes })].flatMap(({ moment }) => moment.report.events);

const ALL = { ...STORIES, ...CHALLENGES, ...GAMES };
/** Branches, a script with slow motion, a chain reaction, a challenge and a game. */
const ONE_OF_EACH = ['tale', 'stopThief', 'dominoes', 'basket', 'arena'];

it.each(howMany(ONE_OF_EACH, Object.keys(ALL)))(
  '%s gives the same events everywhere from the same take',
  async (name) => {
    const story = storyOf(ALL[name]);
    // The last choice, since a story left alone comes to the first.
    const wish = (scene) =>
      GAME_TAKES[name] ??
      [...tappableIn(scene)].slice(-1).map((id) => ({ tick: 200, type: 'tap', id }));
    // A worker takes an input a moment late, which a recorded game would not survive.
    const isTapped = story.scenes.some((scene) => tappableIn(scene).size > 0);
    const { events, takes } = await inShow(story, wish, isTapped ? new SlowJobs() : localJobs);
    const types = events.map(({ type }) => type);
    expect(types.includes('tapped')).toBe(isTapped);
    expect(types).toContain(name in GAMES ? 'won' : 'action_started');

    const page = fillTemplate(`<!doctype html>${CONTENT_SLOT}`, withTakes(story, takes), {});
    const inPage = JSON.parse(
      new TextDecoder().decode(storyInPage(new TextEncoder().encode(page)).value),
    );
    expect((await inShow(inPage, from(splitTakes(inPage).takes), localJobs)).events).toEqual(
      events,
    );

    const played = inPlay(story, from(takes));
    expect(played.events).toEqual(events);
    expect(inVideo(story, played.takes)).toEqual(events);
  },
);
