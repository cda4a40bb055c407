import type { Overview } from '../../../../components/class/overview.ts';
import { senderName, type Work } from '../../../../components/class/work.ts';
import { ANIMAL_BADGES } from '../../../../components/home/animals.ts';
import { msg } from '../../../i18n/words.ts';
import { checkKey } from '../../../scene/task/checks.ts';
import { ADDITION_NAMES, ADDITIONS, IDEA_NAMES, IDEAS } from '../../../scene/task/describe.ts';
import type { Shelf } from '../../../storage/records.ts';

type Cell = string | number;
type Column = readonly [heading: string, cell: (work: Work) => Cell | undefined];

const yesOrNo = (isSo?: boolean) => (isSo === undefined ? '' : isSo ? msg('Yes') : msg('No'));

/** The overview with a row for every child, by name, and then for each stranger. */
export function tableOf({ checklist, works, missing }: Overview): Cell[][] {
  const columns: Column[] = [
    [msg('Story'), ({ newest }) => newest.name],
    ...checklist.map(({ text, check }): Column => [
      text,
      ({ described }) =>
        yesOrNo(described?.ticks.find((tick) => checkKey(tick.check) === checkKey(check))?.done),
    ]),
    ...ADDITION_NAMES.map((name): Column => [
      `${msg('Added')}: ${ADDITIONS[name].label()}`,
      ({ described }) => described?.added[name],
    ]),
    ...IDEA_NAMES.map((name): Column => [
      `${msg('Ideas used')}: ${IDEAS[name].label()}`,
      ({ described }) => yesOrNo(described?.ideas.includes(name)),
    ]),
    [msg('Note'), ({ note }) => note && (note.words?.trim() || msg('Spoken'))],
  ];
  const row = (name: string, child?: Shelf, work?: Work): Cell[] => [
    name,
    // It tells two children of one name apart.
    child ? ANIMAL_BADGES[child.animal].label() : '',
    work?.handIns.length ?? 0,
    ...columns.map(([, cell]) => (work && cell(work)) ?? ''),
  ];
  const { compare } = new Intl.Collator();
  const children = [
    ...works.flatMap((work) => (work.child ? [row(work.child.name, work.child, work)] : [])),
    ...missing.map((child) => row(child.name, child)),
  ].sort(([a], [b]) => compare(String(a), String(b)));
  const strangers = works.filter(({ child }) => !child);
  return [
    [msg('Name'), msg('Animal'), msg('Handed in'), ...columns.map(([heading]) => heading)],
    ...children,
    ...strangers.map((work) => row(senderName(work.newest), undefined, work)),
  ];
}
