import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { placeOfTick } from '../../../src/editor/direct/script/layout.ts';
import { timelineOf } from '../../../src/editor/direct/script/timeline.ts';
import { setSameTime } from '../../../src/scene/commands/queue.ts';
import { offersSameTime } from '../../../src/scene/script/same-time.ts';
import { GROUND, PIP } from '../../support/test-editor.ts';
import { howMany } from '../sim/support/scenes.ts';
import { BO, NARRATOR, CAMERA, say, wait, walk, FACE, WAIT_FOR_RED, Director } from './director.ts';

describe('the time line', () => {
  it.each([true, false])('has each card where it plays, with a forecast: %s', (forecasts) => {
    const editor = new Director({ forecasts });
    const ids = [
      editor.add(NARRATOR, { ...say('Once'), type: 'narrate' }),
      editor.add(PIP, say('Hi', 3)),
      editor.add(BO, wait(1), true),
      editor.add(BO, say('Ho')),
    ];
    expect(editor.seconds(...ids)).toEqual([
      [0, 2],
      [2, 5],
      [2, 3],
      [5, 7],
    ]);
  });

  it('gives cards that take no time a place each, and stops the clock for them', () => {
    const editor = new Director();
    const ids = [
      editor.add(PIP, wait(1)),
      editor.add(BO, FACE),
      editor.add(PIP, FACE),
      editor.add(BO, wait(1)),
    ];
    const [a, b, c, d] = ids.map((id) => editor.placed(id));
    expect([b.from, c.from, d.from]).toEqual([a.to, b.to, c.to]);
    const { seconds, layout } = timelineOf(editor);
    expect(seconds.map((mark) => mark.seconds)).toEqual([0, 1, 2]);
    expect(placeOfTick(layout, 90)).toBeGreaterThan(d.from);
  });

  it('gives a figure that talks as it walks two lanes', () => {
    const editor = new Director();
    const [a, b] = [editor.add(PIP, walk(1200)), editor.add(PIP, say('Hi'), true)].map((id) =>
      editor.placed(id),
    );
    expect([a.lane, b.lane, b.from]).toEqual([0, 1, a.from]);
  });

  it('numbers no second past the three minutes that it looks ahead, and keeps the order there', () => {
    const editor = new Director({ stickmen: [] });
    const [long, later] = [editor.add(NARRATOR, wait(600)), editor.add(CAMERA, wait(1))];
    expect(editor.seconds(long, later)).toEqual([
      [0, 600],
      [600, 601],
    ]);
    expect(editor.placed(long).to).toBeLessThan(500);
    expect(timelineOf(editor).seconds.at(-1).seconds).toBeLessThanOrEqual(180);
    expect([editor.waitOf(later), timelineOf(editor).startOf(later)]).toEqual([long, undefined]);
  });

  it('never lets cards overlap, shrink below a finger or stand before what they follow', () => {
    const cards = [say('Hi', 0.5), wait(0.25), FACE, { type: 'repeat' }, WAIT_FOR_RED];
    const step = fc.tuple(fc.constantFrom(PIP, BO), fc.constantFrom(...cards), fc.boolean());
    const check = (steps, forecasts) => {
      const editor = new Director({ forecasts: false });
      for (const [rowId, card, beside] of steps) {
        const id = editor.add(rowId, card);
        if (beside && offersSameTime(editor.script, id)) editor.apply(setSameTime(id, true));
      }
      // A wait that nobody ends lets the cards after it go ahead, and keeps a Repeat going for ever.
      const isPlain = steps.every(
        ([, { type }]) => type !== 'wait_for_message' && type !== 'repeat',
      );
      if (forecasts && isPlain) editor.direct.forecast.follow();
      const all = [...timelineOf(editor).layout.cards.values()];
      expect(all).toHaveLength(steps.length);
      for (const { entry, from, to, lane } of all) {
        expect(to - from).toBeGreaterThanOrEqual(48);
        const lead = entry.link && editor.placed(entry.link.leadId);
        if (lead)
          expect(from).toBeGreaterThanOrEqual(entry.link.how === 'after' ? lead.to : lead.from);
        const under = all.filter(
          (other) =>
            other.entry.row === entry.row &&
            other.lane === lane &&
            other.from < to &&
            other.to > from,
        );
        expect(under).toHaveLength(1);
      }
    };
    fc.assert(fc.property(fc.array(step, { maxLength: 8 }), fc.boolean(), check), {
      seed: 15,
      numRuns: howMany(20, 60),
    });
  });
});

describe('a card that cannot start yet', () => {
  const onTap = {
    id: 90,
    trigger: { type: 'tapped', source_id: PIP, params: {} },
    actions: [{ id: 91, type: 'send_message', params: { colour: 'red' } }],
  };

  it('names what it waits for before Play and in it, and takes its real place after a tap', () => {
    const editor = new Director({ rules: [onTap] });
    const [waiting, line, own] = [
      editor.add(PIP, WAIT_FOR_RED),
      editor.add(BO, say('At last')),
      editor.add(BO, FACE),
    ];
    expect([line, own].map((id) => editor.waitOf(id))).toEqual([waiting, 'own']);
    editor.setMode('play');
    editor.watch(5);
    expect(editor.waitOf(line)).toBe(waiting);
    editor.playback.input({ type: 'tap', id: PIP });
    editor.watch(1);
    expect([editor.waitOf(line), editor.seconds(line)]).toEqual([undefined, [[5, 7]]]);
    editor.playback.seek(60);
    expect([...timelineOf(editor).played.running]).toEqual([waiting]);
  });

  it('never starts once its figure has fallen off, and holds nobody up', () => {
    const terrain = [
      { id: 1, shape: 'ground', position: { x: 1400, y: GROUND }, size: { x: 256, y: 64 } },
    ];
    const editor = new Director({ terrain });
    const [, lost, next] = [
      editor.add(PIP, wait(20)),
      editor.add(PIP, say('Hi')),
      editor.add(BO, say('Ho')),
    ];
    expect([editor.waitOf(lost), editor.waitOf(next)]).toEqual(['never', undefined]);
  });
});
