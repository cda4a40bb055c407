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
      get name() {
        return name;
      },
      terminate: () => workers.delete(worker),
      postMessage(message) {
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

it('gives the next job to the worker that was used last', () => {
  const { open, workers } = newPool();
  open('Ahead').close();
  vi.runAllTimers();
  open('Play');
  expect([...workers].map(({ name }) => name)).toEqual(['Play', undefined]);
});
