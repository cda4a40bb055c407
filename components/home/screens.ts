/** Home and what opens from it, as one chunk. */
import './bin.ts';
import './home.ts';
import './story-menu.ts';
import './who.ts';
