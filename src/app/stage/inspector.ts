import { FOOT_JOINTS } from '../../scene/skeleton/plans.ts';
import type { Editor } from '../../editor/editor.ts';
import type { Playback } from '../../editor/play/playback.ts';
import { cornersOf } from '../../maths/box.ts';
import type { Overlay } from '../../render/shot.ts';
import type { Settings } from '../../storage/settings.ts';
import type { StageLoop } from './loop.ts';

function insides({ insides: inspection, frame }: Playback): Overlay[] {
  if (!inspection) return [];
  const contacts = frame.figures.flatMap(({ joints, support }) =>
    support.map((side): Overlay => ({
      kind: 'ring',
      at: joints[FOOT_JOINTS[side]],
      radius: 12,
      flat: false,
      tone: 'good',
    })),
  );
  const pins = [
    ...inspection.pins,
    ...frame.figures.flatMap(({ joints }) => Object.values(joints)),
  ];
  const boxes = (['hurt', 'hit'] as const).flatMap((use) =>
    (inspection.boxes?.[use] ?? []).map((box): Overlay => ({
      kind: 'outline',
      corners: cornersOf(box),
      tone: use === 'hit' ? 'bad' : 'good',
    })),
  );
  return [{ kind: 'inspection', inspection: { ...inspection, pins } }, ...contacts, ...boxes];
}

/** F1 and the setting show the grown-ups' inspector: its panel, and colliders and contacts on the stage. */
export function connectInspector(editor: Editor, loop: StageLoop, settings: Settings): void {
  let panel: HTMLElement | undefined;

  async function follow() {
    if (settings.get('inspector')) await import('../../../components/inspector/inspector.ts');
    if (settings.get('inspector') === (panel !== undefined)) return;
    if (panel) {
      panel.remove();
      panel = undefined;
    } else {
      panel = Object.assign(document.createElement('sm-inspector'), {
        editor,
        frameTimes: () => loop.frameTimes,
      });
      panel.addEventListener('sm-close', () => settings.set('inspector', false));
      document.querySelector('sm-app')?.after(panel);
    }
    loop.request();
  }

  loop.retouches.push((shot) =>
    panel && editor.playback
      ? { ...shot, overlays: [...(shot.overlays ?? []), ...insides(editor.playback)] }
      : shot,
  );
  window.addEventListener('keydown', (event) => {
    if (event.key !== 'F1') return;
    event.preventDefault();
    settings.set('inspector', !settings.get('inspector'));
  });
  settings.subscribe(() => void follow());
  void follow();
}
