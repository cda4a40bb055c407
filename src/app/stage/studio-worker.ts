/** The thread on which Play and the show are simulated, so that the page has only to draw them. */
import { Production } from '../../sim/timeline/production.ts';
import type { FromStudio, ToStudio } from './studio.ts';

/** After this long, what has been made is sent and new orders are heard. */
const SLICE_MS = 12;

const productions = new Map<number, Production>();
// A timer would rest for 4 ms between slices.
const { port1: nextSlice, port2: slices } = new MessageChannel();
let isSliceDue = false;

function send(message: FromStudio): void {
  const { reply } = message;
  postMessage(message, { transfer: reply.type === 'rushes' ? [reply.rushes.numbers.buffer] : [] });
}

function keepWorking(): void {
  if (isSliceDue || ![...productions.values()].some(({ hasWork }) => hasWork)) return;
  isSliceDue = true;
  nextSlice.postMessage(undefined);
}

slices.onmessage = () => {
  isSliceDue = false;
  const deadline = performance.now() + SLICE_MS;
  for (const production of productions.values())
    production.work(() => performance.now() < deadline);
  keepWorking();
};

addEventListener('message', ({ data }: MessageEvent<ToStudio>) => {
  const { id } = data;
  if ('scene' in data)
    productions.set(id, new Production(data.scene, (reply) => send({ id, reply })));
  else if (data.order) productions.get(id)?.obey(data.order);
  else productions.delete(id);
  keepWorking();
});
