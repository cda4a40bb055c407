import { html, nothing, type TemplateResult } from 'lit';
import type { PictureSubject } from '../../src/art/pictures.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import type { SmButton } from './button.ts';
import './button.ts';
import './picture.ts';

export type ButtonOptions = Partial<
  Pick<
    SmButton,
    | 'look'
    | 'shape'
    | 'accent'
    | 'pressed'
    | 'expanded'
    | 'disabled'
    | 'colour'
    | 'slot'
    | 'warning'
    | 'once'
  >
> & { readonly class?: string };

/** An `sm-button` in one line. The picture is an icon or a drawing. */
export function button(
  picture: IconName | PictureSubject,
  label: string,
  act: () => void,
  options: ButtonOptions = {},
): TemplateResult {
  const drawn = typeof picture === 'object';
  const shape = options.shape ?? 'row';
  const wide = drawn && ['backdrop', 'scene', 'machine'].includes(picture.kind);
  const size = shape === 'tile' ? 48 : 40;
  return html`<sm-button
    class=${options.class ?? nothing}
    slot=${options.slot ?? nothing}
    shape=${shape}
    look=${options.look ?? 'plain'}
    label=${label}
    .icon=${drawn ? undefined : picture}
    .colour=${options.colour}
    .accent=${options.accent}
    .pressed=${options.pressed}
    .expanded=${options.expanded}
    .warning=${options.warning}
    .once=${options.once}
    ?disabled=${options.disabled}
    @click=${() => {
      act();
    }}
    >${
      drawn
        ? html`<sm-picture
            .subject=${picture}
            width=${wide ? 1.6 * size : size}
            height=${size}
          ></sm-picture>`
        : nothing
    }</sm-button
  >`;
}

/** A button with its word under its picture. */
export const tile: typeof button = (picture, label, act, options) =>
  button(picture, label, act, { shape: 'tile', ...options });

export const tilesOf = (all: readonly Parameters<typeof tile>[]): TemplateResult[] =>
  all.map((parts) => tile(...parts));
