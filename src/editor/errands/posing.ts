import { msg } from '../../i18n/words.ts';
import { grow } from '../../maths/box.ts';
import { clamp } from '../../maths/number.ts';
import { add, distance, subtract, times, type Point } from '../../maths/point.ts';
import type { View } from '../../maths/view.ts';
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
import { changeFigures } from '../../scene/commands/things.ts';
import { figureBox } from '../../scene/geometry/outlines.ts';
import { JOINT_WORDS } from '../../scene/summary.ts';
import type { Stickman } from '../../scene/types.ts';
import { posedJoints } from '../../sim/resting.ts';
import { tracked } from '../../state/signals.ts';
import type { Editor } from '../editor.ts';
import { ghostOf } from '../ghosts.ts';
import type { Drag, Errand, Handle } from '../tool.ts';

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

export interface PoseQuestion {
  readonly figure: Stickman;
  readonly pose?: Pose;
  /** The pose before this one, shown faintly. */
  readonly previous?: Pose;
  chosen(pose: Pose): void;
}

/** Drag a hand, a foot, the hips or the head; or tap one and then tap where it goes. */
export class Posing implements Errand {
  readonly hint = () => msg('Drag the dots. Tap an elbow or a knee to flip it.');
  readonly answers = [
    {
      label: () => msg('Done'),
      icon: 'ph:check',
      choose: () => {
        this.finish();
      },
    },
  ] as const;
  @tracked private pose: Pose;
  @tracked private inHand?: PoseHandle;
  private readonly viewBefore: View;

  constructor(
    private readonly editor: Editor,
    private readonly question: PoseQuestion,
  ) {
    const { figure, pose, previous } = question;
    this.pose = pose ?? previous ?? OPEN_POSE;
    this.viewBefore = editor.camera.view;
    const box = figureBox(figure);
    const reach = (BODY.upperArm + BODY.forearm) * (figure.scale ?? 1);
    editor.camera.closeIn({ ...grow(box, 1.5 * reach), top: box.top - reach, bottom: box.bottom });
    this.show(this.pose);
  }

  leave(): void {
    this.editor.document.preview(undefined);
    this.editor.camera.restore(this.viewBefore);
  }

  tap(at: Point): void {
    if (this.inHand) this.show(this.reaching(this.pose, this.inHand, at));
  }

  overlays(): Overlay[] {
    const { figure, previous } = this.question;
    return previous
      ? [ghostOf(this.editor.scene, { stickmen: [{ ...figure, pose: previous }] })]
      : [];
  }

  handles(): Handle[] {
    const joints = posedJoints(this.pose, this.question.figure);
    const dot = (name: PoseHandle | BendingJoint) =>
      ({ key: name, at: joints[name], shape: 'dot', label: JOINT_WORDS[name]() }) as const;
    return [
      ...BENDING_JOINTS.map((name): Handle => ({
        ...dot(name),
        tone: 'direct',
        icon: 'ph:arrows-left-right',
        tap: () => {
          this.show({
            ...this.pose,
            bends: { ...this.pose.bends, [name]: !this.pose.bends?.[name] },
          });
        },
      })),
      ...POSE_HANDLES.map((name): Handle => ({
        ...dot(name),
        tone: 'edit',
        chosen: this.inHand === name,
        tap: () => {
          this.inHand = this.inHand === name ? undefined : name;
        },
        drag: (from) => this.dragOf(name, subtract(joints[name], from)),
      })),
    ];
  }

  private dragOf(name: PoseHandle, grip: Point): Drag {
    const before = this.pose;
    return {
      move: (to) => {
        this.show(this.reaching(before, name, add(to, grip)));
      },
      end: () => undefined,
      cancel: () => {
        this.show(before);
      },
    };
  }

  /** The hips carry the head and hands with them, and nothing goes below the ground. */
  private reaching(pose: Pose, name: PoseHandle, world: Point): Pose {
    const { position, facing, scale = 1 } = this.question.figure;
    const local = times(subtract(world, position), 1 / scale);
    const span = 2 * BODY.height;
    const wanted = {
      x: Math.round(clamp(facing === 'left' ? -local.x : local.x, -span, span)),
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

  private show(pose: Pose): void {
    this.pose = pose;
    this.editor.document.preview(changeFigures([this.question.figure.id], { pose }));
  }

  private finish(): void {
    this.editor.errands.end(() => this.question.chosen(this.pose));
  }
}
