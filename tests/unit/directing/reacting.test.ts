import { describe, expect, it } from 'vitest';
import { writeScene } from '../../../src/scene/file/write.ts';
import { after, at, BO, by, figure, FLOP, ground, PIP, play, say, stage } from './stage.ts';
import { THING, wait, walk, when } from './stage.ts';

const crate = { id: THING, kind: 'crate', position: at(700, 848) };
/** Lands on Pip's head after about half a second. */
const fallingBall = { id: THING, kind: 'ball', position: at(310, 300) };
const END = say('End', 0.5);

const pipWith = (queue, ...rules) => stage({ stickmen: [figure(PIP, 300, queue)], rules });

describe.each([false, true])('a bump, with in_order %s,', (in_order) => {
  const bump = (prop, queue, ...actions) => {
    const rule = when(
      'collided',
      PIP,
      { other_id: THING },
      ...actions.map((each) => by(PIP, each)),
    );
    return stage({
      props: [prop],
      stickmen: [figure(PIP, 300, queue)],
      rules: [{ ...rule, in_order }],
    });
  };

  it.each([
    ['walk', 600, true],
    ['run', 650, true],
    ['run', 650, false],
  ])(
    'is one bump, though the body falls back on the crate (%s, %i, up: %s)',
    (style, x, knock_up) => {
      const scene = bump({ ...crate, position: at(x, 848) }, [walk(1500, style)], {
        ...FLOP,
        knock_up,
      });
      const { all, last } = play(scene, 10);
      expect([all('rule_fired').length, last(PIP).state]).toEqual([1, 'animated']);
    },
  );

  it('flops a walker on contact, and cancels the walk', () => {
    const { story, all } = play(bump(crate, [walk(1200), END], FLOP), 8);
    expect(story()).toBe('+move_to xmove_to +ragdoll -ragdoll +End -End');
    expect(all('state_changed')[0]).toMatchObject({
      state: 'ragdoll',
      tick: all('collided')[0].tick,
    });
    expect(all('action_interrupted')[0].reason).toBe('rule');
    expect(all('rule_fired')).toHaveLength(1);
  });

  it('makes a walker speak and keep walking', () => {
    const { story, last } = play(bump(crate, [walk(1200)], say('Ouch')), 8);
    expect(story()).toBe('+move_to +Ouch -Ouch -move_to');
    expect(last(PIP).position.x).toBe(1200);
  });

  it('stops a walker to speak when asked, and then its next card plays', () => {
    const { story, last } = play(
      bump(crate, [walk(1200), END], say('Ouch', 1, { interrupt: true })),
      5,
    );
    expect(story()).toBe('+move_to xmove_to +Ouch -Ouch +End -End');
    expect(last(PIP).position.x).toBeLessThan(700);
  });

  it('ends a speech to start a move', () => {
    const { story, all, path } = play(bump(fallingBall, [say('Long', 5)], walk(0)), 3);
    expect(story()).toBe('+Long xLong +move_to -move_to');
    expect(all('speech_finished')).toEqual([]);
    expect(path(PIP)[all('rule_fired')[0].tick].speech).toBeUndefined();
  });

  it('starts a speech and a move together', () => {
    const { story, all } = play(bump(crate, [walk(1200)], say('Ouch'), walk(0)), 5);
    expect(story()).toBe('+move_to +Ouch xmove_to +move_to -Ouch -move_to');
    expect(all('action_started')[1].tick).toBe(all('action_started')[2].tick);
  });

  it('never changes the scene', () => {
    const freeze = (value) => (
      Object.values(value)
        .filter((each) => typeof each === 'object')
        .forEach(freeze),
      Object.freeze(value)
    );
    const scene = freeze(bump(crate, [walk(1200), END], say('Ouch'), FLOP));
    const before = writeScene(scene);
    expect(play(scene, 6).all('rule_fired')).toHaveLength(1);
    expect(writeScene(scene)).toBe(before);
  });
});

describe.each([false, true])('the one bubble, with in_order %s,', (in_order) => {
  const pipWith = (queue, ...rules) =>
    stage({
      stickmen: [figure(PIP, 300, queue)],
      rules: rules.map((rule) => ({ ...rule, in_order })),
    });

  it('is hidden by a flop from a later firing', () => {
    const scene = pipWith([], after(0.5, by(PIP, say('Hi', 5))), after(1, by(PIP, FLOP)));
    const { path, story, all } = play(scene, 7);
    expect([path(PIP)[59].speech.text, path(PIP)[60].speech]).toEqual(['Hi', undefined]);
    expect(story()).toBe('+Hi xHi +ragdoll -ragdoll');
    expect(all('speech_finished')).toEqual([]);
  });

  it('outlives a flop from the same firing', () => {
    const { path, all } = play(pipWith([], after(0.5, by(PIP, say('Ouch')), by(PIP, FLOP))), 2);
    expect(path(PIP)[60]).toMatchObject({ state: 'ragdoll', speech: { text: 'Ouch', age: 0.5 } });
    expect(all('speech_finished')).toHaveLength(1);
  });

  it('goes to the later of two speeches at once', () => {
    const scene = pipWith([], after(0.5, by(PIP, say('A'))), after(0.5, by(PIP, say('B'))));
    const { path, story } = play(scene, 2);
    expect(path(PIP)[30].speech.text).toBe('B');
    expect(story()).toBe('+A xA +B -B');
  });

  it('is taken from a queued line, which keeps its timer', () => {
    const { all, path } = play(pipWith([say('Card', 2)], after(0.5, by(PIP, say('Rule', 0.5)))), 3);
    expect(all('action_finished').map(({ tick }) => tick)).toEqual([60, 121]);
    expect(all('speech_finished').map(({ text }) => text)).toEqual(['Rule']);
    expect(path(PIP)[90].speech).toBeUndefined();
  });

  it('holds a thought silently', () => {
    const { path, all } = play(pipWith([{ type: 'think', text: 'Hm', duration: 1 }]), 2);
    expect([path(PIP)[30].speech.kind, path(PIP)[61].speech]).toEqual(['think', undefined]);
    expect(all('speech_started')).toEqual([]);
  });
});

describe('the queue', () => {
  it.each([walk(100), wait(0.2), say('Stop', 0.2, { interrupt: true }), FLOP, { type: 'recover' }])(
    'goes on with its next card after a rule’s $type',
    (action) => {
      const { story, all } = play(pipWith([wait(9), END], after(0.5, by(PIP, action))), 6);
      const name = action.text ?? action.type;
      expect(story()).toBe(`+wait xwait +${name} -${name} +End -End`);
      expect(all('queue_finished')).toHaveLength(1);
    },
  );

  it('loses no card to a rule that answers the end of another', () => {
    const rule = when('action_finished', PIP, { action_type: 'wait' }, by(PIP, walk(400)));
    const { story, path } = play(pipWith([wait(0.5), END], rule), 3);
    expect(story()).toBe('+wait -wait +move_to -move_to +End -End');
    expect(path(PIP)[40]).toMatchObject({ queueIndex: 1, busy: false });
  });

  it('takes up an earlier rule’s actions again after a later rule’s', () => {
    const first = after(0.5, by(PIP, wait(5)), by(PIP, END));
    const { story } = play(pipWith([], first, after(1, by(PIP, walk(400)))), 3);
    expect(story()).toBe('+wait xwait +move_to -move_to +End -End');
  });

  it('repeats, even when a rule cuts in, and never spins', () => {
    const queue = [{ type: 'play_sound', sound: 'pop' }, { type: 'repeat' }, END];
    const { all } = play(pipWith(queue, after(0.1, by(PIP, wait(0)))), 2);
    expect(all('sound').map(({ tick }) => tick)).toEqual([1, 6, 21, 36, 51, 66, 81, 96, 111]);
    expect([...all('speech_started'), ...all('queue_finished')]).toEqual([]);
  });

  it('waits for another’s message of the right colour', () => {
    const send = (colour) => ({ type: 'send_message', colour });
    const stickmen = [
      figure(PIP, 300, [send('red'), { type: 'wait_for_message', colour: 'red' }, END]),
      figure(BO, 900, [wait(0.5), send('blue'), wait(0.5), send('red')]),
    ];
    const { all } = play(stage({ stickmen }), 2);
    expect(all('speech_started')[0].tick).toBe(all('message', BO)[1].tick + 1);
  });

  it('changes a face at once, and asks for another scene', () => {
    const queue = [
      { type: 'face', face: 'sad' },
      { type: 'go_to_scene', scene_key: 4 },
    ];
    const { path, all } = play(pipWith(queue), 0.1);
    expect(path(PIP)[1].expression).toBe('sad');
    expect(all('go_to_scene')).toEqual([{ tick: 1, type: 'go_to_scene', id: PIP, scene_key: 4 }]);
  });

  it('ends everything, once, when its figure falls off the world', () => {
    const rules = [after(0.5, by(PIP, say('Aah', 20))), after(5, by(PIP, FLOP))];
    const stickmen = [figure(PIP, 300, [walk(2000), END])];
    const { story, all } = play(stage({ terrain: [ground(0, 400)], stickmen, rules }), 6);
    expect(story()).toBe('+move_to +Aah xAah xmove_to');
    expect(all('action_interrupted').map(({ reason }) => reason)).toEqual(['fell_off', 'fell_off']);
  });
});

describe('a limp figure', () => {
  const risesAt = (scene) => play(scene, 12).all('state_changed')[1]?.tick;

  it('is not changed by a rule’s flop', () => {
    const { story, all } = play(pipWith([FLOP, wait(1)], after(0.2, by(PIP, FLOP))), 6);
    expect(story()).toBe('+ragdoll -ragdoll +wait -wait');
    expect(all('rule_fired')).toHaveLength(1);
  });

  it('is bumped anew by what felled it, once it lies still', () => {
    const felled = (...rules) =>
      stage({
        props: [fallingBall],
        stickmen: [figure(PIP, 300, [], { auto_recover: false })],
        rules: [when('collided', PIP, {}, by(PIP, FLOP)), ...rules],
      });
    const target = play(felled(), 6).last(PIP).joints.hip;
    const again = after(6, by(THING, { type: 'reset' }), by(THING, { type: 'launch', target }));
    expect(play(felled(again), 8).all('collided', PIP).at(-1).tick).toBeGreaterThan(360);
  });

  it('gets up by itself after its rest, unless told not to', () => {
    const stickmen = (more) => [figure(PIP, 300, [FLOP], more)];
    const rested = play(stage({ stickmen: stickmen() }), 6).all('action_finished')[0].tick;
    expect(risesAt(stage({ stickmen: stickmen() }))).toBe(rested + 90);
    expect(risesAt(stage({ stickmen: stickmen({ auto_recover: false }) }))).toBeUndefined();
  });

  it('stays down for a Get Up that is still to come, in its queue or from a rule', () => {
    const script = [FLOP, wait(5), { type: 'recover' }];
    expect(risesAt(pipWith(script))).toBeGreaterThan(5 * 60 + 30);
    const rule = after(0, ...script.map((each) => by(PIP, each)));
    expect(risesAt(pipWith([], rule))).toBeGreaterThan(5 * 60 + 30);
  });
});
