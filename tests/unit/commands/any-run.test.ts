import fc from 'fast-check';
import { expect, it } from 'vitest';
import { OpenDocument } from '../../../src/editor/document.ts';
import { shapeOfStroke } from '../../../src/editor/shapes/stroke-shape.ts';
import { toRuleForm } from '../../../src/scene/actions/registry.ts';
import { STANDING_POSE } from '../../../src/scene/body.ts';
import * as copying from '../../../src/scene/commands/copying.ts';
import * as landscape from '../../../src/scene/commands/landscape.ts';
import * as queue from '../../../src/scene/commands/queue.ts';
import * as rules from '../../../src/scene/commands/rules.ts';
import * as story from '../../../src/scene/commands/story.ts';
import * as things from '../../../src/scene/commands/things.ts';
import * as transform from '../../../src/scene/commands/transform.ts';
import { readFile } from '../../../src/scene/file/read.ts';
import { writeStory } from '../../../src/scene/file/write.ts';
import { newStory } from '../../../src/scene/new-scene.ts';
import { PROPS, TOY_KINDS } from '../../../src/scene/props.ts';
import { howMany } from '../sim/support/scenes.ts';

const pick = (list, choice) => list[choice % list.length];
const idOf = (list, choice) => pick(list, choice)?.id;
const some = ({ terrain, props, stickmen }, choice) =>
  [...terrain, ...props, ...stickmen]
    .filter((_, at) => (choice >> (at % 16)) & 1)
    .map(({ id }) => id);

function actionFor(scene, { at, choice, text }) {
  const prop_id = idOf(
    scene.props.filter(({ kind }) => PROPS[kind].body === 'loose'),
    choice,
  );
  const actions = [
    { type: 'move_to', target: at, style: 'run' },
    { type: 'speak', text, duration: 2 },
    { type: 'pose', pose: STANDING_POSE, duration: 1 },
    { type: 'ragdoll' },
    ...(prop_id ? [{ type: 'kick', prop_id }] : []),
  ];
  return { id: 0, ...pick(actions, choice) };
}

function ruleFor(scene, dice) {
  const figure = pick(scene.stickmen, dice.choice);
  const move = figure.queue.find(({ type }) => type === 'move_to');
  const other_id = idOf(scene.props, dice.choice);
  const trigger = move
    ? { type: 'arrived_at_waypoint', params: { waypoint_pos: move.target } }
    : { type: 'collided', params: other_id ? { other_id } : {} };
  return {
    trigger: { ...trigger, source_id: figure.id },
    actions: [toRuleForm(actionFor(scene, dice), figure.id)],
  };
}

const withFigure = (make) => (scene, dice) => {
  const figure = pick(scene.stickmen, dice.choice);
  return figure && make(figure, scene, dice);
};

const SCENE_COMMANDS = [
  (_, { at, text }) => things.addFigure({ name: text, position: at, facing: 'left' }),
  (_, { at, choice }) =>
    things.addProp({
      kind: pick(
        TOY_KINDS.filter((kind) => kind !== 'drawn'),
        choice,
      ),
      position: at,
    }),
  (_, { stroke }) => things.addProp({ kind: 'drawn', ...shapeOfStroke(stroke) }),
  (_, { at, choice }) =>
    landscape.paintTerrain([
      { shape: pick(['ground', 'ramp', 'step'], choice), position: at, size: { x: 256, y: 128 } },
    ]),
  (_, { at }) =>
    landscape.digTerrain([{ left: at.x, top: at.y, right: at.x + 128, bottom: at.y + 128 }]),
  (scene, { at, choice }) => transform.moveThings(some(scene, choice), at),
  (scene, { amount, choice }) => transform.turnThings(some(scene, choice), amount),
  (scene, { amount, choice }) => transform.scaleThings(some(scene, choice), amount),
  (scene, { choice }) => transform.flipThings(some(scene, choice)),
  (scene, { at, choice }) => transform.stretchThing(some(scene, choice)[0], at),
  (scene, { at, choice }) => copying.copyThings(some(scene, choice).slice(0, 4), at),
  (scene, { choice }) => copying.copyThingsFrom(scene, some(scene, choice).slice(0, 4)),
  (scene, { choice }) => things.removeThings(some(scene, choice).slice(0, 2)),
  (scene, { choice, text }) => things.changeProps(some(scene, choice), { pinned: true, text }),
  (scene, { choice }) => things.changeTerrain(some(scene, choice), { material: 'ice' }),
  (scene, { choice }) => things.changeFigures(some(scene, choice), { pose: STANDING_POSE }),
  (scene, { choice }) => things.tieRope(idOf(scene.props, choice), idOf(scene.props, choice + 1)),
  (scene, { choice }) => things.untieRopes(some(scene, choice)),
  (_, { text }) => things.changeScene({ backdrop: 'moon', title: text }),
  withFigure((figure, scene, dice) =>
    queue.addAction(figure.id, actionFor(scene, dice), idOf(figure.queue, dice.choice)),
  ),
  withFigure((figure, scene, dice) =>
    queue.replaceAction(figure.id, { ...actionFor(scene, dice), id: idOf(figure.queue, 0) }),
  ),
  withFigure((figure, _, { choice }) => queue.reorderAction(figure.id, idOf(figure.queue, choice))),
  withFigure((figure, _, { choice }) =>
    queue.removeActions(figure.id, [idOf(figure.queue, choice)]),
  ),
  withFigure((_, scene, dice) => rules.addRule(ruleFor(scene, dice))),
  withFigure((_, scene, dice) =>
    rules.replaceRule({ ...ruleFor(scene, dice), id: idOf(scene.rules, 0) }),
  ),
  (scene, { choice }) => rules.switchRule(idOf(scene.rules, choice), false),
  (scene, { choice }) => rules.removeRule(idOf(scene.rules, choice)),
];

const STORY_COMMANDS = [
  ({ scene }) => story.insertScene(0, scene),
  ({ sceneIndex }) => story.removeScene(sceneIndex),
  ({ story: { scenes } }, { choice }) => story.reorderScene(0, choice % scenes.length),
];

// Mostly on the stage; now and then at the very edge of what a file may hold, or beyond it.
const coordinate = fc.oneof(
  { weight: 20, arbitrary: fc.integer({ min: -300, max: 1300 }) },
  { weight: 1, arbitrary: fc.constantFrom(999_990, -999_990, 1_000_001) },
);
const onPage = fc.record(
  { x: fc.integer({ min: 0, max: 400 }), y: fc.integer({ min: 0, max: 400 }) },
  { noNullPrototype: true },
);
const stroke = fc.array(onPage, { minLength: 2, maxLength: 90, size: 'max' });
const step = fc.record({
  kind: fc.noBias(fc.nat(SCENE_COMMANDS.length + STORY_COMMANDS.length - 1)),
  choice: fc.noBias(fc.nat(0xffff)),
  at: fc.record({ x: coordinate, y: coordinate }, { noNullPrototype: true }),
  amount: fc.double({ min: 0.1, max: 6, noNaN: true }),
  text: fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom('x'.repeat(500), 'x'.repeat(501)),
  ),
  stroke,
});

function reopened(saved) {
  const result = readFile(new TextEncoder().encode(writeStory(saved)));
  expect(result.error).toBeUndefined();
  return result.value.story;
}

it('any run of commands saves a file that opens as it was, undoes to the start and redoes to the end', () => {
  fc.assert(
    fc.property(fc.array(step, { minLength: 20, maxLength: 40 }), (steps) => {
      const start = newStory();
      const untouched = structuredClone(start);
      const document = new OpenDocument(start);
      for (const dice of steps) {
        const command = SCENE_COMMANDS[dice.kind]?.(document.scene, dice);
        const onStory = STORY_COMMANDS[dice.kind - SCENE_COMMANDS.length];
        if (command) document.apply(command);
        else if (onStory) document.applyToStory(onStory(document, dice));
      }
      const end = document.story;
      expect(reopened(end)).toEqual(JSON.parse(JSON.stringify(end)));
      while (document.canUndo) document.undo();
      expect(document.story).toEqual(untouched);
      while (document.canRedo) document.redo();
      expect(document.story).toBe(end);
    }),
    { seed: 5, numRuns: howMany(30, 120) },
  );
});

it('any scribble becomes a prop that a file can hold', () => {
  const coarse = stroke.map((points) =>
    points.map(({ x, y }) => ({ x: x - (x % 64), y: y - (y % 64) })),
  );
  fc.assert(
    fc.property(fc.oneof(stroke, coarse), (points) => {
      const document = new OpenDocument(newStory());
      document.apply(things.addProp({ kind: 'drawn', ...shapeOfStroke(points) }));
      expect(reopened(document.story).scenes[0].props).toHaveLength(1);
    }),
    { seed: 6, numRuns: howMany(100, 400) },
  );
});
