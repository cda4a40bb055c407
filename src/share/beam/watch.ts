import { textIn } from './code.ts';

const REST_MS = 20;

/** Tells each QR code that the camera sees, until the signal ends it. No picture is kept. */
export function watchForCodes(
  video: HTMLVideoElement,
  onText: (text: string) => void,
  signal: AbortSignal,
) {
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  const look = () => {
    if (signal.aborted || !pen) return;
    const { videoWidth: width, videoHeight: height } = video;
    if (video.readyState >= video.HAVE_CURRENT_DATA && width > 0) {
      if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
      pen.drawImage(video, 0, 0);
      const text = textIn(pen.getImageData(0, 0, width, height));
      if (text) onText(text);
    }
    setTimeout(look, REST_MS);
  };
  look();
}
