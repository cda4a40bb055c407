/** The whole script of an exported web page. The build puts it into the page's template. */
import '../../../components/kit/page.css';
import { applyTheme } from '../../../components/kit/theme.ts';
import '../../../components/player/player.ts';
import type { Artworks } from '../../art/props/artwork.ts';
import { findArtworksIn } from '../../art/props/library.ts';
import { Loudspeaker } from '../../audio/loudspeaker.ts';
import { useTranslation, type Translation } from '../../i18n/translation.ts';
import { pictureKey } from '../../scene/pictures.ts';
import { splitTakes } from '../../scene/takes.ts';
import type { Story } from '../../scene/types.ts';
import { ARTWORKS_BLOCK, STORY_BLOCK, WORDS_BLOCK } from '../../share/page/format.ts';
import { Show } from '../../share/show/show.ts';
import { localJobs } from '../../sim/jobs/local-jobs.ts';

const dataIn = (id: string): unknown => JSON.parse(document.getElementById(id)?.textContent ?? '');

async function start(): Promise<void> {
  await useTranslation(dataIn(WORDS_BLOCK) as Translation);
  applyTheme();
  findArtworksIn(() => Promise.resolve(dataIn(ARTWORKS_BLOCK) as Artworks));
  const loudspeaker = new Loudspeaker();
  const player = document.createElement('sm-player');
  player.alone = true;
  const { story, takes } = splitTakes(dataIn(STORY_BLOCK) as Story);
  // No reader has been through this story, so its pictures are not known yet.
  Object.values(story.pictures ?? {}).forEach(pictureKey);
  player.show = await Show.create([story], loudspeaker, {
    jobs: localJobs,
    keptTakes: () => takes,
  });
  player.addEventListener('sm-mute', () => (loudspeaker.muted = player.muted = !player.muted));
  document.body.append(player);
}

void start();
