import { crewNameOf } from '../../../src/scene/script/rows.ts';
import { TICKS_PER_SECOND } from '../../../src/sim/frame.ts';
import { localPlayer } from '../../support/local.ts';

const PATIENCE_SECONDS = 60;

/** Watches a story as the show plays it. When it waits, the viewer taps the first prop of this kind. */
export function watch(story, { tapKind = '', until = (_beat) => false } = {}) {
  const show = localPlayer(story);
  const events = [];
  /** What happened, in words that do not depend on ids. */
  const beats = [];
  let ticks = 0;
  for (; !show.isOver && ticks < PATIENCE_SECONDS * TICKS_PER_SECOND; ticks++) {
    const { scene } = show;
    if (beats.some(until)) break;
    if (show.isWaiting) {
      const chosen = scene.props.find(({ kind }) => kind === tapKind);
      if (!chosen) break;
      show.input({ type: 'tap', id: chosen.id });
    }
    const nameOf = (id) =>
      scene.stickmen.find((each) => each.id === id)?.name ??
      scene.props.find((each) => each.id === id)?.kind ??
      crewNameOf(id);
    for (const event of show.advance(1).events) {
      events.push(event);
      beats.push(...beatsOf(event, nameOf));
    }
  }
  return {
    show,
    events,
    beats,
    seconds: ticks / TICKS_PER_SECOND,
    frame: show.frame,
  };
}

function beatsOf(event, nameOf) {
  const who = nameOf(event.id);
  if (event.type === 'speech_started') return [`${who}: ${event.text}`];
  if (event.type === 'action_finished' && 'other_id' in event.action)
    return [`${who} ${event.action.type} ${nameOf(event.action.other_id)}`];
  if (event.type === 'sound') return [event.sound];
  if (event.type === 'entered_area') return [`${who} enters`];
  if (event.type === 'state_changed' && event.state === 'ragdoll') return [`${who} flops`];
  if (event.type !== 'collided') return [];
  const other = nameOf(event.other_id);
  return [`${who} bumps ${other}`, `${other} bumps ${who}`];
}
