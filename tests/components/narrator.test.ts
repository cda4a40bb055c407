import { expect } from 'chai';
import '../../components/access/narrator.ts';
import { PIP, TestEditor } from '../support/test-editor.ts';

describe('the narrator', () => {
  it('leaves out most of a stampede, but not the line that is said straight after it', async () => {
    const editor = new TestEditor();
    editor.setMode('play');
    const narrator = Object.assign(document.createElement('sm-narrator'), { editor });
    document.body.append(narrator);
    const tell = (...events) => editor.played.send({ events, cues: [] });
    tell(...Array.from({ length: 20 }, () => ({ type: 'arrived', id: PIP, tick: 0 })));
    tell({ type: 'speech_started', id: PIP, tick: 0, text: 'Hello' });
    await narrator.updateComplete;
    const lines = [...narrator.shadowRoot.querySelectorAll('p')].map((line) => line.textContent);
    narrator.remove();
    expect(lines).to.deep.equal([...Array(3).fill('Pip gets there.'), 'Pip says: Hello']);
  });
});
