import { readdirSync } from 'node:fs';

const remotes = readdirSync(import.meta.dirname).filter((name) => name.startsWith('mf-'));
const rules = ['shared/domain', 'shared/contract'];
const pageKit = [...rules, 'shared/platform', 'shared/client', 'shared/ui'];

/** Each part of the project, with the only other parts that it may import. */
const MAY_IMPORT = {
  'shared/domain': [],
  'shared/contract': ['shared/domain'],
  'shared/platform': rules,
  'shared/client': [...rules, 'shared/platform'],
  'shared/ui': rules,
  'shared/build': ['shared/contract', 'shared/domain'],
  ...Object.fromEntries(
    ['shell', ...remotes].map((name) => [name, [...pageKit, 'shared/build', 'test-kit']]),
  ),
  server: [...rules, 'shared/build/words'],
  demo: [...rules, 'server'],
  'test-kit': [...rules, 'shared/platform', 'shared/build', 'server', 'demo'],
  kit: [...rules, 'shared/build', 'server', 'test-kit'],
  bin: ['server', 'demo', 'kit'],
  e2e: [...rules, 'shared/build', 'server', 'demo'],
};

/** The server's floors, from the top. */
const FLOORS = ['entries', 'workflows', 'records', 'foundation'];

const TESTS = '\\.test\\.tsx?$';
const within = (folders) => `^(${folders.join('|')})/`;
const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

const parts = Object.entries(MAY_IMPORT).map(([part, allowed]) =>
  forbid(
    `${part}-imports`,
    `${part} may import only: ${allowed.join(', ') || 'itself'}.`,
    { path: within([part]) },
    { path: within(Object.keys(MAY_IMPORT)), pathNot: within([part, ...allowed]) },
  ),
);

const floors = FLOORS.map((floor, index) =>
  forbid(
    `${floor}-floor`,
    'A floor of the server imports only itself and the floors below.',
    { path: `^server/src/${floor}/`, pathNot: TESTS },
    { path: '^server/src/', pathNot: `^server/src/(${FLOORS.slice(index).join('|')})/` },
  ),
);

export default {
  forbidden: [
    ...parts,
    ...floors,
    forbid(
      'kit-in-product',
      'The test kit brings the server with it, so only tests may import it.',
      { path: within(['shell', ...remotes]), pathNot: [TESTS, '/testing\\.js$'] },
      { path: ['^test-kit/', '/testing\\.js$'] },
    ),
    forbid('file-loop', 'These files import each other.', {}, { circular: true }),
    forbid(
      'unresolved',
      'No rule can be checked for an import that leads nowhere.',
      {},
      { couldNotResolve: true, path: '^(\\.|@gangway/)' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '/dist/|/released/|^kit/template/|node_modules' },
    // Types count too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
