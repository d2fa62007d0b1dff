import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const forbidImports = (regex, message) => ({
  'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
});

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
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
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
);
