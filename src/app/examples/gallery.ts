import { html } from 'lit';
import '../../../components/examples/gallery.ts';
import type { Story } from '../../scene/types.ts';
import type { Keeping } from '../keeping/connect.ts';
import { Layer } from '../layer.ts';
import { exampleGroups, type Offered } from './groups.ts';

const layer = new Layer();

/** A chosen example goes on the shelf as the child's own copy, and on stage. */
export function showGallery(keeping: Keeping, offered: Offered): void {
  function choose({ detail }: CustomEvent<Story>) {
    layer.hide();
    void keeping.addStory(detail, { open: true });
  }

  layer.show(
    html`<sm-example-gallery
      .groups=${exampleGroups(offered)}
      @sm-choose=${choose}
      @sm-close=${layer.hide}
    ></sm-example-gallery>`,
  );
}
