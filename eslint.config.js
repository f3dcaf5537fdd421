import css from '@eslint/css';
import js from '@eslint/js';
import importX, { createNodeResolver } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import tseslint from 'typescript-eslint';
import { scriptRule } from './scripts/browser-lint/script-rule.js';
import { styleRule } from './scripts/browser-lint/style-rule.js';

const remotes = readdirSync(import.meta.dirname).filter((name) => name.startsWith('mf-'));
const rules = ['shared/domain', 'shared/contract'];
const pageKit = [...rules, 'shared/platform', 'shared/client', 'shared/ui'];

/** Each part of the project, with the only other parts that it may import. */
const mayImport = {
  'shared/domain': [],
  'shared/contract': ['shared/domain'],
  'shared/platform': rules,
  'shared/client': [...rules, 'shared/platform'],
  'shared/ui': rules,
  'shared/build': ['shared/contract'],
  ...Object.fromEntries(
    ['shell', ...remotes].map((name) => [name, [...pageKit, 'shared/build', 'test-kit']]),
  ),
  server: rules,
  demo: [...rules, 'server'],
  'test-kit': [...rules, 'shared/platform', 'demo'],
  bin: ['server', 'demo'],
  e2e: [...rules, 'shared/build', 'server', 'demo'],
};

const zones = Object.entries(mayImport).map(([part, allowed]) => ({
  target: part,
  from: Object.keys(mayImport).filter((other) => other !== part && !allowed.includes(other)),
  message: `${part} may import only: ${allowed.join(', ') || 'itself'}.`,
}));

const forbid = (group, message) => ({
  'no-restricted-imports': ['error', { patterns: [{ group, message }] }],
});

const browsers = { rules: { script: scriptRule, style: styleRule } };

export default defineConfig(
  globalIgnores(['**/dist', '.cache', '.gangway', '**/test-results', 'e2e/compatibility/released']),
  {
    files: ['**/*.{js,ts,tsx}'],
    extends: [js.configs.recommended, tseslint.configs.recommendedTypeChecked],
    languageOptions: { globals: globals.node, parserOptions: { projectService: true } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx', '.js'],
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.tsx', '.js'] })],
    },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-non-null-assertion': 'error',
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { basePath: import.meta.dirname, zones }],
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
    files: ['{shell,mf-*,shared,demo/src/stripe/browser}/**/*.{ts,tsx}'],
    ignores: ['shared/build/**', '**/*.test.{ts,tsx}'],
    plugins: { browsers },
    rules: { 'browsers/script': 'error' },
  },
  {
    files: ['{shell,mf-*,shared}/**/*.css'],
    language: 'css/css',
    languageOptions: { tolerant: true },
    plugins: { css, browsers },
    rules: { 'browsers/style': 'error' },
  },
  {
    files: ['**/*.js', '**/*.test.{ts,tsx}', 'e2e/**'],
    extends: [tseslint.configs.disableTypeChecked],
    languageOptions: { parserOptions: { projectService: false } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
);
