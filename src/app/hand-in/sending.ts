/** A story on its way to the teacher, or back: by beam, with a file one tap away. */
import { html } from 'lit';
import '../../../components/share/beam.ts';
import type { BeamStep } from '../../../components/share/beam.ts';
import '../../../components/share/long-beam.ts';
import { msg } from '../../i18n/words.ts';
import type { Story } from '../../scene/types.ts';
import { Beam, COMFORTABLE_SECONDS } from '../../share/beam/beam.ts';
import { lighterBeam } from '../../share/beam/lighter.ts';
import { shine } from '../../share/beam/shine.ts';
import { saveFiles } from '../../share/files/deliver.ts';
import { storyFile } from '../../share/files/export.ts';
import { takeTurn } from '../sharing/sheets.ts';

interface Journey {
  readonly story: Story;
  readonly heading: string;
  readonly steps?: readonly BeamStep[];
  /** Whether what it is sent for would still arrive in a beam with no voices. */
  readonly mayLighten: boolean;
}

function send({ story, heading, steps, mayLighten }: Journey): void {
  const turn = takeTurn();
  const save = async (then: () => void) => {
    try {
      await saveFiles(storyFile(story));
      then();
    } catch (error) {
      turn.fail(heading, [{ text: msg('That did not work. Try again.'), detail: String(error) }]);
    }
  };
  const showBeam = (beam: Beam) => {
    const codes = shine(beam, turn.signal);
    const show = (isSaved: boolean) =>
      turn.show(
        html`<sm-beam
          heading=${heading}
          .steps=${steps}
          .codes=${codes}
          .canSave=${true}
          .isSaved=${isSaved}
          @sm-save=${() => save(() => show(true))}
          @sm-close=${turn.end}
        ></sm-beam>`,
      );
    show(false);
  };
  const whole = Beam.of(story);
  if (whole && whole.seconds <= COMFORTABLE_SECONDS) return showBeam(whole);
  const lighter = mayLighten ? lighterBeam(story, whole) : undefined;
  turn.show(
    html`<sm-long-beam
      .canBeamWhole=${whole !== undefined}
      .canBeamSilent=${lighter !== undefined}
      .leavesOut=${lighter?.leavesOut ?? 'voices'}
      @sm-beam-whole=${() => whole && showBeam(whole)}
      @sm-beam-silent=${() => lighter && showBeam(lighter.beam)}
      @sm-file=${() => save(turn.end)}
      @sm-close=${turn.end}
    ></sm-long-beam>`,
  );
}

export function beamToTeacher(story: Story): void {
  send({
    story,
    heading: msg('Hand in'),
    steps: [
      ['ph:chalkboard-teacher', msg('Show these squares to your teacher’s tablet.')],
      ['ph:check-circle', msg('Hold still until your teacher has it.')],
    ],
    mayLighten: true,
  });
}

export function beamBack(story: Story): void {
  send({
    story,
    heading: msg('Send the note back'),
    mayLighten: Boolean(story.teacher_note?.words?.trim()),
  });
}
