/**
 * A Phosphor icon, such as `ph:play`. The build bundles each name that it finds written out in the
 * source, so never assemble one from parts.
 */
export type IconName = `ph:${string}`;
