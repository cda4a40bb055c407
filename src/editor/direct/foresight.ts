import { msg } from '../../i18n/words.ts';
import type { Id, Scene } from '../../scene/types.ts';
import type { Forecast } from '../../sim/forecast/forecast.ts';
import type { FigureFrame } from '../../sim/frame.ts';
import type { IconName } from '../../theme/icon-name.ts';
import type { Editor } from '../editor.ts';

export interface Trouble {
  readonly icon: IconName;
  readonly text: string;
}

/** Short enough that the busiest scene gives the screen back within a frame. */
const TICKS_AT_A_TIME = 2;

/** What the real simulation says of each card before Play. It thinks only while nothing is in hand. */
export class Foresight {
  /** Counts up whenever more is known, for those who redraw on change. */
  version = 0;
  private known?: { scene: Scene; forecast: Forecast; done: boolean };

  constructor(private readonly editor: Editor) {}

  get wantsTime(): boolean {
    const { mode, gestures, scene, simulator } = this.editor;
    if (!simulator || mode !== 'direct' || gestures.busy) return false;
    return !(this.known?.scene === scene && this.known.done);
  }

  /** Simulates for as long as the caller says that there is time. */
  think(hasTime: () => boolean): void {
    const { scene, simulator } = this.editor;
    if (!simulator || !this.wantsTime) return;
    if (this.known?.scene !== scene)
      this.known = { scene, forecast: new simulator.Forecast(scene), done: false };
    const { known } = this;
    const before = known.forecast.cards.size;
    do known.done = known.forecast.advance(TICKS_AT_A_TIME);
    while (!known.done && hasTime());
    if (known.forecast.cards.size === before) return;
    this.version += 1;
    this.editor.changed();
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
    return this.known?.scene === scene && !playback
      ? this.known.forecast.cards.get(actionId)
      : undefined;
  }
}
