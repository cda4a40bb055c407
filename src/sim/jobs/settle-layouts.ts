/**
 * V8 takes a field that has only held whole numbers, or one value, to be always so. The first stagger
 * or rope of a run would prove it wrong, and throw away all the code compiled so far. So before any
 * is compiled, each field of a spare of each long-lived record is given other values.
 */
import { ORIGIN } from '../../maths/point.ts';
import { EMPTY_SCENE } from '../../scene/new-scene.ts';
import { BLANKS } from '../physics/layouts.ts';
import { createState } from '../state.ts';

/** Ids, counts and ticks, which are quicker as whole numbers. */
const WHOLE = /^(id|index|island|pieces|age|still|ticks|awake|crowding|(linked|listed|pressed)At)$/;

function vary(record: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(record)) {
    if (typeof value === 'number') record[name] = WHOLE.test(name) ? value + 1 : Math.PI;
    else record[name] = {};
  }
}

/** V8 forgets a layout that nothing has, so the spares are kept. */
const spares: object[] = [];

export function settleLayouts(): void {
  const { figures, acting, props } = createState({
    ...EMPTY_SCENE,
    stickmen: [{ id: 1, name: '', position: ORIGIN, facing: 'right', queue: [] }],
    props: [{ id: 2, kind: 'crate', position: ORIGIN }],
  });
  spares.push(
    ...BLANKS.map((blank) => blank()),
    ...figures.flatMap((figure) => [figure, figure.locomotion]),
    ...(acting?.actors ?? []),
    ...props.each,
  );
  for (const spare of spares) vary(spare as Record<string, unknown>);
}
