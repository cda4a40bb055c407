/** Pure functions, signals, words and design tokens. */
const COMMON = ['src/maths', 'src/state', 'src/i18n', 'src/theme'];

/** What each folder may import besides itself. src/main.ts and src/app wire everything together. */
const MAY_IMPORT = {
  'src/maths': [],
  'src/state': [],
  'src/i18n': [],
  'src/theme': [],
  'src/scene': COMMON,
  'src/sim': ['src/maths', 'src/state/emitter', 'src/scene'],
  'src/art': [...COMMON, 'src/scene', 'src/sim/(crew-)?frame', 'src/sim/(manner|resting)'],
  'src/camera': ['src/maths', 'src/scene', 'src/sim/(crew-)?frame', 'src/sim/extent'],
  'src/player': [...COMMON, 'src/scene', 'src/sim', 'src/camera'],
  'src/render': [...COMMON, 'src/scene', 'src/art', 'src/sim/(crew-)?frame', 'src/sim/events'],
  'src/audio': [...COMMON, 'src/scene', 'src/sim/events', 'src/sim/(crew-)?frame'],
  'src/editor': [...COMMON, 'src/scene', 'src/sim', 'src/camera', 'src/player', 'src/render/shot'],
  'src/lift': [...COMMON, 'src/scene'],
  'src/paint': [...COMMON, 'src/scene', 'src/art', 'src/lift'],
  'src/examples': [...COMMON, 'src/scene'],
  'src/storage': [...COMMON, 'src/scene'],
  'src/register': [...COMMON, 'src/scene', 'src/storage/records', 'src/storage/hand-ins/matching'],
  'src/share': [
    ...COMMON,
    'src/scene',
    'src/sim',
    'src/art',
    'src/camera',
    'src/player',
    'src/render',
    'src/audio',
  ],
  'src/cli': [...COMMON, 'src/scene', 'src/sim'],
  components: [
    ...COMMON,
    'src/scene',
    'src/editor',
    'src/paint',
    'src/lift',
    'src/art',
    'src/camera',
    'src/sim/(crew-)?frame',
  ],
  sw: [],
};

/** The folders and files of src/sim. Each may import only from the rows above its own. */
const SIM_LAYERS = [
  ['crew-frame', 'manner'],
  ['frame', 'hash'],
  ['events', 'tuning', 'touchable'],
  ['terrain', 'runner', 'game-tuning'],
  ['aim', 'crew'],
  ['physics'],
  ['world', 'copy'],
  ['rig', 'props'],
  ['resting', 'waters', 'measuring', 'meetings', 'game', 'acting', 'effects', 'leading', 'works'],
  ['rules', 'hands'],
  ['state'],
  ['simulation'],
  ['performance'],
  ['jobs'],
  ['timeline'],
].map((layer) => layer.map((name) => `src/sim/${name}`));

/** A library stays behind the folders that wrap it. */
const LIBRARY_HOMES = {
  'matter-js': ['src/sim/physics'],
  'pixi.js': ['src/render'],
  '@preact/signals-core': ['src/state'],
  '@cantoo/pdf-lib': ['src/share/comic/files'],
  idb: ['src/storage'],
  lit: ['components', 'src/app', 'src/main'],
};

/** Inside src/editor, each row may import only from the rows before it. Its other files come before all. */
const EDITOR_LAYERS = [
  ['shapes'],
  ['drafts'],
  ['errands', 'parts'],
  ['edit'],
  ['direct'],
  ['play', 'act-out', 'simulator', 'later'],
  ['editor', 'cursor', 'shot'],
].map((names) => names.map((name) => `src/editor/${name}`));

const within = (folders) => `^(${folders.join('|')})[/.]`;

export default {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
      name: `imports-of-${folder}`,
      severity: 'error',
      from: { path: within([folder]) },
      to: {
        path: within(['src', 'components', 'sw', 'tools', 'tests']),
        pathNot: within([folder, ...allowed]),
        // A component may name the type of whatever the root hands it.
        ...(folder === 'components' && { dependencyTypesNot: ['type-only'] }),
      },
    })),
    ...SIM_LAYERS.flatMap((layer, index) =>
      layer.map((part) => ({
        name: `imports-of-${part}`,
        severity: 'error',
        from: { path: within([part]) },
        to: {
          path: within(['src/sim']),
          pathNot: within([part, ...SIM_LAYERS.slice(0, index).flat()]),
        },
      })),
    ),
    {
      name: 'locomotion-knows-only-terrain',
      severity: 'error',
      from: { path: within(['src/sim/rig/locomotion']) },
      to: { path: within(['src/sim/(physics|world|runner|rig/(acts|ragdoll|state))']) },
    },
    ...Object.entries(LIBRARY_HOMES).map(([library, homes]) => ({
      name: `home-of-${library}`,
      severity: 'error',
      from: { pathNot: within(homes) },
      to: { path: `node_modules/${library}/` },
    })),
    ...EDITOR_LAYERS.map((_, index) => {
      const thisAndLater = within(EDITOR_LAYERS.slice(index).flat());
      return {
        name: 'layers-of-src/editor',
        severity: 'error',
        from: { path: within(['src/editor']), pathNot: thisAndLater },
        to: { path: thisAndLater },
      };
    }),
    {
      name: 'no-cycles-even-of-types',
      severity: 'error',
      from: { path: within(['src/sim', 'src/editor']) },
      to: { circular: true },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
