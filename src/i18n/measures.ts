/** Measurements, always to the same number of places, so that a column of them can be compared. */
import { numberFormat } from './format.ts';

const HUNDREDTHS = { minimumFractionDigits: 2, maximumFractionDigits: 2 } as const;

/** A unit is written as it is after a fraction. After exactly 2, Arabic would leave the number out. */
const FRACTION = 0.64;

const inUnit = (unit: 'meter' | 'second') => numberFormat({ style: 'unit', unit, ...HUNDREDTHS });

export const hundredthsText = (value: number): string => numberFormat(HUNDREDTHS).format(value);

/** Such as "2.00 m", or "2,00 m" in French. */
export const metresText = (metres: number): string =>
  inUnit('meter').format(FRACTION).replace(hundredthsText(FRACTION), hundredthsText(metres));

export const unitText = (unit: 'meter' | 'second'): string =>
  inUnit(unit).format(FRACTION).replace(hundredthsText(FRACTION), '').trim();
