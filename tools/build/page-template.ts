import { createHash } from 'node:crypto';
import { build, type Plugin, type Rolldown } from 'vite';
import { CONTENT_SLOT, TEMPLATE_FILE } from '../../src/share/page/format.ts';
import { exactMatter } from './exact-matter.ts';
import { icons } from './icons.ts';
import { leanPixi } from './lean-pixi.ts';
import { licencesText, onlyNoticedPackages } from './licences.ts';
import { DATA_PACKAGES, nameOf } from './shipped.ts';

const ENTRY = 'src/app/sharing/page-main.ts';
/** Their files are in the page, but not as modules of its script. */
const ASSET_PACKAGES = ['@fontsource-variable/nunito', ...DATA_PACKAGES];

async function bundle(target: string[]) {
  const [{ output }] = (await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: { 'process.env.NODE_ENV': JSON.stringify('production') },
    plugins: [exactMatter(), icons(), leanPixi(), onlyNoticedPackages()],
    build: { target, write: false, lib: { entry: ENTRY, name: 'page', formats: ['iife'] } },
  })) as [Rolldown.RolldownOutput];
  return output;
}

const hashOf = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** Only its own script and style run, and nothing may be fetched, framed or sent. */
const policy = (script: string, style: string) =>
  `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(style)}; ` +
  `font-src data:; img-src data:; base-uri 'none'; form-action 'none'`;

async function templateText(target: string[]): Promise<string> {
  const [chunk, ...assets] = await bundle(target);
  const [sheet] = assets;
  if (sheet?.type !== 'asset' || assets.length > 1)
    throw new Error(`${ENTRY} must build to one script and one style sheet`);
  // A browser turns every line ending into LF before it checks a hash.
  const script = chunk.code.replace(/\r\n?/g, '\n').replace(/<(?=\/script|!--)/gi, '\\x3c');
  const style = String(sheet.source);
  const isUsed = (folder: string) =>
    ASSET_PACKAGES.includes(nameOf(folder)) ||
    chunk.moduleIds.some((id) => id.includes(`${folder}/`));
  return `<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy(script, style)}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="referrer" content="no-referrer">
${CONTENT_SLOT}
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript>Open this file in a web browser to play the story.</noscript>
<script>${script}</script>
<script type="text/plain" id="licences">
${licencesText(isUsed).replaceAll('<', '‹')}</script>
</body>
</html>
`;
}

/** Builds the player into one page with no story in it, which the app fills to make a web page. */
export function pageTemplate(): Plugin {
  let target: string[];
  return {
    name: 'page-template',
    configResolved: (config) => void (target = [config.build.target || 'esnext'].flat()),
    configureServer({ middlewares }) {
      middlewares.use(`/${TEMPLATE_FILE}`, (_request, response, next) => {
        templateText(target).then((text) => response.end(text), next);
      });
    },
    async generateBundle() {
      this.emitFile({ type: 'asset', fileName: TEMPLATE_FILE, source: await templateText(target) });
    },
  };
}
