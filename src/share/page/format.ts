/** What the build's template, the app that fills it and the page's own script agree on. */

/** The ids of the page's blocks of data. */
export const STORY_BLOCK = 'stickman-stage-story';
export const WORDS_BLOCK = 'stickman-stage-words';
export const ARTWORKS_BLOCK = 'stickman-stage-artworks';

/** The built page with no story in it, beside the app's own. */
export const TEMPLATE_FILE = 'page-template.txt';

/** Where the template takes its title and data. */
export const CONTENT_SLOT = '<!-- content -->';

export const blockStart = (id: string): string => `<script type="application/json" id="${id}">`;
