/** Every backdrop but the first, loaded when one of them is first seen. */
export { castle, town } from './buildings.ts';
export { beach, snow } from './countryside.ts';
export { moon, night } from './dark-skies.ts';
export { putRoom } from './room.ts';
export { classroom, cottage } from './rooms.ts';
export { forest, sea, space } from './wilds.ts';
