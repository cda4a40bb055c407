import { msg } from '../../i18n/words.ts';
import type { Id, Scene } from '../../scene/types.ts';
import type { Shot } from '../../sim/aim/aim.ts';
import type { FigureFrame } from '../../sim/frame.ts';
import type { CardForecast } from '../../sim/studio/forecast.ts';
import { effect, tracked, untracked } from '../../state/signals.ts';
import type { IconName } from '../../theme/icon-name.ts';
import type { Editor } from '../editor.ts';

export interface Trouble {
  readonly icon: IconName;
  readonly text: string;
}

interface Known {
  readonly scene: Scene;
  readonly cards: ReadonlyMap<Id, CardForecast>;
  readonly isDone: boolean;
}

/** What the real simulation says of each card before Play. */
export class Foresight {
  @tracked private known?: Known;

  constructor(private readonly editor: Editor) {}

  get isThinking(): boolean {
    return this.known?.isDone === false;
  }

  /** From now on has the scene forecast in Direct, and drops a forecast that would only slow Play down. */
  follow(): void {
    effect(() => {
      const { mode, scene, simulator } = this.editor;
      if (!simulator || mode !== 'direct') return undefined;
      if (untracked(() => this.known?.scene === scene && this.known.isDone)) return undefined;
      let cards = new Map<Id, CardForecast>();
      this.known = { scene, cards, isDone: false };
      const channel = simulator.studio.open({ job: 'forecast', scene }, (reply) => {
        if (reply.type !== 'cards') return;
        cards = new Map([...cards, ...reply.cards]);
        this.known = { scene, cards, isDone: reply.isDone };
      });
      return () => {
        channel.close();
        if (this.isThinking) this.known = undefined;
      };
    });
  }

  /** The figure as it will be when the card is over. */
  after(actionId: Id): FigureFrame | undefined {
    return this.card(actionId)?.after;
  }

  /** The flight of what an aimed Throw or Kick sends. */
  shot(actionId: Id): Shot | undefined {
    return this.card(actionId)?.shot;
  }

  trouble(actionId: Id): Trouble | undefined {
    const card = this.card(actionId);
    if (card?.ending === 'blocked')
      return { icon: 'ph:prohibit', text: msg('Something is in the way.') };
    if (card?.ending === 'missing')
      return { icon: 'ph:question', text: msg('The thing will not be there.') };
    if (card?.ending === 'fell_off')
      return { icon: 'ph:arrow-fat-lines-down', text: msg('They will fall off the stage!') };
    if (card?.shot?.reaches === false)
      return { icon: 'ph:arrow-fat-down', text: msg('It will not get there.') };
    return card?.falls
      ? { icon: 'ph:arrow-fat-down', text: msg('They will fall on the way.') }
      : undefined;
  }

  private card(actionId: Id) {
    const { scene, playback } = this.editor;
    return this.known?.scene === scene && !playback ? this.known.cards.get(actionId) : undefined;
  }
}
