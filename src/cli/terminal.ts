export const EXIT = { done: 0, failed: 1, wrongCall: 2 } as const;
export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** Where a command's words go. `print` waits for a slow reader, so a long run stays small in memory. */
export interface Terminal {
  print(text: string): Promise<void>;
  complain(line: string): void;
}

/** A mistake in the arguments, which is answered with the usage. */
export class WrongCall extends Error {}
