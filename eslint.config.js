import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const forbidImports = (regex, message) => ({
  'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
});

// A folder may import from those on the lines above it, and from none beside or below it.
// prettier-ignore
const LAYERS = {
  shared: [
    ['base'],
    ['dice', 'calendar'],
    ['model'],
    ['rules/character', 'rules/rule-sets'], ['rules/near-death'], ['rules/conditions'], ['rules/hereafter', 'rules/recovery'], ['rules/combat'], ['rules/clock'],
    ['commands'],
    ['forecast'],
    ['text'],
    ['history', 'command-line', 'starting-points', 'import/fields'],
    ['players', 'import/table', 'import/stat-lines', 'import/calendar', 'import/rows'],
    ['import/review'],
    ['import'],
    ['export'],
  ],
  electron: [['faults'], ['storage', 'files'], ['library'], ['campaign', 'windows'], ['ipc']],
  renderer: [
    ['ui', 'styles'], ['state'], ['widgets'], ['import'], ['dialogs'],
    ['initiative', 'bleeding', 'calendar', 'party', 'hereafter', 'rules', 'history', 'sharing', 'start', 'players'],
    ['frame'],
  ],
};

const zones = Object.entries(LAYERS).flatMap(([top, lines]) =>
  lines.flatMap((folders, line) =>
    folders.map((folder) => ({
      target: `${top}/${folder}`,
      from: top,
      except: [...lines.slice(0, line).flat(), folder, 'node_modules'],
      message: 'Imports go one way: see LAYERS in eslint.config.js.',
    })),
  ),
);

export default defineConfig(
  { ignores: ['out/', 'dist/', 'test-results/'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      // Characters and combatants live in records by id.
      '@typescript-eslint/no-dynamic-delete': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['{shared,electron,renderer,scripts}/**/*.{ts,svelte}'],
    plugins: { 'import-x': importX },
    settings: { 'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts'] })] },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // `import('…').Type` would slip past the layers.
      '@typescript-eslint/consistent-type-imports': 'error',
      'import-x/no-restricted-paths': ['error', { basePath: import.meta.dirname, zones }],
    },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['shared/**'],
    rules: {
      ...forbidImports('^(node:|electron|svelte)|/(electron|renderer)/', 'The rules know no platform.'),
      'no-restricted-globals': ['error', { name: 'Date', message: 'The rules have no clock.' }],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Ask the dice.' }],
    },
  },
  {
    files: ['electron/**'],
    rules: forbidImports(
      '\\./(renderer|shared)/',
      'Import the rules as @vigil/rules, and the renderer never.',
    ),
  },
  {
    files: ['renderer/**'],
    rules: forbidImports('^(node:|electron)|\\./(electron|shared)/', 'Only @vigil/rules and the bridge.'),
  },
  {
    files: ['renderer/ui/**'],
    rules: forbidImports(
      '^(node:|electron|@vigil/)|\\./(electron|shared)/',
      'These know nothing of the game.',
    ),
  },
);
