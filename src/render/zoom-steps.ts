/** Textures are painted in steps of √2, the next at or above what the screen needs. */
export const stepFor = (density: number): number => Math.ceil(2 * Math.log2(density) - 0.05);

export const densityAt = (step: number): number => 2 ** (step / 2);
