import { perObject } from '../maths/memory.ts';

let serial = 0;

export const nextSerial = (): number => ++serial;

/** A short stand-in for a large object in a drawing's key. */
export const serialOf = perObject<object, number>(nextSerial);
