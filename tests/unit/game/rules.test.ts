import { describe, expect, it } from 'vitest';
import { readValue } from '../../../src/scene/file/read-value.ts';
import { GAME_TRIGGERS } from '../../../src/scene/game/triggers.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { after, at, by, figure, FLOOR, sample, stage, when } from '../directing/stage.ts';
import { hero, HERO, Match, pad, rival, RIVAL, SECOND, THING } from './support.ts';

const act = (type, params = {}, id = undefined) => by(id, { type, ...params });
const hurt = (id, hearts) => act('change_hearts', { amount: -hearts }, id);
const prop = (kind, x, id = THING) => ({ id, kind, position: at(x, FLOOR - 28) });
const FAR = 3000;

describe('triggers', () => {
  const CASES = [
    ['hit', RIVAL, {}, [6, 30]],
    ['knocked_out', RIVAL, {}, [30]],
    ['all_rivals_out', undefined, {}, [48]],
    ['score_reached', undefined, { score: 3 }, [30]],
  ];

  it('are all tried', () =>
    expect(CASES.map(([type]) => type)).toEqual(Object.keys(GAME_TRIGGERS)));

  it.each(CASES)('%s fires on the tick after its cause', (type, source, params, causes) => {
    const score = act('add_score', { amount: 2 });
    const rules = [
      when(type, source, params),
      after(0.1, hurt(RIVAL, 1), score),
      after(0.5, hurt(RIVAL, 1), score),
      after(0.8, hurt(SECOND, 2), score),
    ];
    const stickmen = [
      hero(),
      rival(FAR),
      rival(FAR + 300, { id: SECOND }),
      rival(-2800, { id: 6, part: 'boss' }),
    ];
    const match = new Match(stage({ stickmen, rules })).wait(60);
    expect(match.all('rule_fired', 900).map(({ tick }) => tick - 1)).toEqual(causes);
  });
});

describe('with no rule', () => {
  const run = (props) => new Match(stage({ stickmen: [hero()], props })).step(pad({ move: 1 }));

  it('a star scores once and goes, and the last one wins', () => {
    const match = run([prop('star', 200), prop('star', 700, 6)]).wait(50);
    expect([match.game.score, match.game.result]).toEqual([1, undefined]);
    expect(match.simulation.frame().props.map(({ hidden }) => hidden)).toEqual([true, false]);
    expect(match.wait(50).game).toMatchObject({ score: 2, result: { outcome: 'won' } });
  });

  it('spikes cost one heart, and then leave time to get away', () => {
    expect(
      run([prop('spikes', 200)])
        .wait(90)
        .all('hit'),
    ).toMatchObject([{ by_id: THING, hearts: 4 }]);
  });

  it('the flag wins, and the Hero stops there', () => {
    const match = run([prop('star', 100, 6), prop('goal_flag', 600)]).wait(200);
    expect(match.all('won')).toMatchObject([{ id: THING }]);
    expect(match.figure().position.x).toBeLessThan(600);
  });
});

describe('actions', () => {
  const matchOf = (rules, stickmen = [hero(), rival(FAR)]) => new Match(stage({ stickmen, rules }));

  it('the first result stands', () => {
    const match = matchOf([after(0.1, act('lose'), act('win'), hurt(HERO, 9))]).wait(10);
    expect([match.game.result.outcome, match.fighter().hearts]).toEqual(['lost', 5]);
  });

  it('a figure that is brought in waits off stage until then', () => {
    const match = matchOf([after(0.5, act('bring_in', {}, RIVAL))]);
    expect(match.figure(RIVAL).out).toBe(true);
    expect([match.wait(29).figure(RIVAL).out, match.step().figure(RIVAL).out]).toEqual([
      true,
      false,
    ]);
    expect(match.game.result).toBeUndefined();
  });

  it.each([
    ['a rule', 'rule'],
    ['the inspector', 'input'],
  ])('a Hero knocked out by %s can be brought back', (_, how) => {
    const back = when('knocked_out', HERO, {}, act('bring_in', {}, HERO));
    const match = matchOf(how === 'rule' ? [back, after(0.1, hurt(HERO, 5))] : [back]);
    if (how === 'input') match.step({ type: 'hearts', id: HERO, amount: -5 });
    match.wait(30);
    expect(match.all('knocked_out')).toHaveLength(1);
    expect([match.game.result, match.fighter().hearts, match.figure().state]).toEqual([
      undefined,
      5,
      'animated',
    ]);
  });

  it('a trade card tells the truth, and nobody fights while it is up', () => {
    const match = matchOf(
      [after(0, act('offer_trade', { trade: 'strong' }))],
      [hero(), rival(150, { hearts: 9 })],
    );
    const { before, after: promised } = match.step().press('bonk').wait(200).game.offer;
    expect([before.hearts, before.bonk, promised.hearts, promised.bonk]).toEqual([5, 1, 4, 2]);
    expect([match.all('hit'), match.fighter().mostHearts]).toEqual([[], 5]);
    match.step({ type: 'trade', accept: true }).press('bonk').wait(12);
    const [{ damage, lucky }] = match.all('hit', RIVAL);
    expect([match.fighter().mostHearts, damage]).toEqual([4, lucky ? 4 : 2]);
  });

  it.each([
    ['refused', 5, false],
    ['too dear', 2, true],
  ])('a trade that is %s changes nothing', (_, hearts, accept) => {
    const match = matchOf(
      [after(0, act('offer_trade', { trade: 'giant' }))],
      [hero(0, { hearts })],
    );
    const powers = () => match.simulation.snapshot().state.game.fighters[0].powers;
    const before = powers();
    match.step().step({ type: 'trade', accept });
    expect(match.all('trade_answered')).toMatchObject([{ made: false }]);
    expect([powers(), match.game.offer]).toEqual([before, undefined]);
  });

  it('a shield is used up before any heart', () => {
    const match = matchOf([
      after(0, act('offer_trade', { trade: 'shield' })),
      after(0.1, hurt(HERO, 4)),
    ]);
    match.step().step({ type: 'trade', accept: true }).wait(10);
    expect(match.fighter()).toMatchObject({ shield: 0, hearts: 3 });
  });
});

describe('a scene of Actors', () => {
  it('has no game in its state, its frames or its inspection, and ignores the buttons', () => {
    const scene = sample('good/bump-flop.scene.json');
    const named = {
      ...scene,
      stickmen: scene.stickmen.map((each) => ({ ...each, part: 'actor', hearts: 1 })),
    };
    const [plain, poked] = [new Simulation(scene), new Simulation(named)];
    while (plain.tick < 200) {
      plain.step();
      poked.step([
        pad({ move: 1, bonk: true }),
        { type: 'hearts', id: scene.stickmen[0].id, amount: -9 },
      ]);
    }
    expect(poked.hash()).toBe(plain.hash());
    expect(Object.keys(poked.frame())).toEqual(['tick', 'figures', 'props']);
    expect(poked.snapshot().state).not.toHaveProperty('game');
    expect(poked.inspect()).not.toHaveProperty('boxes');
  });
});

it.each([
  [{ part: 'wizard' }, /part/],
  [{ hearts: 0 }, /hearts/],
  [{ hearts: 2.5 }, /whole number of hearts/],
  [{ queue: [{ type: 'win' }] }, /an action that a stickman can do/],
])('the reader refuses a figure with %j', (more, detail) => {
  const { error } = readValue({ version: '1.1', stickmen: [figure(HERO, 0, [], more)] });
  expect(error.detail).toMatch(detail);
});
