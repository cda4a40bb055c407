/** The seen part of coming and going. `presence.ts` takes the figure into the world and out of it. */
import { radians } from '../../../maths/angle.ts';
import type { EntranceType } from '../../../scene/actions/entrances.ts';
import { arm, type Stance } from '../stance.ts';
import type { FigureState } from '../state.ts';
import { wingFor } from '../wings.ts';
import type { Act, Acts } from './act.ts';
import { ticksOf, type Key } from './clip.ts';
import { reviewJourney, steerTo } from './journey.ts';
import { arms, played } from './together/reach.ts';
import { standFacing } from './turn.ts';

const TUCKED: Partial<Stance> = {
  ...{ hipX: -8, hipY: -104, torso: radians(20), head: radians(12) },
  ...{ ...arm('left', 30, 110), ...arm('right', 14, 116) },
};

const flungOut = (figure: FigureState): Partial<Stance> => ({
  ...{ hipX: 0, hipY: -141, torso: radians(-6), head: radians(-10) },
  ...arms(figure, [126, 18], [-116, -18]),
});

const taDa = (figure: FigureState): Key[] => [
  [5, TUCKED],
  [3, {}],
  [9, flungOut(figure)],
  [14, {}],
];
const SETTLES = 13;

const appear: Act<'appear'> = {
  phases: [
    {
      doneAt: 0,
      direct: ({ tick }, figure) => ({ wish: played(figure, taDa(figure), SETTLES, tick) }),
      review: ({ tick }, figure) => (tick < ticksOf(taDa(figure)) + SETTLES ? 'running' : 'next'),
    },
  ],
};

const GONE = 31;

const vanish: Act<'vanish'> = {
  phases: [
    {
      direct: ({ tick }, figure) => ({
        wish: played(
          figure,
          [
            [11, TUCKED],
            [5, {}],
            [6, flungOut(figure)],
            [GONE, {}],
          ],
          1,
          tick,
        ),
      }),
      review(task) {
        task.leaves = task.tick >= GONE;
        return 'running';
      },
    },
  ],
};

const walkOn: Act<'walk_on'> = {
  travels: true,
  phases: [
    {
      direct: ({ action }, { locomotion, mark = locomotion.position }) =>
        steerTo(locomotion, mark.x, action.style),
      review: (task, { locomotion, mark = locomotion.position }) =>
        reviewJourney(task, locomotion, mark.x),
    },
    standFacing(({ facing }, { locomotion }) => facing ?? locomotion.facing),
  ],
};

const walkOff: Act<'walk_off'> = {
  travels: true,
  phases: [
    {
      // Its way is chosen from the ground, and only once, however often it is held up.
      review(task, figure, world) {
        if (task.wing) return 'next';
        const { position, flight } = figure.locomotion;
        if (flight && task.tick < GONE * 4) return 'running';
        task.wing = wingFor(task.action, position, figure.locomotion, world);
        figure.apron = task.wing.apron ?? figure.apron;
        figure.mark = position;
        return 'next';
      },
    },
    {
      direct: ({ action, wing }, { locomotion }) =>
        wing ? steerTo(locomotion, wing.place.x, action.style) : {},
      review(task, { locomotion }) {
        const { wing } = task;
        const progress = wing ? reviewJourney(task, locomotion, wing.place.x) : 'blocked';
        if (wing && progress === 'blocked') task.wing = { ...wing, isInSight: true };
        task.leaves = progress !== 'running';
        return 'running';
      },
    },
  ],
};

export const ENTRANCE_ACTS: Acts<EntranceType> = {
  appear,
  vanish,
  walk_on: walkOn,
  walk_off: walkOff,
};
