/**
 * Runs in the page before the app does, and so can use nothing from outside itself. It watches from
 * the browser's side, so the app needs no hooks and the bare page is measured in the same way.
 */
export function installProbe(): void {
  const probe = (window.probe = {
    draws: 0,
    callbacks: 0,
    textures: 0,
    sprites: 0,
    firstDrawAt: undefined,
    /** While set, each frame is this many milliseconds after the last, whatever the clock says. */
    frameLength: undefined,
    frame: () => new Promise((done) => requestAnimationFrame(done)),
    async frames(count) {
      while (count-- > 0) await probe.frame();
    },
    async until(holds) {
      while (!holds()) await probe.frame();
    },
    editor: () => document.querySelector('sm-app')?.editor,
    all: (selector, root = document) =>
      [...root.querySelectorAll('*')].flatMap((element) => [
        ...(element.matches(selector) ? [element] : []),
        ...(element.shadowRoot ? probe.all(selector, element.shadowRoot) : []),
      ]),
  });

  const watch = (owner, method, notice) => {
    const original = owner[method];
    owner[method] = function (...given) {
      notice.apply(this, given);
      return original.apply(this, given);
    };
  };
  const noticeDraw = () => {
    probe.draws++;
    probe.firstDrawAt ??= performance.now();
    console.timeStamp('draw');
  };
  watch(WebGL2RenderingContext.prototype, 'drawElements', (_, corners) => {
    probe.sprites += corners / 6;
    noticeDraw();
  });
  // Every call is still made, but software WebGL has one pixel to fill, and leaves the cores free.
  watch(WebGL2RenderingContext.prototype, 'createProgram', function () {
    this.enable(this.SCISSOR_TEST);
    this.scissor(0, 0, 1, 1);
  });
  watch(WebGL2RenderingContext.prototype, 'createTexture', () => probe.textures++);
  watch(WebGL2RenderingContext.prototype, 'deleteTexture', () => probe.textures--);
  watch(CanvasRenderingContext2D.prototype, 'drawImage', function () {
    if (this.canvas.parentElement?.localName === 'sm-app') noticeDraw();
  });

  const request = requestAnimationFrame.bind(window);
  let [real, told] = [0, 0];
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      if (time !== real) {
        console.timeStamp('frame');
        [real, told] = [time, told + (probe.frameLength ?? time - real)];
      }
      probe.callbacks++;
      callback(told);
    });
  addEventListener('pointermove', () => console.timeStamp('touch'), true);
}
