import { expect, it } from 'vitest';
import { noteWhatPlayShows, sightings, watchTicks } from '../../../src/app/tasks/following.ts';
import { CHALLENGES, STORIES } from '../../../src/examples/catalogue.ts';
import { storyOf } from '../../../src/examples/example.ts';
import { addProp, removeThings } from '../../../src/scene/commands/things.ts';
import { newScene } from '../../../src/scene/new-scene.ts';
import { checkWords } from '../../../src/scene/task/checks.ts';
import { copyOf, starterOf } from '../../../src/scene/task/copies.ts';
import { checksFor, isOutOfReach } from '../../../src/scene/task/offers.ts';
import { ticksOf } from '../../../src/scene/task/ticks.ts';
import { BALL, childAt, CRATE, starter } from './rig.ts';

const ticks = ({ story }) => ticksOf(story.task, story).map(({ done }) => done);
const plank = addProp({ kind: 'plank', position: { x: 200, y: 500 } });

it('counts only what the child adds, and cheers once', () => {
  const child = childAt({ checklist: [{ kind: 'things', count: 2 }] }, { props: [BALL, CRATE] });
  const cheers = [];
  watchTicks(child, ({ text }, isLast) => cheers.push([text, isLast]));
  child.apply(plank);
  expect(ticks(child)).toEqual([false]);
  child.apply(plank);
  expect(ticks(child)).toEqual([true]);
  child.undo();
  expect(ticks(child)).toEqual([false]);
  child.redo();
  child.open(child.story);
  expect(cheers).toEqual([['New things: 2', true]]);
});

it('counts a new plank though the starter’s ball was erased, and not a ball in its place', () => {
  const child = childAt({ checklist: [{ kind: 'things' }] }, { props: [BALL, CRATE] });
  child.apply(removeThings([BALL.id]));
  child.apply(addProp({ kind: 'ball', position: { x: 200, y: 300 } }));
  expect([child.scene.props.length, ...ticks(child)]).toEqual([2, false]);
  child.undo();
  child.apply(plank);
  expect([child.scene.props.length, ...ticks(child)]).toEqual([2, true]);
});

it('counts a figure who speaks in two scenes as one speaker', () => {
  const [pip] = newScene().stickmen;
  const says = (name, id) => ({
    ...pip,
    id,
    name,
    queue: [{ id: id + 50, type: 'speak', text: 'Hi' }],
  });
  const task = { checklist: [{ kind: 'speakers', count: 2 }] };
  const [one, two] = [{ stickmen: [says('Pip', 2)] }, { stickmen: [says('Bo', 3)] }];
  expect(ticks(childAt(task, one, one))).toEqual([false]);
  expect(ticks(childAt(task, one, two))).toEqual([true]);
});

it('ticks what Play shows, with no undo step, and keeps it through Undo', () => {
  const falling = { ...BALL, position: { x: CRATE.position.x, y: 700 } };
  const checklist = [CRATE.id, 2].map((other_id) => ({
    kind: 'reaches',
    scene_key: 1,
    id: BALL.id,
    other_id,
  }));
  const child = childAt({ checklist }, { props: [falling, CRATE] });
  noteWhatPlayShows(child);
  child.apply(plank);
  child.setMode('play');
  child.watch(1);
  expect(child.playback.tick).toBeGreaterThan(55);
  child.stop();
  expect(child.undoAll()).toBe(1);
  expect(ticks(child)).toEqual([true, false]);
});

it('ticks what the Cinema shows once it is over, and only for the check’s own scene', () => {
  const checklist = [1, 2].map((scene_key) => ({ kind: 'reaches', scene_key, id: BALL.id }));
  const child = childAt({ checklist }, { props: [BALL, CRATE] }, { props: [BALL, CRATE] });
  const { hear, keep } = sightings(child);
  hear([{ type: 'collided', id: BALL.id, other_id: CRATE.id }], child.story.scenes[1]);
  expect(ticks(child)).toEqual([false, false]);
  keep();
  expect(ticks(child)).toEqual([false, true]);
});

it('leaves out a kind of check that it does not know', () => {
  expect(ticks(childAt({ checklist: [{ kind: 'constructor' }, { kind: 'sings' }] }))).toEqual([]);
});

it('offers each challenge its own goal first, and nothing that starts ticked', () => {
  const basket = storyOf(CHALLENGES.basket);
  expect(checkWords(checksFor(basket)[0], basket)).toBe('Ball gets to Basket');
  for (const challenge of Object.values(CHALLENGES)) {
    const begun = starterOf(storyOf(challenge), 'key');
    const checklist = checksFor(begun);
    expect(checklist[0].kind).toBe('reaches');
    expect(
      ticks({ story: copyOf({ ...begun, task: { ...begun.task, checklist } }) }),
    ).not.toContain(true);
  }
});

it('asks a story for one more speaker than it has', () => {
  const goats = storyOf(STORIES.billyGoats);
  expect(checksFor(goats)).toContainEqual({ kind: 'speakers', count: 5 });
});

it('knows a check that no child could tick', () => {
  const two = { kind: 'speakers', count: 2 };
  expect(isOutOfReach(two, starter())).toBe(false);
  expect(isOutOfReach(two, starter({ toolbox: { tools: [] } }))).toBe(true);
  const gone = { kind: 'reaches', scene_key: 1, id: BALL.id, other_id: CRATE.id };
  expect(isOutOfReach(gone, starter({}, { props: [BALL] }))).toBe(true);
});
