import css from '@eslint/css';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { bareRefusalRule } from './scripts/bare-refusal-rule.js';
import { scriptRule } from './scripts/browser-lint/script-rule.js';
import { styleRule } from './scripts/browser-lint/style-rule.js';
import { tableWritesRule } from './scripts/table-writes-rule.js';
import { bareTextRule } from './shared/build/words/bare-text-rule.js';

const forbid = (group, message) => ({
  'no-restricted-imports': ['error', { patterns: [{ group, message }] }],
});

const browsers = { rules: { script: scriptRule, style: styleRule } };

// One program for all, since one for each package takes over 4 GB. A package's own check names its own.
const parserOptions = {
  project: process.env.GANGWAY_LINT_PROJECT ?? 'tsconfig.json',
  tsconfigRootDir: import.meta.dirname,
  // Or text that is piped in would be read from its file instead.
  disallowAutomaticSingleRunInference: process.argv.includes('--stdin'),
};

export default defineConfig(
  globalIgnores([
    '**/dist',
    '.cache',
    '.gangway',
    '**/test-results',
    'e2e/compatibility/released',
    'kit/template',
  ]),
  {
    files: ['**/*.{js,ts,tsx}'],
    extends: [js.configs.recommended, tseslint.configs.recommendedTypeChecked],
    languageOptions: { globals: globals.node, parserOptions },

    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-non-null-assertion': 'error',
    },
  },
  {
    files: ['{shell,mf-*,shared/ui,shared/platform}/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
  },
  {
    files: ['{mf-*,shared/ui,shared/platform}/**/*.{ts,tsx}'],
    rules: forbid(
      ['react-router', 'react-router-dom'],
      'The router belongs to the shell. Use Link, navigate and useRouteParams from the platform.',
    ),
  },
  {
    files: ['shared/{domain,contract}/**/*.ts'],
    rules: forbid(['react', 'react-*', 'node:*'], 'Rules and schemas are pure: no React, no I/O.'),
  },
  {
    files: ['{shell,mf-*,shared,demo/src/stripe/browser,server/browser}/**/*.{ts,tsx}'],
    ignores: ['shared/build/**', '**/*.test.{ts,tsx}'],
    plugins: { browsers },
    rules: { 'browsers/script': 'error' },
  },
  {
    files: ['{shell,mf-*}/**/*.{ts,tsx}'],
    ignores: ['**/*.test.{ts,tsx}', '**/testing/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            ':matches(Literal[value=/^\\Wv[12]\\W/], TemplateElement[value.raw=/^\\Wv[12]\\W/])',
          message: 'Make the call from its declaration in shared/contract, with callApi.',
        },
      ],
    },
  },
  {
    files: ['{shell,mf-*,shared/ui,shared/platform}/**/*.{ts,tsx}'],
    ignores: ['mf-office/**', '**/*.test.{ts,tsx}'],
    plugins: { words: { rules: { bare: bareTextRule } } },
    rules: { 'words/bare': 'error' },
  },
  {
    files: ['server/src/**/*.ts'],
    ignores: ['**/*.test.ts', 'server/src/testing/**'],
    plugins: { server: { rules: { 'table-writes': tableWritesRule } } },
    rules: { 'server/table-writes': 'error' },
  },
  {
    files: ['server/src/**/*.ts'],
    // What these refuse, only staff and other programs are told.
    ignores: [
      '**/*.test.ts',
      'server/src/entries/{access,office,send-mail,stripe,team}/**',
      'server/src/entries/public/render-page.ts',
      'server/src/workflows/{catalogue,daily,departures,figures,imports,ledger,office-mail}/**',
      'server/src/workflows/{people,refunds,releases,sailings,staff,statements}/**',
      'server/src/workflows/bookings/!(set-shares).ts',
      'server/src/records/{catalogue,departures,releases}/**',
      'server/src/records/passengers/{hide-passport,require-lead}.ts',
      'server/src/records/payments/{close-checkouts,lines}.ts',
    ],
    plugins: { words: { rules: { refusal: bareRefusalRule } } },
    rules: { 'words/refusal': 'error' },
  },
  {
    files: ['{shell,mf-*,shared,server}/**/*.css'],
    language: 'css/css',
    languageOptions: { tolerant: true },
    plugins: { css, browsers },
    rules: { 'browsers/style': 'error' },
  },
  {
    files: ['**/*.js', '**/*.test.{ts,tsx}', 'e2e/**'],
    extends: [tseslint.configs.disableTypeChecked],
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
);
