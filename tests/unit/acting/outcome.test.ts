import { describe, expect, it } from 'vitest';
import { restingFrame } from '../../../src/sim/resting.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { upTo } from '../../../src/maths/scatter.ts';
import { expectWithinBounds, report } from '../sim/support/measure.ts';
import { playgroundScene } from '../sim/support/playground.ts';
import { hikeScene, jumbleScene } from '../sim/support/random-scenes.ts';
import { dice, howMany, play, withFigures } from '../sim/support/scenes.ts';

const LINES = ['Hello there, how nice.', 'Is that you?', 'Look out!', ''];

/** Everybody chatters between their cards, and on a timer during them. Two more stand by. */
function withTalk(scene, seed) {
  const { pick, roll } = dice(seed);
  const line = () => ({
    type: pick(['speak', 'speak', 'think']),
    text: pick(LINES),
    duration: roll(0.2, 1.5),
  });
  const bystanders = [-250, 150].map((x) => ({
    position: { x, y: 0 },
    facing: pick(['left', 'right', 'forward']),
    queue: upTo(5).map(line),
  }));
  const cast = scene.stickmen.map((figure) => ({
    ...figure,
    queue: figure.queue.flatMap(({ id, ...card }) => pick([[card], [line(), card]])),
  }));
  const peopled = withFigures(scene, [...cast, ...bystanders]);
  const rules = peopled.stickmen.map(({ id }) => ({
    id: 50_000 + id,
    trigger: { type: 'timer', params: { seconds: roll(1, 3), repeat: true } },
    actions: [line()].map(({ type, ...params }) => ({
      id: 60_000 + id,
      type,
      target_id: id,
      params,
    })),
  }));
  return { ...peopled, rules };
}

const outcomeOf = (simulation) => {
  const { figures, ...rest } = simulation.frame();
  const stood = figures.map(({ joints, turn, headTilt, expression, manner, ...facts }) => ({
    ...facts,
    feet: [joints.left_foot, joints.right_foot],
  }));
  return JSON.stringify([stood, rest, simulation.isStill()]);
};

describe('acting', () => {
  it.each(upTo(howMany(2, 100)))('changes no event, position or body in playground %d', (seed) => {
    const scene = withTalk(playgroundScene(seed), seed);
    const [acted, plain] = [new Simulation(scene), Simulation.withoutActing(scene)];
    let ticksActed = 0;
    while (acted.tick < 360) {
      expect(JSON.stringify(acted.step())).toBe(JSON.stringify(plain.step()));
      expect(outcomeOf(acted)).toBe(outcomeOf(plain));
      const hands = [acted, plain].map((each) => each.frame().figures.at(-1).joints.left_hand.y);
      if (hands[0] !== hands[1]) ticksActed++;
      if (acted.tick % 60 > 0) continue;
      expect(acted.inspect()).toEqual(plain.inspect());
      expect(acted.hash()).toBe(plain.hash());
    }
    expect(ticksActed).toBeGreaterThan(30);
  });

  it.each(upTo(howMany(4, 200)))('keeps feet, limbs and joints within bounds in run %d', (seed) => {
    const scene = withTalk((seed % 4 ? jumbleScene : hikeScene)(seed), seed);
    const { frames } = play(scene, { ticks: 900 });
    scene.stickmen.forEach((stickman, index) => {
      const figures = frames.map((frame) => frame.figures[index]);
      expectWithinBounds({ scene: { ...scene, stickmen: [stickman] }, figures }, stickman.id);
    });
    report();
  });

  it.each(upTo(2))(
    'starts from the resting frame, and resumes from a snapshot in run %d',
    (seed) => {
      const scene = withTalk(playgroundScene(seed), seed);
      const live = new Simulation(scene);
      expect(live.frame()).toEqual(restingFrame(scene));
      while (live.tick < 100) live.step();
      const resumed = Simulation.restore(live.snapshot());
      while (live.tick < 260) {
        for (const each of [live, resumed]) each.step();
        // Asking for a frame must not change the next, so one of the two is asked seldom.
        const frame = live.frame();
        if (live.tick % 20 === 0) expect(resumed.frame()).toEqual(frame);
      }
    },
  );
});
