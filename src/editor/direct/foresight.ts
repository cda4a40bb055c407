import { msg } from '../../i18n/words.ts';
import type { Id, Scene } from '../../scene/types.ts';
import type { FigureFrame } from '../../sim/frame.ts';
import type { CardForecast } from '../../sim/studio/forecast.ts';
import type { Line } from '../../sim/studio/orders.ts';
import type { IconName } from '../../theme/icon-name.ts';
import type { Editor } from '../editor.ts';

export interface Trouble {
  readonly icon: IconName;
  readonly text: string;
}

interface Known {
  readonly scene: Scene;
  readonly cards: Map<Id, CardForecast>;
  isDone: boolean;
}

/** What the real simulation says of each card before Play. */
export class Foresight {
  /** Counts up whenever more is known, for those who redraw on change. */
  version = 0;
  private known?: Known;
  private line?: Line;

  constructor(private readonly editor: Editor) {}

  get isThinking(): boolean {
    return this.known?.isDone === false;
  }

  /** Has the scene forecast in Direct, and drops a forecast that would only slow Play down. */
  follow(): void {
    const { mode, scene, simulator } = this.editor;
    if (this.known?.scene !== scene || (this.isThinking && mode !== 'direct')) {
      this.line?.close();
      this.line = this.known = undefined;
    }
    if (this.known || !simulator || mode !== 'direct') return;
    const known: Known = (this.known = { scene, cards: new Map(), isDone: false });
    this.line = simulator.studio.open({ job: 'forecast', scene }, (reply) => {
      if (reply.type !== 'cards') return;
      for (const [id, card] of reply.cards) known.cards.set(id, card);
      known.isDone = reply.isDone;
      this.version += 1;
      this.editor.changed();
    });
  }

  /** The figure as it will be when the card is over. */
  after(actionId: Id): FigureFrame | undefined {
    return this.card(actionId)?.after;
  }

  trouble(actionId: Id): Trouble | undefined {
    const card = this.card(actionId);
    if (card?.ending === 'blocked')
      return { icon: 'ph:prohibit', text: msg('Something is in the way.') };
    if (card?.ending === 'missing')
      return { icon: 'ph:question', text: msg('The thing will not be there.') };
    if (card?.ending === 'fell_off')
      return { icon: 'ph:arrow-fat-lines-down', text: msg('They will fall off the stage!') };
    return card?.falls
      ? { icon: 'ph:arrow-fat-down', text: msg('They will fall on the way.') }
      : undefined;
  }

  private card(actionId: Id) {
    const { scene, playback } = this.editor;
    return this.known?.scene === scene && !playback ? this.known.cards.get(actionId) : undefined;
  }
}
