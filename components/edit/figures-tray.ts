/** The Figures tray: people on one tab and animals on the other, the child's own first on each. */
import { html, type TemplateResult } from 'lit';
import { recentFirst, type Recent } from '../../src/editor/edit/recent.ts';
import type { Editor } from '../../src/editor/editor.ts';
import { msg } from '../../src/i18n/words.ts';
import { everyReadyMade, PIP, readyMadeAnimal } from '../../src/scene/cast.ts';
import { skeletonOf } from '../../src/scene/skeleton/skeleton.ts';
import type { CastMember } from '../../src/scene/types.ts';
import { tile } from '../kit/tile.ts';
import type { TrayTab } from './tray-tabs.ts';

const isOnFours = (member: CastMember) => skeletonOf(member).plan === 'four_legs';

const showsAnimals = ({ edit: { brush } }: Editor) =>
  brush.kind === 'figure' && isOnFours(brush.member);

const faceOf = (member: CastMember) => ({ kind: 'figure', ...member, crop: 'head' }) as const;

export function figureTabs(editor: Editor): TrayTab[] | undefined {
  if (editor.basicsOnly) return undefined;
  const tab = (label: string, member: CastMember): TrayTab => ({
    label,
    picture: faceOf(member),
    isOpen: isOnFours(member) === showsAnimals(editor),
    open: () => editor.edit.take({ kind: 'figure', member }),
  });
  return [tab(msg('People'), PIP), tab(msg('Animals'), readyMadeAnimal('dog'))];
}

/** Just the basics has no tabs, so there the animals follow the people. */
export function figureTiles(editor: Editor, recent: Recent): TemplateResult {
  const { edit, basicsOnly } = editor;
  const { brush } = edit;
  const sorted = (some: readonly CastMember[]) => recentFirst(some, recent.cast, ({ key }) => key);
  const members = [...sorted(edit.myCast), ...sorted(everyReadyMade())].filter(
    (member) => basicsOnly || isOnFours(member) === showsAnimals(editor),
  );
  return html`${tile('ph:magic-wand', msg('My cast'), () => edit.castRequests.send({}), { look: 'solid' })}
  ${members.map((member) =>
    tile(faceOf(member), member.name, () => edit.take({ kind: 'figure', member }), {
      pressed: brush.kind === 'figure' && brush.member.key === member.key,
    }),
  )}`;
}
