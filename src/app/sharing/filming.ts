import { html } from 'lit';
import '../../../components/share/video-choice.ts';
import { firstUnplayed, needsViewer } from '../../player/unplayed.ts';
import { hasTakes, NO_TAKES } from '../../scene/takes.ts';
import { make, type Work } from './making.ts';
import { takeTurn } from './sheets.ts';

/** Makes a video, and first asks how where a viewer makes a difference. `play` is given a scene's place. */
export function film(work: Work, play: (index: number) => void): void {
  const { story, takes } = work;
  const byItself = () => void make('video', { ...work, takes: NO_TAKES });
  if (!story.scenes.some(needsViewer) && !hasTakes(story, takes)) return byItself();
  const unplayed = firstUnplayed(story, takes);
  const turn = takeTurn();
  turn.show(
    html`<sm-video-choice
      .hasTakes=${hasTakes(story, takes)}
      .unplayed=${unplayed}
      @sm-as-played=${() => make('video', work)}
      @sm-by-itself=${byItself}
      @sm-play=${() => {
        turn.end();
        play(unplayed?.index ?? 0);
      }}
      @sm-close=${turn.end}
    ></sm-video-choice>`,
  );
}
