import { expect, test } from 'vitest';
import { killMidEdit } from '../../support/killing.ts';
import { openApp, WHOLE_BROWSER } from '../../support/open-app.ts';
import { NO_WEBGL } from '../../support/tablet.ts';

test('a browser killed in mid-edit opens its story again, with every write that had ended', async () => {
  const { site, tablet } = await openApp({ ...NO_WEBGL, ...WHOLE_BROWSER });
  for (const moment of [0, 350, 800]) {
    const { edits, written, kept } = await killMidEdit(tablet, site, moment);
    expect(kept).toBeGreaterThanOrEqual(written);
    // The last edit may have been stored before it was reported.
    expect(kept).toBeLessThanOrEqual(edits + 1);
  }
});
