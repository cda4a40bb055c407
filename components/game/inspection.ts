/** The inspector's view of a game: each fighter, the last hit step by step, and real hits and healing. */
import { html, nothing } from 'lit';
import type { Playback } from '../../src/editor/play/playback.ts';
import { msg, str } from '../../src/i18n/words.ts';
import { nameOf } from '../../src/scene/summary.ts';
import type { FighterFrame } from '../../src/sim/frame.ts';
import { button } from '../kit/tile.ts';

function fighterRow(playback: Playback, { id, state, hearts, mostHearts }: FighterFrame) {
  const name = nameOf(playback.scene, id);
  const change = (amount: number) => () => {
    playback.input({ type: 'hearts', id, amount });
    if (playback.paused) playback.stepOnce();
  };
  return html`<div class="row">
    <span class="grow"
      ><b>${name}</b> <bdi dir="ltr">${state}, ${hearts} / ${mostHearts}</bdi></span
    >
    ${button('ph:heart-break', msg(str`Hurt ${name}`), change(-1), { shape: 'icon' })}
    ${button('ph:heart', msg(str`Heal ${name}`), change(1), { shape: 'icon' })}
  </div>`;
}

export function gameInspection(playback: Playback) {
  const { game } = playback.frame;
  if (!game) return nothing;
  const { fighters, lastHit } = game;
  const name = nameOf(playback.scene, lastHit?.id);
  return html`${fighters.map((fighter) => fighterRow(playback, fighter))}
  ${
    lastHit
      ? html`<h3>${msg(str`The last hit on ${name}`)}</h3>
          <table dir="ltr">
            ${lastHit.steps.map(
              (step) =>
                html`<tr>
                  <th scope="row">${step.name}</th>
                  <td>${step.total}</td>
                </tr>`,
            )}
          </table>`
      : nothing
  }`;
}
