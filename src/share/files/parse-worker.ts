import { openBytes } from './parse.ts';

self.onmessage = ({ data }: MessageEvent<Uint8Array>) => self.postMessage(openBytes(data));
