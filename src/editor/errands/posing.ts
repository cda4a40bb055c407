import { msg } from '../../i18n/words.ts';
import { grow } from '../../maths/box.ts';
import { clamp } from '../../maths/number.ts';
import { add, distance, ORIGIN, subtract, times, type Point } from '../../maths/point.ts';
import { toScreen, type View } from '../../maths/view.ts';
import type { Overlay } from '../../render/shot.ts';
import {
  BENDING_JOINTS,
  BODY,
  POSE_HANDLES,
  STANDING_POSE,
  type BendingJoint,
  type Pose,
  type PoseHandle,
} from '../../scene/body.ts';
import { sceneCommand, type SceneCommand } from '../../scene/commands/command.ts';
import { changeSome } from '../../scene/commands/things.ts';
import { figureBox } from '../../scene/geometry/outlines.ts';
import { JOINT_WORDS } from '../../scene/summary.ts';
import type { Prop, Stickman } from '../../scene/types.ts';
import type { Joints } from '../../sim/frame.ts';
import { posedJoints, restingFigure } from '../../sim/resting.ts';
import type { Cell } from '../../state/draft.ts';
import { batch, derived, effect, tracked } from '../../state/signals.ts';
import { ghostOf } from '../ghosts.ts';
import type { EditorParts } from '../parts.ts';
import type { Drag, Errand, Handle } from '../tool.ts';
import { asPerson } from './as-person.ts';
import { spreadDots } from './pose-dots.ts';

/** Arms and legs apart, so that no handle hides another. */
const OPEN_POSE: Pose = {
  ...STANDING_POSE,
  hip: { x: 0, y: -128 },
  left_hand: { x: 92, y: -186 },
  right_hand: { x: -88, y: -164 },
  left_foot: { x: 46, y: 0 },
  right_foot: { x: -52, y: 0 },
};

const LOWEST_HIP = -BODY.limbWidth;

/** Who is posed: the figure where it will stand, the pose before, and what it holds. */
export interface Poser {
  readonly figure: Stickman;
  readonly previous?: Pose;
  readonly held?: Prop;
}

export interface PoseQuestion extends Poser {
  /** The part of a draft that takes each step, so that the draft keeps it and can undo it. */
  readonly pose: Cell<Pose | undefined>;
  chosen(pose: Pose): void;
  cancelled(): void;
}

const DOTS = [...BENDING_JOINTS, ...POSE_HANDLES];
const isBending = (name: string): name is BendingJoint =>
  BENDING_JOINTS.some((each) => each === name);

/** Drag a hand, a foot, the hips or the head; or tap one and then tap where it goes. */
export class Posing implements Errand {
  readonly hint = () => msg('Drag the dots. Tap an elbow or a knee to flip it.');
  readonly onAuthoredScene = true;
  readonly answers = [
    { label: () => msg('Done'), icon: 'ph:check', choose: () => this.finish() },
  ] as const;
  @tracked private dragged?: Pose;
  @tracked private inHand?: PoseHandle;
  private readonly poseBefore?: Pose;
  private readonly viewBefore: View;
  private readonly stopShowing: () => void;

  constructor(
    private readonly parts: EditorParts,
    private readonly question: PoseQuestion,
  ) {
    const { figure, pose } = question;
    this.poseBefore = pose.state;
    this.viewBefore = parts.camera.view;
    const box = figureBox(figure);
    const reach = (BODY.upperArm + BODY.forearm) * (figure.scale ?? 1);
    parts.camera.closeIn({ ...grow(box, 1.5 * reach), top: box.top - reach, bottom: box.bottom });
    this.stopShowing = effect(() => parts.document.preview(this.shown()));
  }

  get canUndo(): boolean {
    return this.question.pose.state !== this.poseBefore;
  }

  private get pose(): Pose {
    return this.dragged ?? this.question.pose.state ?? this.question.previous ?? OPEN_POSE;
  }

  /** Where the joints are drawn, which on a slope is not quite where the pose has them. */
  @derived private get joints(): Joints {
    const posed = { ...this.question.figure, pose: this.pose };
    return restingFigure(this.parts.document.scene, posed).joints;
  }

  /** A dot leaves its joint only to keep clear of another dot, or of the hint. */
  @derived private get dots() {
    const { view, belowHint } = this.parts.camera;
    const onJoints = DOTS.map((name) => toScreen(view, this.joints[name]));
    const spread = spreadDots(onJoints, belowHint);
    return DOTS.map((name, index) => ({
      name,
      at: this.joints[name],
      offset: subtract(spread[index] ?? ORIGIN, onJoints[index] ?? ORIGIN),
    }));
  }

  leave(): void {
    this.stopShowing();
    this.parts.document.preview(undefined);
    this.parts.camera.restore(this.viewBefore);
  }

  cancelled(): void {
    this.question.cancelled();
  }

  tap(at: Point): void {
    const { inHand: name, pose } = this;
    if (name) this.question.pose.change(this.reaching(pose, name, add(at, this.slip(name))));
  }

  overlays(): Overlay[] {
    const { figure, previous } = this.question;
    const { document, camera } = this.parts;
    const leads = this.dots.map(({ at, offset }): Overlay => ({
      kind: 'path',
      points: [at, add(at, times(offset, 1 / camera.view.zoom))],
      tone: 'edit',
    }));
    return [
      ...(previous ? [ghostOf(document.scene, { stickmen: [{ ...figure, pose: previous }] })] : []),
      ...leads.filter((_, index) => distance(this.dots[index]?.offset ?? ORIGIN, ORIGIN) > 12),
    ];
  }

  handles(): Handle[] {
    return this.dots.map(({ name, at, offset }) => ({
      key: name,
      at,
      offset,
      shape: 'dot',
      label: JOINT_WORDS[name](),
      ...(isBending(name) ? this.flipper(name) : this.mover(name)),
    }));
  }

  private flipper(name: BendingJoint) {
    const { pose } = this;
    const flipped = { ...pose, bends: { ...pose.bends, [name]: !pose.bends?.[name] } };
    const tap = () => this.question.pose.change(flipped);
    return { tone: 'direct', icon: 'ph:arrows-left-right', tap } as const;
  }

  private mover(name: PoseHandle) {
    return {
      tone: 'edit',
      chosen: this.inHand === name,
      tap: () => void (this.inHand = this.inHand === name ? undefined : name),
      drag: (from: Point) => this.dragOf(name, from),
    } as const;
  }

  /** From where a joint is drawn to where the pose has it. */
  private slip(name: PoseHandle): Point {
    return subtract(posedJoints(this.pose, this.question.figure)[name], this.joints[name]);
  }

  private dragOf(name: PoseHandle, from: Point): Drag {
    const before = this.pose;
    const grip = add(subtract(this.joints[name], from), this.slip(name));
    return {
      move: (to) => void (this.dragged = this.reaching(before, name, add(to, grip))),
      end: () =>
        batch(() => {
          this.question.pose.change(this.pose);
          this.dragged = undefined;
        }),
      cancel: () => void (this.dragged = undefined),
    };
  }

  /** The hips carry the head and hands with them, and nothing goes below the ground. */
  private reaching(pose: Pose, name: PoseHandle, world: Point): Pose {
    const { position, facing, scale = 1 } = this.question.figure;
    const { x, y } = times(subtract(world, position), 1 / scale);
    const local = asPerson(this.question.figure, pose, name, { x: facing === 'left' ? -x : x, y });
    const span = 2 * BODY.height;
    const wanted = {
      x: Math.round(clamp(local.x, -span, span)),
      y: Math.round(clamp(local.y, -span, name === 'hip' ? LOWEST_HIP : 0)),
    };
    if (name !== 'hip') return { ...pose, [name]: wanted };
    const legs = BODY.thigh + BODY.shin;
    const onItsFeet = distance(wanted, { x: 0, y: 0 }) <= 1.6 * legs;
    if (!onItsFeet) return this.pose;
    const carried = (point: Point) => add(point, subtract(wanted, pose.hip));
    return {
      ...pose,
      hip: wanted,
      head: carried(pose.head),
      left_hand: carried(pose.left_hand),
      right_hand: carried(pose.right_hand),
    };
  }

  /** The scene with the figure as it will be, and what it holds at its hand. */
  private shown(): SceneCommand {
    const { figure, held } = this.question;
    const posed = { ...figure, pose: this.pose };
    const position = this.joints.right_hand;
    return sceneCommand('pose', (scene) => ({
      ...scene,
      stickmen: changeSome(scene.stickmen, [figure.id], () => posed),
      props: changeSome(scene.props, held ? [held.id] : [], (prop) => ({ ...prop, position })),
    }));
  }

  private finish(): void {
    const { pose } = this;
    this.parts.errands.end(() => this.question.chosen(pose));
  }
}
