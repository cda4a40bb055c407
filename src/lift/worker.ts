/** The thread on which photos are read and drawings lifted, so that the page stays lively. */
import { expose } from 'comlink';
import { bodyOf } from './body.ts';
import { cutOut } from './cut-out.ts';
import { guessJoints } from './joints/guess.ts';
import { photoFrom, readPhoto } from './photo/read-photo.ts';

const jobs = { readPhoto, photoFrom, cutOut, guessJoints, bodyOf };
export type Jobs = typeof jobs;

expose(jobs);
