/** Commands that put a picture to use. The open document then takes it into the story, in the same step. */
import { lookOf } from '../cast.ts';
import { refitted } from '../machines/fitting.ts';
import { pictureKey, type Picture } from '../pictures.ts';
import type { Id, Prop } from '../types.ts';
import { sceneCommand, type SceneCommand } from './command.ts';
import { addProp, changeSome, patched, stageCommand, withoutJointsOn } from './things.ts';

/** The key is taken when the command runs, so that the command holds the picture until then. */
const using = (picture: Picture, command: (key: string) => SceneCommand): SceneCommand => ({
  name: 'use a picture',
  run: (scene) => command(pictureKey(picture)).run(scene),
});

type Placed = Omit<Prop, 'id' | 'kind' | 'picture'> & Required<Pick<Prop, 'size'>>;

export const addPictureThing = (picture: Picture, thing: Placed) =>
  using(picture, (key) => addProp({ ...thing, kind: 'picture', picture: key }));

/** It keeps its place, its name, the cards and rules that name it, and the joints that find a seat on it. */
export const repaintThing = (id: Id, picture: Picture, shape: Partial<Placed>) =>
  using(picture, (key) =>
    stageCommand('repaint', (before) => {
      const props = changeSome(before.props, [id], (prop) =>
        patched<Prop>(prop, { ...shape, picture: key }),
      );
      const { scene, parted } = refitted(before, { ...before, props }, id);
      return withoutJointsOn(scene, parted);
    }),
  );

export const hangBackdrop = (picture: Picture) =>
  using(picture, (key) =>
    sceneCommand('hang backdrop', (scene) => ({ ...scene, backdrop_picture: key })),
  );

/** With no picture, they get their drawn faces back. */
export const giveFace = (ids: readonly Id[], picture: Picture | undefined) =>
  sceneCommand('give face', (scene) => ({
    ...scene,
    stickmen: changeSome(scene.stickmen, ids, (figure) => ({
      ...figure,
      look: patched(lookOf(figure), { face_picture: picture && pictureKey(picture) }),
    })),
  }));
