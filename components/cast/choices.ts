/** The figure maker's pages of picture choices. */
import { html, type TemplateResult } from 'lit';
import type { PictureSubject } from '../../src/art/pictures.ts';
import { msg, str, type Words } from '../../src/i18n/words.ts';
import { isAnimal } from '../../src/scene/animals.ts';
import { everyReadyMade, readyMadeAnimal, type Likeness } from '../../src/scene/cast.ts';
import type { Look } from '../../src/scene/look.ts';
import { anatomyOf, skeletonOf } from '../../src/scene/skeleton/skeleton.ts';
import type { CastMember } from '../../src/scene/types.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import { PAINTS } from '../../src/theme/tokens.ts';
import '../kit/button.ts';
import { PAINT_WORDS } from '../kit/paints.ts';
import '../kit/picture.ts';
import { FEATURE_WORDS, SIZE_STEPS, SKINS, type Feature } from './wardrobe.ts';

/** What a page shows, and how it answers a tap. */
export interface Fitting extends Likeness {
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

/** An animal is longer than it is tall, so it needs less of the `height`. */
export function portrait(likeness: Likeness, crop: Crop, height: number): TemplateResult {
  const subject = { kind: 'figure', look: likeness.look, ...anatomyOf(likeness), crop } as const;
  const width = Math.min(96, height);
  const isLong = skeletonOf(likeness).plan === 'four_legs';
  return html`<sm-picture
    .subject=${subject}
    width=${width}
    height=${isLong ? width : height}
  ></sm-picture>`;
}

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
      { ...fitting, look: { ...fitting.look, ...bare, [feature]: value } },
      crop,
      crop === 'head' ? 96 : 124,
    );
    return choice(picture, label(), fitting.look[feature] === value, () =>
      fitting.restyle({ [feature]: value }),
    );
  });
  return html`<div class="grid pictures">${choices}</div>`;
}

/** An animal is also offered the colour that it came in. */
function colours(
  { look, species, restyle }: Fitting,
  field: 'colour' | 'hair_colour' | 'clothes_colour',
  heading = msg('Colour'),
) {
  const swatch = (colour: string, label: string) =>
    choice(blob(colour), label, colour === look[field], () => restyle({ [field]: colour }));
  const names = Object.keys(PAINTS) as (keyof typeof PAINTS)[];
  const own = isAnimal(species) ? readyMadeAnimal(species).look[field] : undefined;
  const isPaint = names.some((name) => PAINTS[name] === own);
  return group(heading, 'swatches', [
    ...(own && !isPaint ? [swatch(own, msg('Natural'))] : []),
    ...names.map((name) => swatch(PAINTS[name], PAINT_WORDS[name]())),
  ]);
}

function sizes(fitting: Fitting) {
  const { scale, resize } = fitting;
  const gap = (step: number) => Math.abs(step - scale);
  const nearest = SIZE_STEPS.reduce((best, step) =>
    gap(step.scale) < gap(best.scale) ? step : best,
  );
  const choices = SIZE_STEPS.map((step) => {
    const picture = html`<span class="floor">${portrait(fitting, 'whole', step.scale * 56)}</span>`;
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

const PERSON_PAGES = {
  ideas: {
    label: () => msg('Ideas'),
    icon: 'ph:users-three',
    render: ({ become }) =>
      html`<div class="grid pictures">
        ${everyReadyMade().map((member) => choice(portrait(member, 'whole', 180), member.name, undefined, () => become(member)))}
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
export type PageName = keyof typeof PERSON_PAGES;

type Pages = Readonly<Partial<Record<PageName, Page>> & { body: Page }>;

const ANIMAL_PAGES: Pages = {
  ideas: PERSON_PAGES.ideas,
  body: {
    ...PERSON_PAGES.body,
    icon: 'ph:paw-print',
    render: (fitting) => [
      colours(fitting, 'colour'),
      sizes(fitting),
      colours(fitting, 'hair_colour', msg('Markings')),
    ],
  },
  face: {
    ...PERSON_PAGES.face,
    render: (fitting) => styles(fitting, 'face', 'head', { hat: 'none' }),
  },
  hat: PERSON_PAGES.hat,
};

const DRAWING_PAGES: Pages = {
  body: { ...PERSON_PAGES.body, render: sizes },
  hat: PERSON_PAGES.hat,
};

/** Only what shows on this figure is offered. */
export const pagesFor = ({ look, species }: Likeness): Pages =>
  look.drawing ? DRAWING_PAGES : isAnimal(species) ? ANIMAL_PAGES : PERSON_PAGES;
