import { expect, it } from 'vitest';
import { babble } from '../../../src/audio/score/babble.ts';
import { soundOfCue, soundOfEvent } from '../../../src/audio/score/effects.ts';
import { NAMED_SOUNDS } from '../../../src/audio/score/named-sounds.ts';
import { syllablesOf } from '../../../src/audio/score/syllables.ts';
import { ANIMALS } from '../../../src/scene/animals.ts';
import { EMPTY_SCENE } from '../../../src/scene/new-scene.ts';

const figure = (species) => ({ id: 1, name: 'Kit', species });
const sceneOf = (species) => ({ ...EMPTY_SCENE, stickmen: [figure(species)] });
const heard = (species, cue) => soundOfCue({ id: 1, tick: 0, ...cue }, sceneOf(species)).notes;
const EVERYONE = ['person', ...Object.keys(ANIMALS)];
const kindsAmong = (sounds) => new Set(sounds.map((notes) => JSON.stringify(notes))).size;

it('gives each species a babble and an answer to a poke of its own', () => {
  const talk = EVERYONE.map((species) => babble(figure(species), syllablesOf('Hello', 1)));
  expect(kindsAmong(talk)).toBe(EVERYONE.length);
  const poked = EVERYONE.map((species) => heard(species, { type: 'giggle', size: 1 }));
  expect(kindsAmong(poked)).toBe(EVERYONE.length);
});

it('makes a poked dog bark, and a dog of four times the size an octave lower', () => {
  const pitch = (size) => heard('dog', { type: 'giggle', size })[0].hz[0];
  expect(pitch(1)).toBe(NAMED_SOUNDS.bark[0].hz[0]);
  expect(pitch(4)).toBe(pitch(1) / 2);
});

it('tells hooves from paws and shoes', () => {
  const step = (species) => heard(species, { type: 'footstep', material: 'stone', running: false });
  expect(kindsAmong(['person', 'horse', 'cat'].map(step))).toBe(3);
  expect(step('goat')).toBe(step('horse'));
});

it('adds a yelp to the flop of an animal', () => {
  const flop = (species) =>
    soundOfEvent({ type: 'state_changed', id: 1, state: 'ragdoll' }, sceneOf(species));
  expect(flop('pig').length).toBeGreaterThan(flop('person').length);
});
