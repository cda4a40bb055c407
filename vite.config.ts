import { defineConfig } from 'vite';
import { icons } from './tools/build/icons.ts';

export default defineConfig({ base: './', plugins: [icons()] });
