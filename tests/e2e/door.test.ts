import { expect, it } from 'vitest';
import { Child } from '../support/child.ts';
import { openApp } from '../support/open-app.ts';
import { NO_WEBGL } from '../support/tablet.ts';

const GROUND = 896;

it('builds a button that opens a door, and presses it, in at most 16 taps', async () => {
  const { tablet } = await openApp(NO_WEBGL);
  const child = new Child(tablet);
  await child.press('Things', 'Machines', 'Button');
  await child.tapStage(800, GROUND - 10);
  await child.press('Sliding door');
  await child.tapStage(1250, GROUND - 150);
  await child.press('Direct', 'Rules', 'New rule', 'Button down');
  await child.pressIn('sm-rule-editor', 'Slide');
  await child.tapStage(1280, GROUND - 480);
  await child.pressIn('sm-rule-editor', 'Done');
  await child.press('Play');
  await child.until(({ playback }) => playback.tick > 5);
  await child.tapStage(800, GROUND - 15);
  expect(child.taps).toBeLessThanOrEqual(16);

  const { props, rules } = await child.scene();
  const [button, door] = props;
  expect(rules).toMatchObject([
    {
      trigger: { type: 'button_pressed', source_id: button.id },
      // A rough aim still means straight up.
      actions: [{ type: 'slide', params: { prop_id: door.id, target: { x: door.position.x } } }],
    },
  ]);
  await child.until(({ playback }) => playback.frame.props[1].position.y < 896 - 470);
});
