/** The figure maker's pages of picture choices. */
import { html, type TemplateResult } from 'lit';
import type { PictureSubject } from '../../src/art/pictures.ts';
import { msg, str, type Words } from '../../src/i18n/words.ts';
import { READY_MADE_CAST } from '../../src/scene/cast.ts';
import type { Look } from '../../src/scene/look.ts';
import type { CastMember } from '../../src/scene/types.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import { PAINTS } from '../../src/theme/tokens.ts';
import '../kit/button.ts';
import { PAINT_WORDS } from '../kit/paints.ts';
import '../kit/picture.ts';
import { FEATURE_WORDS, SIZE_STEPS, SKINS, type Feature } from './wardrobe.ts';

/** What a page shows, and how it answers a tap. */
export interface Fitting {
  readonly look: Look;
  readonly scale: number;
  readonly restyle: (change: Partial<Look>) => void;
  readonly resize: (scale: number) => void;
  readonly become: (member: CastMember) => void;
}

type Crop = PictureSubject<'figure'>['crop'];

const choice = (
  picture: TemplateResult,
  label: string,
  pressed: boolean | undefined,
  act: () => void,
) =>
  html`<sm-button shape="tile" label=${label} .pressed=${pressed} @click=${act}
    >${picture}</sm-button
  >`;

export const portrait = (look: Look, crop: Crop, height: number): TemplateResult =>
  html`<sm-picture
    .subject=${{ kind: 'figure' as const, look, crop }}
    width=${Math.min(96, height)}
    height=${height}
  ></sm-picture>`;

const blob = (colour: string) =>
  html`<span class="well"><span class="blob" .style=${`background: ${colour}`}></span></span>`;

const group = (label: string, kind: 'pictures' | 'swatches', choices: unknown) =>
  html`<div class="column" role="group" aria-label=${label}>
    <h3>${label}</h3>
    <div class="grid ${kind}">${choices}</div>
  </div>`;

/** `bare` takes off whatever would hide the feature in its pictures. */
function styles(fitting: Fitting, feature: Feature, crop: Crop, bare?: Partial<Look>) {
  const choices = Object.entries<Words>(FEATURE_WORDS[feature]).map(([value, label]) => {
    const picture = portrait(
      { ...fitting.look, ...bare, [feature]: value },
      crop,
      crop === 'head' ? 96 : 124,
    );
    return choice(picture, label(), fitting.look[feature] === value, () =>
      fitting.restyle({ [feature]: value }),
    );
  });
  return html`<div class="grid pictures">${choices}</div>`;
}

function paints(chosen: string, choose: (colour: string) => void) {
  const swatches = (Object.keys(PAINTS) as (keyof typeof PAINTS)[]).map((name) =>
    choice(blob(PAINTS[name]), PAINT_WORDS[name](), PAINTS[name] === chosen, () =>
      choose(PAINTS[name]),
    ),
  );
  return group(msg('Colour'), 'swatches', swatches);
}

const colours = ({ look, restyle }: Fitting, field: 'colour' | 'hair_colour' | 'clothes_colour') =>
  paints(look[field], (colour) => restyle({ [field]: colour }));

function sizes({ look, scale, resize }: Fitting) {
  const gap = (step: number) => Math.abs(step - scale);
  const nearest = SIZE_STEPS.reduce((best, step) =>
    gap(step.scale) < gap(best.scale) ? step : best,
  );
  const choices = SIZE_STEPS.map((step) => {
    const picture = html`<span class="floor">${portrait(look, 'whole', step.scale * 56)}</span>`;
    return choice(picture, step.label(), step === nearest, () => resize(step.scale));
  });
  return group(msg('Size'), 'pictures', choices);
}

function skins({ look, restyle }: Fitting) {
  const swatches = SKINS.map((skin, index) => {
    const number = index + 1;
    return choice(blob(skin), msg(str`Skin ${number}`), skin === look.skin, () =>
      restyle({ skin }),
    );
  });
  return group(msg('Skin'), 'swatches', swatches);
}

interface Page {
  readonly label: Words;
  readonly icon: IconName;
  readonly render: (fitting: Fitting) => unknown;
}

export const PAGES = {
  ideas: {
    label: () => msg('Ideas'),
    icon: 'ph:users-three',
    render: ({ become }) =>
      html`<div class="grid pictures">
        ${READY_MADE_CAST.map((member) => choice(portrait(member.look, 'whole', 180), member.name, undefined, () => become(member)))}
      </div>`,
  },
  body: {
    label: () => msg('Body'),
    icon: 'ph:person',
    render: (fitting) => [
      styles(fitting, 'body', 'body', { clothes: 'none' }),
      colours(fitting, 'colour'),
      sizes(fitting),
    ],
  },
  face: {
    label: () => msg('Face'),
    icon: 'ph:smiley',
    render: (fitting) => [styles(fitting, 'face', 'head', { hat: 'none' }), skins(fitting)],
  },
  hair: {
    label: () => msg('Hair'),
    icon: 'ph:scissors',
    render: (fitting) => [
      styles(fitting, 'hair', 'head', { hat: 'none' }),
      colours(fitting, 'hair_colour'),
    ],
  },
  hat: {
    label: () => msg('Hat'),
    icon: 'ph:baseball-cap',
    render: (fitting) => [styles(fitting, 'hat', 'head'), colours(fitting, 'clothes_colour')],
  },
  clothes: {
    label: () => msg('Clothes'),
    icon: 'ph:t-shirt',
    render: (fitting) => [styles(fitting, 'clothes', 'body'), colours(fitting, 'clothes_colour')],
  },
} as const satisfies Record<string, Page>;
export type PageName = keyof typeof PAGES;
