import { html, type TemplateResult } from 'lit';
import { secondsText } from '../../src/i18n/format.ts';
import '../kit/stepper.ts';

/** Fine where a child can feel the difference, and coarse where they cannot. */
const STEPS = [0.25, 0.5, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 30, 45, 60, 90, 120];

export const secondsStepper = (
  label: string,
  value: number,
  change: (seconds: number) => void,
): TemplateResult =>
  html`<sm-stepper
    label=${label}
    .value=${value}
    .steps=${STEPS}
    .text=${secondsText(value)}
    @sm-change=${({ detail }: CustomEvent<number>) => change(detail)}
  ></sm-stepper>`;
