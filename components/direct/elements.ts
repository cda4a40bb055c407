/** Defines the elements that Direct's panels are made of. */
import './action-editor.ts';
import './action-menu.ts';
import './action-rail.ts';
import './cast-list.ts';
import './flag-menu.ts';
import './queue-strip.ts';
import './quick-move-panel.ts';
import './rule-editor.ts';
import './rule-list.ts';
