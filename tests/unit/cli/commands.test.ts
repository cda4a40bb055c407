import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { run } from '../../../src/cli/run.ts';
import { writeStory } from '../../../src/scene/file/write.ts';
import { byKey } from '../../../src/scene/pictures.ts';
import { JOINT_NAMES } from '../../../src/sim/frame.ts';
import { FACE, paintedStory, SKY } from '../../support/pictures.ts';
import { PIP, say, sceneWith, whenTapped } from '../../support/stories.ts';

const TOUR = 'tests/fixtures/scenes/good/tour.scene.json';
const BAD = 'tests/fixtures/scenes/bad/unknown-style.scene.json';

const folder = mkdtempSync(join(tmpdir(), 'stickman-cli-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

async function call(...args) {
  const said = { out: '', err: '' };
  const status = await run(args, {
    print: async (text) => void (said.out += text),
    complain: (line) => void (said.err += `${line}\n`),
  });
  return { status, ...said };
}

const played = async (...args) =>
  (await call('play', ...args)).out
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

it('checks, formats and plays a car that was written by hand', async () => {
  const thing = (id, kind, x, y) => ({ id, kind, position: { x, y } });
  const wheels = [thing(3, 'wheel', 280, 848), thing(4, 'wheel', 520, 848)];
  const scene = {
    version: '1.1',
    terrain: [{ id: 1, shape: 'ground', position: { x: 0, y: 896 }, size: { x: 1920, y: 192 } }],
    props: [thing(2, 'plank', 400, 830), ...wheels],
    joints: wheels.map(({ id, position }) => ({
      id: id + 10,
      kind: 'hinge',
      a_id: id,
      b_id: 2,
      position,
      motor: 5,
    })),
    stickmen: [{ id: 5, position: { x: 400, y: 818 } }],
  };
  const car = file('car.json', JSON.stringify(scene));
  expect((await call('check', car)).out).toContain('3 props, 2 joints');
  expect(JSON.parse((await call('format', car)).out).joints).toEqual(scene.joints);
  const { props, stickmen } = (await played(car, '--seconds', '4')).at(-1);
  expect((props[0].position.x - 400) / (4 * 5 * 48)).toBeCloseTo(1, 1);
  expect(Math.abs(stickmen[0].position.x - props[0].position.x)).toBeLessThan(10);
});

describe('check', () => {
  it('counts pictures, and names one that is missing though another file has it', async () => {
    const story = paintedStory();
    const whole = file('whole.json', writeStory(story));
    const lacking = file('lacking.json', writeStory({ ...story, pictures: byKey([FACE, SKY]) }));
    const { status, out, err } = await call('check', whole, lacking);
    expect(status).toBe(0);
    expect(out).toMatch(/whole.json: .* 3 pictures\n.*lacking.json: .* 2 pictures\n$/);
    expect(err).toContain(`${lacking}: opens without a picture: scenes[0].props[0].picture: `);
    expect((await call('format', whole)).out).toBe(writeStory(story));
  });

  it('reports on every file, and fails if one is refused', async () => {
    const { status, out, err } = await call('check', BAD, 'nowhere.json', folder, TOUR);
    expect(status).toBe(1);
    expect(out).toMatch(/tour.scene.json: a scene, .* 1 stickman, 0 props/);
    expect(err.trimEnd().split('\n')).toEqual([
      `${BAD}: stickmen[0].queue[0].style: expected "walk" or "run", found "fly"`,
      'nowhere.json: there is no such file',
      `${folder}: this is a folder, not a file`,
    ]);
  });

  it('says where a whole tablet’s backup is restored', async () => {
    const { status, err } = await call('check', 'tests/fixtures/released/0.1/tablet.backup.gz');
    expect([status, err]).toEqual([1, expect.stringContaining('Home → Grown-ups → Backup')]);
  });

  it('opens each example in the manual', async () => {
    const blocks = readFileSync('docs/scene-format.md', 'utf8').matchAll(/```json\n(.*?)```/gs);
    const [scene, take, ...rest] = [...blocks].map(([, text]) => JSON.parse(text));
    const files = [{ ...scene, take }, ...rest].map((value, index) =>
      file(`example-${index}`, JSON.stringify(value)),
    );
    const { status, out } = await call('check', ...files);
    expect(status).toBe(0);
    expect(out.match(/a (scene|story|figure)/g)).toEqual(['a scene', 'a story', 'a figure']);
  });
});

it('format changes nothing the second time', async () => {
  const once = await call('format', 'tests/fixtures/scenes/legacy/walk-to.scene');
  expect(once.out).toContain('"move_to"');
  expect(await call('format', file('again', once.out))).toEqual(once);
});

describe('play', () => {
  it('prints each event of the tour once, and then the end', async () => {
    const lines = await played(TOUR);
    const count = (type) => lines.filter((line) => line.type === type).length;
    const types = ['action_started', 'action_finished', 'arrived', 'queue_finished', 'end', 'pose'];
    expect(types.map(count)).toEqual([6, 6, 2, 1, 1, 0]);
    expect(lines.at(-1)).toMatchObject({
      tick: 1800,
      type: 'end',
      stickmen: [{ state: 'animated' }],
      props: [],
    });
    const fromNotepad = await played('tests/fixtures/scenes/good/tour-from-notepad.txt');
    expect(fromNotepad.at(-1).hash).toBe(lines.at(-1).hash);
  });

  it('prints a pose for each tick when asked', async () => {
    const poses = (await played(TOUR, '--seconds', '0.5', '--poses')).filter(
      ({ joints }) => joints,
    );
    expect(poses.map(({ tick }) => tick)).toEqual(Array.from({ length: 30 }, (_, at) => at + 1));
    expect(Object.keys(poses[0].joints).sort()).toEqual([...JOINT_NAMES].sort());
  });

  it('plays the chosen scene of a story', async () => {
    const scenes = [{}, JSON.parse(readFileSync(TOUR, 'utf8'))];
    const story = file(
      'story',
      JSON.stringify({ format: 'stickman-stage-story', version: 1, scenes }),
    );
    expect((await played(story, '--seconds=0'))[0].stickmen).toHaveLength(0);
    expect((await played(story, '--seconds=0', '--scene=2'))[0].stickmen).toHaveLength(1);
  });

  it('prints nothing for a file that is refused', async () => {
    expect(await call('play', BAD)).toMatchObject({ status: 1, out: '' });
  });
});

it.each([
  [['dance']],
  [['constructor']],
  [['check']],
  [['format', TOUR, TOUR]],
  [['format', TOUR, '--poses']],
  [['play', TOUR, '--seconds']],
  [['play', TOUR, '--seconds', 'ten']],
  [['play', TOUR, '--seconds=-1']],
  [['play', TOUR, '--scene=2']],
  [['--port', '70000']],
  [['--loud']],
])('answers the wrong call %j with the usage', async (args) => {
  const err = expect.stringContaining('Usage:');
  expect(await call(...args)).toEqual({ status: 2, out: '', err });
});

describe('play --take', () => {
  const GRAB = { tick: 5, type: 'grab', id: PIP, finger: 1, at: { x: 0, y: 600 } };
  const DRAG = { tick: 6, type: 'drag', finger: 1, at: { x: 900, y: 300 } };
  const RELEASE = { tick: 240, type: 'release', finger: 1 };
  const withTake = (take) =>
    file(
      'take.json',
      JSON.stringify({ ...sceneWith(1, [], { rules: [whenTapped(PIP, say('Hi'))] }), take }),
    );

  it('holds, drags and lets go, and says so', async () => {
    const lines = await played(withTake([GRAB, DRAG, RELEASE]), '--take', '--seconds', '9');
    expect(lines.filter((line) => 'finger' in line)).toEqual([
      { tick: 5, type: 'grabbed', id: PIP, finger: 1 },
      { tick: 240, type: 'released', id: PIP, finger: 1 },
    ]);
    const [{ position, state }] = lines.at(-1).stickmen;
    expect([Math.abs(position.x - 900) < 250, state]).toEqual([true, 'animated']);
  });

  it('refuses a take of more than 50,000 inputs', async () => {
    const path = withTake([GRAB, ...Array(50_000).fill(DRAG)]);
    const { status, err } = await call('play', path, '--take');
    expect([status, err]).toEqual([1, expect.stringMatching(/take: .*50,?000/)]);
  });

  it("performs the scene's take on its ticks, and without the flag nobody touches", async () => {
    const path = withTake([{ tick: 20, type: 'tap', id: PIP }]);
    const heard = async (...flags) =>
      (await played(path, '--seconds', '1', ...flags)).filter(({ type }) =>
        /tapped|speech_started/.test(type),
      );
    expect(await heard()).toEqual([]);
    expect(await heard('--take')).toEqual([
      { tick: 20, type: 'tapped', id: PIP },
      { tick: 20, type: 'speech_started', id: PIP, text: 'Hi' },
    ]);
  });

  it.each([
    [[{ tick: 1, type: 'tap', id: 77 }], /take\[0\].id: .*77/],
    [[{ tick: 1.5, type: 'tap', id: PIP }], /take\[0\].tick: .*whole/],
    [[9, 3].map((tick) => ({ tick, type: 'tap', id: PIP })), /take\[1\].tick: .*in order/],
    [[{ ...GRAB, id: 77 }], /take\[0\].id: .*77/],
    [[DRAG], /take\[0\].finger: .*holds nothing/],
    [[GRAB, RELEASE, RELEASE], /take\[2\].finger: .*holds nothing/],
    [[GRAB, GRAB], /take\[1\].finger: .*grabbed at tick 5/],
    [[{ ...GRAB, finger: 32 }], /take\[0\].finger: .*31/],
    [[GRAB, { ...DRAG, at: { x: 2e6, y: 0 } }], /take\[1\].at.x: .*1,?000,?000/],
    [[{ tick: 1, type: 'tickle' }], /take\[0\].type: .*update the app/],
  ])('refuses the take %j by its place', async (take, why) => {
    expect(await call('play', withTake(take), '--take')).toMatchObject({
      status: 1,
      err: expect.stringMatching(why),
    });
  });
});

describe('other bodies', () => {
  const sceneFile = (figures) =>
    file(
      'bodies.json',
      JSON.stringify({
        version: '1.1',
        terrain: [
          { id: 9, shape: 'ground', position: { x: -900, y: 0 }, size: { x: 1800, y: 99 } },
        ],
        stickmen: figures.map((figure, index) => ({
          id: index + 1,
          position: { x: 0, y: 0 },
          ...figure,
        })),
      }),
    );

  it('a pose line names four feet, or none', async () => {
    const path = sceneFile([{ species: 'goat' }, { species: 'drawn_hopper' }]);
    const lines = await played(path, '--poses', '--seconds', '0.05');
    const [goat, hopper] = lines.filter(({ type }) => type === 'pose');
    const feet = Object.keys(goat.joints).filter((name) => name.endsWith('_foot'));
    expect(feet.toSorted()).toEqual([
      'left_front_foot',
      'left_hind_foot',
      'right_front_foot',
      'right_hind_foot',
    ]);
    expect(goat.support.map((name) => `${name}_foot`).toSorted()).toEqual(feet.toSorted());
    for (const foot of feet) expect(goat.joints[foot].y).toBeCloseTo(0);
    expect(goat.joints.left_front_foot.x).toBeGreaterThan(goat.joints.left_hind_foot.x);
    expect(goat.joints.neck.x).toBeGreaterThan(goat.joints.hip.x);
    expect([Object.keys(hopper.joints), hopper.support]).toEqual([['head', 'neck', 'hip'], []]);
  });

  it('check names the bones that are not played as written', async () => {
    const { status, out } = await call(
      'check',
      sceneFile([{ name: 'Big', bones: { girth: 900 } }]),
    );
    expect(status).toBe(0);
    expect(out).toMatch(/: the bones of "Big" are brought within limits: girth\n$/);
  });
});
