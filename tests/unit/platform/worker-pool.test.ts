import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { WorkerPool } from '../../../src/app/stage/worker-pool.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Stand-ins that answer each message a moment later, until they are given the scene named Heavy. */
function newPool() {
  const workers = new Set();
  let started = 0;
  const pool = new WorkerPool(() => {
    let name;
    const worker = {
      warmUps: 0,
      get name() {
        return name;
      },
      terminate: () => workers.delete(worker),
      postMessage(message) {
        if (message.job === 'warm_up') return void worker.warmUps++;
        if (name === 'Heavy') return;
        name = message.scene?.name ?? name;
        const data = message.type === 'close' ? { type: 'closed' } : { type: 'ticks', name };
        setTimeout(() => worker.onmessage?.({ data }), 10);
      },
      get isStuck() {
        return name === 'Heavy';
      },
    };
    started++;
    workers.add(worker);
    return worker;
  });
  const open = (name) => {
    const heard = [];
    return {
      heard,
      ...pool.open({ job: 'play', scene: { name } }, (reply) => heard.push(reply.name)),
    };
  };
  return { pool, open, workers, started: () => started };
}

it('ends a worker that is stuck when its job is closed, and the next job does not wait for that', () => {
  const { open, workers } = newPool();
  for (let round = 0; round < 3; round++) {
    open('Heavy').close();
    const light = open('Light');
    vi.advanceTimersByTime(10);
    expect(light.heard).toEqual(['Light']);
    light.close();
    vi.runAllTimers();
    expect([...workers].filter(({ isStuck }) => isStuck)).toEqual([]);
  }
});

it('uses the same two workers for job after job, and none hears what was meant for the one before', () => {
  const { open, started } = newPool();
  let job = open('0');
  for (let count = 1; count < 20; count++) {
    const closed = job;
    closed.send({ type: 'reach', tick: 1 });
    const before = closed.heard.length;
    closed.close();
    job = open(`${count}`);
    vi.advanceTimersByTime(100);
    expect([closed.heard.length, job.heard]).toEqual([before, [`${count}`]]);
  }
  expect(started()).toBe(2);
});

it('keeps two workers after a burst of jobs', () => {
  const { open, workers } = newPool();
  for (let count = 0; count < 6; count++) open('Light').close();
  vi.runAllTimers();
  expect(workers.size).toBe(2);
});

it('warms a worker up once, and gives that worker the next job', () => {
  const { pool, open, workers } = newPool();
  for (let edit = 0; edit < 3; edit++) pool.warmUp({ name: 'Crowd' });
  open('Play');
  expect([...workers].map(({ name, warmUps }) => [name, warmUps])).toEqual([
    ['Play', 1],
    [undefined, 0],
  ]);
});
