import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { msg } from '../../src/i18n/words.ts';
import type { Refusal, StoryCommand } from '../../src/scene/commands/command.ts';
import { sequelTo } from '../../src/scene/commands/copying.ts';
import {
  insertScene,
  letAudienceJoinIn,
  removeScene,
  reorderScene,
} from '../../src/scene/commands/story.ts';
import { changeScene } from '../../src/scene/commands/things.ts';
import { newScene } from '../../src/scene/new-scene.ts';
import { TUNES, type TuneName } from '../../src/scene/sounds.ts';
import { staysHandsOff } from '../../src/scene/task/guard.ts';
import type { Scene } from '../../src/scene/types.ts';
import { draftField } from '../edit/draft-field.ts';
import '../kit/dialog.ts';
import { orderIcons } from '../kit/icon.ts';
import '../kit/strip.ts';
import { baseStyles } from '../kit/styles.ts';
import { button, tile } from '../kit/tile.ts';
import '../kit/toast.ts';
import '../kit/toggle.ts';
import { EditorElement } from '../shell/editor-element.ts';
import { wentAlongToast } from '../shell/went-along.ts';
import { sceneTile } from './scene-tile.ts';

/**
 * The story's scenes as a strip of pictures, with the title card and the tune of the one on stage.
 *
 * Events: `sm-close`.
 */
@customElement('sm-scenes-dialog')
export class SmScenesDialog extends EditorElement {
  static override styles = [
    baseStyles,
    css`
      sm-dialog {
        --dialog-width: 860px;
      }
      .column {
        gap: 14px;
      }
      sm-strip {
        --text-small: 17px;
      }
      .new {
        inline-size: 130px;
      }
      .grid {
        grid-template-columns: repeat(auto-fit, minmax(76px, 1fr));
      }
    `,
  ];

  /** The dialog covers the stage's own message. */
  @state() private refusal?: Refusal;

  override updated() {
    const shown = this.renderRoot.querySelector('.shown');
    requestAnimationFrame(() => shown?.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
  }

  private arrange(command: StoryCommand, showIndex: number) {
    this.refusal = this.editor.applyToStory(command);
    if (!this.refusal) this.editor.showScene(showIndex);
  }

  override render() {
    const { editor } = this;
    const { scene, story, document } = editor;
    const index = document.sceneIndex;
    const losses = document.wentAlong;
    const last = story.scenes.length - 1;
    const close = () => {
      if (editor.drafts.openOf('text')) editor.drafts.settle();
      this.emit('sm-close');
    };
    const shift = (to: number) => () => this.arrange(reorderScene(index, to), to);
    const add = (make: () => Scene) => () => this.arrange(insertScene(last + 1, make()), last + 1);
    const setTune = (tune?: TuneName) => () => editor.apply(changeScene({ tune }));
    const [back, on] = orderIcons();
    return html`<sm-dialog heading=${msg('Scenes')} @sm-close=${close}>
      <div class="column">
        <sm-strip>
          ${repeat(
            story.scenes,
            ({ key }) => key,
            (each, at) => sceneTile(each, at, () => editor.showScene(at), at === index),
          )}
          ${
            editor.allows('scenes') || !story.task
              ? html`${tile(
                  'ph:plus',
                  msg('New scene'),
                  add(() => sequelTo(scene)),
                  { class: 'new' },
                )}
                ${tile('ph:plant', msg('Empty stage'), add(newScene), { class: 'new' })}`
              : nothing
          }
        </sm-strip>
        <div class="grid" ?hidden=${story.task && !editor.allows('scenes')}>
          ${tile(back, msg('Sooner'), shift(index - 1), { disabled: index === 0 })}
          ${tile(on, msg('Later'), shift(index + 1), { disabled: index === last })}
          ${tile('ph:copy', msg('Copy'), () => this.arrange(insertScene(index + 1, scene), index + 1))}
          ${tile('ph:trash', msg('Remove'), () => this.arrange(removeScene(index), index), { accent: 'danger', disabled: last === 0 })}
          ${tile('ph:arrow-u-up-left', msg('Undo'), () => editor.undo(), { disabled: !editor.canUndo })}
        </div>
        ${this.refusal ? html`<p role="alert">${this.refusal()}</p>` : nothing}
        ${losses ? html`<sm-toast inline .toast=${guard([losses], () => wentAlongToast(losses, () => editor.bringBack()))}></sm-toast>` : nothing}
        ${draftField(editor.drafts, { label: msg('Title card before this scene'), value: scene.title ?? '' })}
        <h3 id="tune">${msg('Music')}</h3>
        <div class="grid" role="group" aria-labelledby="tune">
          ${tile('ph:speaker-simple-x', msg('No music'), setTune(), { pressed: !scene.tune })}
          ${Object.entries(TUNES).map(([name, { icon, label }]) =>
            tile(icon, label(), setTune(name as TuneName), { pressed: scene.tune === name }),
          )}
        </div>
        <sm-toggle
          .icon=${'ph:hand-grabbing'}
          label=${msg('The audience can poke and grab')}
          .checked=${story.join_in === true}
          @sm-change=${({ detail }: CustomEvent<boolean>) => editor.applyToStory(letAudienceJoinIn(detail))}
        ></sm-toggle>
        <sm-toggle
          ?hidden=${staysHandsOff(story, scene)}
          .icon=${'ph:hand-palm'}
          label=${msg('No grabbing in this scene')}
          .checked=${scene.hands_off === true}
          @sm-change=${({ detail }: CustomEvent<boolean>) => editor.apply(changeScene({ hands_off: detail || undefined }))}
        ></sm-toggle>
      </div>
      ${button('ph:check', msg('Done'), close, { look: 'solid', slot: 'footer' })}
    </sm-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-scenes-dialog': SmScenesDialog;
  }
}
