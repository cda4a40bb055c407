/** The score, and how a game ends. */
import type { Id } from '../../scene/types.ts';
import type { Outcome } from '../frame.ts';
import { GAME } from '../game-tuning.ts';
import { isHero, isInPlay, type Arena } from './state.ts';

export function addScore({ state, world }: Arena, id: Id, amount: number): void {
  const before = state.score;
  if (state.result) return;
  state.score = Math.max(0, before + amount);
  if (state.score !== before) world.emit({ type: 'scored', id, before, score: state.score });
}

/** The first result stands. */
export function finish(arena: Arena, outcome: Outcome, id: Id): void {
  const { state, world, tick } = arena;
  if (state.result) return;
  state.result = { outcome, since: tick };
  state.offers.length = state.arriving.length = 0;
  world.emit({ type: outcome, id });
  for (const player of arena.players.filter(isInPlay)) {
    const hasWon = isHero(player) === (outcome === 'won');
    player.rig.setFace(hasWon ? 'happy' : 'sad');
    if (hasWon) player.rig.gesture('cheer', GAME.celebration);
  }
}

/** With no flag and no Win rule, a game is won by clearing it: of rivals or, with none, of stars. */
function isCleared({ scene, players, props }: Arena): boolean {
  const hasOwnEnding =
    scene.props.some(({ kind }) => kind === 'goal_flag') ||
    scene.rules.some(
      ({ enabled = true, actions }) => enabled && actions.some(({ type }) => type === 'win'),
    );
  if (hasOwnEnding) return false;
  const rivals = players.filter((player) => !isHero(player));
  if (rivals.length > 0) return rivals.every(({ fighter }) => fighter.powers.hearts === 0);
  const stars = scene.props.filter(({ kind }) => kind === 'star');
  return stars.length > 0 && stars.every(({ id }) => props.find(id)?.hidden);
}

/** Waits a tick after a knock-out, so that any rule can bring somebody back first. */
export function judge(arena: Arena): void {
  const heroes = arena.players.filter(isHero);
  const id = heroes[0]?.fighter.id;
  if (id === undefined || arena.state.result || arena.state.knockedOutAt === arena.tick) return;
  if (heroes.every(({ fighter }) => fighter.powers.hearts === 0)) finish(arena, 'lost', id);
  else if (arena.state.arriving.length === 0 && isCleared(arena)) finish(arena, 'won', id);
}
