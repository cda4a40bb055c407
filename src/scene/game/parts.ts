/** What makes a scene a game: the parts that its figures play, and the trades that it can offer. */
import { msg } from '../../i18n/words.ts';
import { PAINTS } from '../../theme/tokens.ts';
import type { Choice, Choices } from '../fields.ts';
import type { Id, Scene, Stickman } from '../types.ts';

/** `hearts` is what a figure has when the scene does not say. */
export const PARTS = {
  actor: { label: () => msg('Actor'), icon: 'ph:mask-happy', colour: PAINTS.teal, hearts: 0 },
  hero: { label: () => msg('Hero'), icon: 'ph:game-controller', colour: PAINTS.blue, hearts: 5 },
  rival: { label: () => msg('Rival'), icon: 'ph:smiley-angry', colour: PAINTS.orange, hearts: 2 },
  boss: { label: () => msg('Boss'), icon: 'ph:crown', colour: PAINTS.purple, hearts: 12 },
} as const satisfies Record<string, Choice & { hearts: number }>;
export type Part = keyof typeof PARTS;
export type FightingPart = Exclude<Part, 'actor'>;

export const HEARTS = { least: 1, most: 30 } as const;

export const TRADES = {
  strong: { label: () => msg('Strong bonk'), icon: 'ph:barbell', colour: PAINTS.orange },
  lucky: { label: () => msg('Lucky bonk'), icon: 'ph:clover', colour: PAINTS.green },
  shield: { label: () => msg('Bubble shield'), icon: 'ph:shield', colour: PAINTS.blue },
  giant: { label: () => msg('Giant bonk'), icon: 'ph:hammer', colour: PAINTS.purple },
} as const satisfies Choices;
export type TradeName = keyof typeof TRADES;

export const partOf = ({ part = 'actor' }: Pick<Stickman, 'part'>): Part => part;

export const heartsOf = (figure: Pick<Stickman, 'part' | 'hearts'>): number =>
  figure.hearts ?? PARTS[partOf(figure)].hearts;

export const isGame = ({ stickmen }: Pick<Scene, 'stickmen'>): boolean =>
  stickmen.some((figure) => partOf(figure) !== 'actor');

/** Somebody is there to be steered. */
export const hasHero = ({ stickmen }: Pick<Scene, 'stickmen'>): boolean =>
  stickmen.some(({ part }) => part === 'hero');

/** Those that a rule brings in start off stage, but not a Hero, nor one whom that rule is about. */
export function waitingIn(scene: Scene): Id[] {
  if (!isGame(scene)) return [];
  return scene.rules.flatMap(({ enabled = true, trigger, actions }) =>
    actions.flatMap(({ type, target_id }) => {
      const figure =
        enabled && type === 'bring_in' && scene.stickmen.find(({ id }) => id === target_id);
      return figure && figure.part !== 'hero' && figure.id !== trigger.source_id ? [figure.id] : [];
    }),
  );
}

/** The same scene with everybody an Actor, who does only what the cards say. */
export const withoutParts = (scene: Scene): Scene =>
  isGame(scene)
    ? { ...scene, stickmen: scene.stickmen.map((each) => ({ ...each, part: 'actor' })) }
    : scene;
