import { SCENE_VERSION } from '../new-scene.ts';

/** Scenes came first and carry no marker. */
export const FORMATS = {
  story: 'stickman-stage-story',
  figure: 'stickman-stage-figure',
  backup: 'stickman-stage-backup',
} as const;

export interface Version {
  readonly text: string;
  readonly major: number;
  readonly minor: number;
}

export function versionOf(written: unknown): Version | undefined {
  if (typeof written !== 'string' && typeof written !== 'number') return undefined;
  const parts = /^(\d{1,9})(?:\.(\d{1,9}))?$/.exec(String(written).trim());
  if (!parts) return undefined;
  const [major, minor] = [Number(parts[1]), Number(parts[2] ?? 0)];
  return { text: `${major}.${minor}`, major, minor };
}

const [OUR_MAJOR = 1, OUR_MINOR = 0] = SCENE_VERSION.split('.').map(Number);

export const isTooNew = ({ major }: Version): boolean => major > OUR_MAJOR;

/** Such a file opens if it uses nothing that this version lacks. */
export const isNewerMinor = ({ major, minor }: Version): boolean =>
  major === OUR_MAJOR && minor > OUR_MINOR;
