/** One line of the table. */
export interface Finding {
  readonly what: string;
  readonly target: string;
  readonly figure: string;
  readonly met: boolean;
}

export type Row = () => Promise<Finding[]>;

export function percentile(values: readonly number[], share: number): number {
  if (values.length === 0) throw new Error('Nothing was measured.');
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export const ms = (value: number): string => `${Number(value.toPrecision(value < 100 ? 2 : 3))} ms`;

export const times = (ratio: number): string => `${ratio.toFixed(2)}×`;

export const spread = (costs: readonly number[]): string =>
  `${ms(percentile(costs, 0.95))} (median ${ms(median(costs))})`;
