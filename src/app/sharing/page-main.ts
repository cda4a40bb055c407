/** The whole script of an exported web page. The build puts it into the page's template. */
import '../../../components/kit/page.css';
import { applyTheme } from '../../../components/kit/theme.ts';
import '../../../components/player/player.ts';
import { Loudspeaker } from '../../audio/loudspeaker.ts';
import type { Story } from '../../scene/types.ts';
import { STORY_BLOCK, WORDS_BLOCK } from '../../share/page/format.ts';
import type { PageWords } from '../../share/page/write.ts';
import { Show } from '../../share/show/show.ts';
import type { PlayerWords } from '../../share/show/words.ts';

const dataIn = (id: string): unknown => JSON.parse(document.getElementById(id)?.textContent ?? '');

async function start(): Promise<void> {
  const { language, direction, words } = dataIn(WORDS_BLOCK) as PageWords<PlayerWords>;
  Object.assign(document.documentElement, { lang: language, dir: direction });
  applyTheme();
  const loudspeaker = new Loudspeaker();
  const player = document.createElement('sm-player');
  player.alone = true;
  player.show = await Show.create([dataIn(STORY_BLOCK) as Story], words, loudspeaker);
  player.addEventListener('sm-mute', () => (loudspeaker.muted = player.muted = !player.muted));
  document.body.append(player);
}

void start();
