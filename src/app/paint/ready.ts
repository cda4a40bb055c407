let resolveReady: () => void;

/** A picture that is shared to the app can arrive before the paint box is listening. */
export const paintIsReady = new Promise<void>((resolve) => (resolveReady = resolve));

export const notePaintIsReady = (): void => resolveReady();
