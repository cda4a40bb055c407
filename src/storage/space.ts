export interface Space {
  /** The browser has promised not to clear the stories to make room. */
  readonly persistent: boolean;
  readonly usedBytes?: number;
  readonly allowedBytes?: number;
}

/** Missing on plain HTTP, and only partly there in older Safari. */
const manager = (): Partial<StorageManager> => navigator.storage ?? {};

export const askToPersist = async (): Promise<boolean> =>
  (await manager()
    .persist?.()
    .catch(() => false)) ?? false;

export async function measureSpace(): Promise<Space> {
  try {
    const [persistent, estimate] = await Promise.all([
      manager().persisted?.(),
      manager().estimate?.(),
    ]);
    return {
      persistent: persistent ?? false,
      usedBytes: estimate?.usage,
      allowedBytes: estimate?.quota,
    };
  } catch {
    return { persistent: false };
  }
}
