import { html } from 'lit';
import { sceneName } from '../../src/scene/summary.ts';
import type { Scene } from '../../src/scene/types.ts';
import '../kit/button.ts';
import '../kit/picture.ts';

export const sceneTile = (scene: Scene, index: number, choose: () => void, isShown?: boolean) =>
  html`<sm-button
    class=${isShown ? 'shown' : ''}
    shape="tile"
    label=${sceneName(index)}
    .pressed=${isShown}
    @click=${choose}
  >
    <sm-picture .subject=${{ kind: 'scene', scene }} width="176" height="104"></sm-picture>
  </sm-button>`;
