/** A picture or a video is laid out as on a small tablet, so that its bubbles can be read on a phone. */
export const EXPORT_SCREEN = { size: { x: 960, y: 540 } } as const;
