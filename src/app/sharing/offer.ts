import { html } from 'lit';
import '../../../components/kit/picture.ts';
import '../../../components/share/ready.ts';
import { msg } from '../../i18n/words.ts';
import type { CastMember } from '../../scene/types.ts';
import { canDownload, canSend, download, send } from '../../share/files/deliver.ts';
import { figureFile } from '../../share/files/export.ts';
import { takeTurn, type Turn } from './sheets.ts';

export interface Offer {
  readonly file: File;
  readonly notes: readonly string[];
}

/** The file is ready before the child is asked, since a share sheet opens only straight from a tap. */
export function offer(turn: Turn, { file, notes }: Offer, picture: unknown): void {
  const save = () => {
    download(file);
    show(true);
  };
  const share = async () => {
    const delivery = await send(file);
    if (delivery === 'sent') turn.end();
    if (delivery === 'saved') show(true);
  };
  const show = (isSaved: boolean) =>
    turn.show(
      html`<sm-share-ready
        .file=${file}
        .notes=${notes}
        .canSend=${canSend(file)}
        .canSave=${canDownload(file)}
        .isSaved=${isSaved}
        @sm-save=${save}
        @sm-send=${share}
        @sm-close=${turn.end}
        >${picture}</sm-share-ready
      >`,
    );
  show(false);
}

/** Offers one figure as a `.stk` file. */
export function saveFigureFile(member: CastMember): void {
  const subject = { kind: 'figure', ...member, crop: 'whole' } as const;
  offer(
    takeTurn(),
    { file: figureFile(member), notes: [msg('Your figure opens in this app.')] },
    html`<sm-picture .subject=${subject} .width=${200}></sm-picture>`,
  );
}
