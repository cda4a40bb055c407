import { thingShownAt } from '../../camera/aim.ts';
import { add, subtract, type Point } from '../../maths/point.ts';
import type { Overlay } from '../../render/shot.ts';
import { toQueueForm, type Action, type Move } from '../../scene/actions/registry.ts';
import { replaceAction } from '../../scene/commands/queue.ts';
import { figureIn } from '../../scene/lookup.ts';
import type { Id, Stickman } from '../../scene/types.ts';
import { signal } from '../../state/signals.ts';
import { commandDrag } from '../command-drag.ts';
import { actionSoFar } from '../drafts/action-state.ts';
import { machineErrands } from '../errands/machine-errands.ts';
import { placeOverlays, standingPlace, type Place } from '../errands/pick-place.ts';
import { ghostAt } from '../ghosts.ts';
import type { Handle, Tool } from '../tool.ts';
import type { ActionDraft } from './action-draft.ts';
import { arcsOf } from './arcs.ts';
import { ruleLinks } from './rule-links.ts';
import { flagOf, movesOf, routeOf } from '../waypoints.ts';
import { REASONS } from '../../scene/warnings/reasons.ts';
import type { DirectHost } from './host.ts';
import type { Forecast } from './forecast.ts';
import type { RuleDraft } from './rule-draft.ts';

/** What is chosen and open in Direct. */
interface Directing {
  readonly figure?: Stickman;
  readonly card?: Action;
  readonly byFlag: boolean;
  readonly moment?: object;
  readonly drafting: boolean;
  readonly isWritingLine: boolean;
  readonly ruleDraft?: RuleDraft;
  readonly actionDraft?: ActionDraft;
  readonly forecast: Forecast;
  isLocked(actionId: Id): boolean;
  chooseRow(id: Id): void;
  chooseCard(id: Id | undefined, byFlag?: boolean): void;
}

/** The stage in Direct: tap a figure to choose it, and tap or drag its flags. */
export function directTool(editor: DirectHost, direct: Directing): Tool {
  const dragged = signal<Place | undefined>(undefined);
  const shownFigure = () => figureIn(editor.document.shown, direct.figure?.id);

  function flagDrag(figure: Stickman, move: Move, from: Point) {
    const drag = commandDrag(editor, (to) => {
      // Looking from a little above lets a flag climb a slope instead of sinking through a platform.
      const place = standingPlace(
        editor.scene,
        figure,
        add(move.target, subtract({ ...to, y: to.y - 16 }, from)),
      );
      dragged.value = place;
      return place.allowed ? replaceAction(figure.id, { ...move, target: place.at }) : undefined;
    });
    const after = (finish: () => void) => () => {
      dragged.value = undefined;
      finish();
    };
    return {
      ...drag,
      end: after(() => {
        drag.end();
      }),
      cancel: after(() => {
        drag.cancel();
      }),
    };
  }

  function flag(figure: Stickman, move: Move, plain: Handle): Handle {
    const chosen = direct.card?.id === move.id;
    if (direct.drafting || direct.isLocked(move.id)) return { ...plain, locked: true };
    const warning = direct.forecast.warning(figure.id, move);
    return {
      ...plain,
      chosen,
      badge: warning && REASONS[warning.reason].icon,
      tap() {
        direct.chooseCard(chosen && direct.byFlag ? undefined : move.id, true);
      },
      drag: (from) => flagDrag(figure, move, from),
    };
  }

  /** Where the figure will be after the chosen card. */
  function afterCard(figure: Stickman): Overlay[] {
    const { card, forecast } = direct;
    const after = card && !dragged.value && !direct.moment && forecast.after(card.id);
    return after ? [ghostAt(editor.scene, figure, { ...after, speech: undefined })] : [];
  }

  /** Where things will slide or swivel to: by the open card or rule, the chosen card, or else by all. */
  function destinations(): Overlay[] {
    const scene = editor.document.shown;
    const { actionDraft, ruleDraft, card, figure } = direct;
    const ofRules = (ruleDraft ? [ruleDraft] : scene.rules).flatMap(({ actions }) =>
      actions.map(toQueueForm),
    );
    const chosen = actionDraft ? actionSoFar(actionDraft.route.action.state) : card;
    const actions = chosen ? [chosen] : [...ofRules, ...(figure?.queue ?? [])];
    // Only props can slide, so an empty stage fetches nothing.
    return scene.props.length > 0 ? (machineErrands()?.destinationsOf(scene, actions) ?? []) : [];
  }

  function ruleOverlays(): Overlay[] {
    const scene = editor.document.shown;
    const { ruleDraft } = direct;
    if (!ruleDraft) {
      return scene.rules.flatMap((rule) =>
        ruleLinks(scene, rule, rule.enabled === false ? 'faint' : 'rule'),
      );
    }
    const { trigger, actions } = ruleDraft;
    return trigger ? ruleLinks(scene, { trigger, actions }, 'rule') : [];
  }

  return {
    tap(at) {
      const { scene, camera, frame } = editor;
      const id = thingShownAt(scene, { ...frame, props: [] }, at, camera.reach);
      const isNextSpeaker = direct.isWritingLine && id !== undefined && id !== direct.figure?.id;
      if (direct.drafting && !isNextSpeaker) return;
      if (id === undefined) direct.chooseCard(undefined);
      else direct.chooseRow(id);
    },
    handles() {
      const figure = shownFigure();
      return figure
        ? movesOf(figure).map((move, index, moves) =>
            flag(figure, move, flagOf(move, index, moves)),
          )
        : [];
    },
    overlays() {
      const scene = editor.document.shown;
      const figure = shownFigure();
      const route = figure ? [routeOf(scene, figure, 'direct')] : [];
      if (editor.playback) return [...route, ...editor.playback.overlays()];
      const others = scene.stickmen.filter((other) => other !== figure);
      const faint = [
        ...others.map((other) => routeOf(scene, other, 'faint')),
        ...ruleOverlays(),
        ...destinations(),
      ];
      if (!figure) return faint;
      return [
        ...faint,
        ...route,
        {
          kind: 'ring',
          at: editor.frame.figures.find(({ id }) => id === figure.id)?.position ?? figure.position,
          radius: 72 * (figure.scale ?? 1),
          flat: true,
          tone: 'direct',
        },
        ...arcsOf(figure, direct.forecast, direct.card?.id),
        ...afterCard(figure),
        ...(dragged.value ? placeOverlays(scene, dragged.value, { figure }) : []),
      ];
    },
  };
}
