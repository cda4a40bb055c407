/** A high five, a hug and a gift. */
import { radians } from '../../../../maths/angle.ts';
import { mix } from '../../../../maths/number.ts';
import { between } from '../../../../maths/point.ts';
import type { Playing } from '../../doings.ts';
import { highFiving, nuzzling, passing } from '../../four-legs/clips.ts';
import { CARRYING, grasp, holderOf, letGo } from '../../load.ts';
import { otherSide } from '../../skeleton.ts';
import { arm, mirrorOf } from '../../stance.ts';
import type { FigureState } from '../../state.ts';
import type { Act } from '../act.ts';
import { beat, stanceAt, type Key } from '../clip.ts';
import { closeIn, gapOf, isInReach, type Gap } from './closing-in.ts';
import { finishBoth, phaseOf, type Beat, type Pair } from './duet.ts';
import { arms, freeArmOf, handTo, meetingPlace, onTrunk, played, trunkFor } from './reach.ts';

interface Greeting {
  readonly gap: Gap;
  /** The tick at which they touch, and the last. */
  readonly touch: number;
  readonly end: number;
  play(figure: FigureState, to: FigureState, tick: number, leads: boolean): Playing['wish'];
  deed(pair: Pair): void;
}

function greeting({ gap, touch, end, ...how }: Greeting): Beat[] {
  const both: Beat = {
    doneAt: touch,
    lead: ({ own, other, tick }) => ({ wish: how.play(own, other, tick, true), face: 'happy' }),
    answer: ({ own, other, tick }) => ({ wish: how.play(other, own, tick, false), face: 'happy' }),
    review(pair) {
      if (pair.tick === touch) {
        if (!isInReach(pair, gapOf(pair, gap))) return 'blocked';
        how.deed(pair);
      }
      return pair.tick < end ? 'running' : 'next';
    },
  };
  return [...closeIn(gap), both];
}

export const highFive: Act<'high_five'> = {
  travels: true,
  phases: greeting({
    gap: (own, other) => 72 * (own + other),
    touch: 35,
    end: 78,
    play(figure, to, tick) {
      if (figure.locomotion.fours) return { stance: {}, fours: highFiving(tick) };
      const side = freeArmOf(figure);
      const place = meetingPlace(figure, to, 52);
      const trunk = trunkFor(figure, place, 20);
      // A tall figure's hand has farther to come down, so it is not lifted as high.
      const cocked = mix(168, 120, (trunk.hipY + 136) / 78);
      const back = {
        hipX: trunk.hipX - 10,
        hipY: trunk.hipY + 8,
        torso: trunk.torso - radians(15),
      };
      const keys: Key[] = [
        [16, { ...back, ...arm(side, cocked, 50), ...arm(otherSide(side), 34, 40) }],
        [5, {}],
        [
          6,
          {
            ...trunk,
            head: radians(-12),
            ...handTo(figure, side, place),
            ...arm(otherSide(side), -40, 30),
          },
        ],
        [15, {}],
        // It ends with a pump of the fist.
        [12, { hipY: trunk.hipY + 12, torso: trunk.torso - radians(6), ...arm(side, 10, 120) }],
        [8, {}],
      ];
      return played(figure, keys, 16, tick);
    },
    deed(pair) {
      const { own, other, world } = pair;
      world.cue({ type: 'clap', id: own.id, at: meetingPlace(own, other, 52) });
      finishBoth(pair);
    },
  }).map(phaseOf),
};

export const hug: Act<'hug'> = {
  travels: true,
  phases: greeting({
    gap: (own, other) => 41 * (own + other),
    touch: 38,
    end: 122,
    play(figure, to, tick, leads) {
      const { scale, facing } = figure.locomotion;
      const { neck, hip } = to.locomotion.joints;
      const way = mirrorOf(facing);
      const level = meetingPlace(figure, to, -30);
      if (figure.locomotion.fours) {
        const { x, y } = to.locomotion.fours ? level : onTrunk(to, level.y);
        const cheek = { x: x + way * (to.locomotion.fours ? -8 : -40) * scale, y: y - 16 * scale };
        return { stance: {}, fours: nuzzling(figure.locomotion, cheek, tick) };
      }
      // One has the shoulders and the other the waist. A small one hugs what it can reach.
      const spine = between(neck, hip, leads ? 0.15 : 0.55);
      const y = Math.max(spine.y, figure.locomotion.joints.neck.y - 30 * scale);
      const x = onTrunk(to, y).x + way * 14 * to.locomotion.scale;
      const trunk = trunkFor(figure, level, 55);
      const rock = radians(4) * way * beat(Math.max(0, tick - 34) / 60, 1.5);
      const keys: Key[] = [
        [
          14,
          {
            ...trunk,
            torso: trunk.torso - radians(12),
            ...arms(figure, [122, 16], [-70, -24]),
          },
        ],
        [5, {}],
        [
          12,
          {
            ...trunk,
            hipX: trunk.hipX + 10,
            torso: trunk.torso + rock,
            head: radians(leads ? -10 : -22),
            ...handTo(figure, 'left', { x, y: y - 6 * scale }),
            ...handTo(figure, 'right', { x, y: y + 8 * scale }),
            ...(!leads && { rightX: -62, rightY: -46 }),
          },
        ],
        [71, {}],
      ];
      return played(figure, keys, 20, tick);
    },
    deed(pair) {
      const { own, other, world } = pair;
      world.cue({ type: 'hug', id: own.id, at: meetingPlace(own, other, 90) });
      finishBoth(pair);
    },
  }).map(phaseOf),
};

const HANDS_OVER = 38;

const handing = greeting({
  gap: (own, other) => 84 * (own + other),
  touch: HANDS_OVER,
  end: 78,
  play(figure, to, tick, gives) {
    const { rest, scale } = figure.locomotion;
    const place = meetingPlace(figure, to, -40);
    if (figure.locomotion.fours)
      return { stance: {}, fours: passing(figure.locomotion, place, HANDS_OVER, tick) };
    const trunk = trunkFor(figure, place, 45);
    const out = {
      ...trunk,
      head: radians(8),
      ...handTo(figure, 'right', place),
      ...handTo(figure, 'left', { x: place.x, y: place.y + 8 * scale }),
    };
    const holding = { ...rest, ...CARRYING };
    const first: Key = gives
      ? [12, { torso: radians(-7), ...arm('left', 20, 90), ...arm('right', 8, 88) }]
      : [18, { torso: radians(-6), head: radians(10) }];
    const keys: Key[] = [
      first,
      [12, out],
      [HANDS_OVER - 8 - first[0], {}],
      [
        16,
        gives
          ? { ...rest, torso: radians(12), head: radians(12) }
          : { ...holding, torso: radians(-9), head: radians(-8) },
      ],
      [20, gives ? rest : holding],
    ];
    return { stance: stanceAt(figure.load && gives ? holding : rest, keys, tick) };
  },
  deed({ own, other, world }) {
    const body = own.load?.body;
    if (!body) return;
    letGo(own, world.physics);
    letGo(other, world.physics);
    grasp(other, body);
    world.cue({ type: 'collect', id: other.id, at: holderOf(other.locomotion) });
  },
});

/** There is nothing to do once the gift has gone from its hands. */
const withGift = (phase: Beat): Beat => ({
  ...phase,
  review: (pair) =>
    pair.own.load || pair.tick > (phase.doneAt ?? Infinity) ? phase.review(pair) : 'missing',
});

export const give: Act<'give'> = { travels: true, phases: handing.map(withGift).map(phaseOf) };
