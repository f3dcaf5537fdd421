const common = {
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  modulePathIgnorePatterns: ['/dist/', '<rootDir>/.cache/'],
  transform: {
    '\\.tsx?$': [
      '@swc/jest',
      { jsc: { target: 'es2023', transform: { react: { runtime: 'automatic' } } } },
    ],
  },
};

const onServer = {
  ...common,
  globalSetup: '<rootDir>/scripts/snapshot-database.js',
  transform: {
    ...common.transform,
    '/sanitize-html/index\\.js$': '<rootDir>/scripts/bundle-for-jest.js',
  },
  transformIgnorePatterns: ['/node_modules/(?!sanitize-html/index)'],
};

export default {
  testTimeout: 60_000,
  maxWorkers: 2,
  projects: [
    {
      ...common,
      displayName: 'rules',
      testMatch: ['<rootDir>/shared/{domain,contract,build}/**/*.test.ts'],
    },
    {
      ...common,
      displayName: 'browser',
      testEnvironment: '@gangway/test-kit/environment',
      globalSetup: onServer.globalSetup,
      testMatch: ['<rootDir>/{shared/platform,shared/ui,shell,mf-*}/**/*.test.{ts,tsx}'],
      moduleNameMapper: { '\\.module\\.css$': 'identity-obj-proxy' },
      setupFilesAfterEnv: [
        '@testing-library/jest-dom',
        '<rootDir>/scripts/fail-on-console-error.js',
      ],
    },
    { ...onServer, displayName: 'server', testMatch: ['<rootDir>/{server,demo}/**/*.test.ts'] },
    { ...onServer, displayName: 'payments', testMatch: ['<rootDir>/e2e/payments/*.test.ts'] },
    { ...onServer, displayName: 'faults', testMatch: ['<rootDir>/e2e/faults/*.test.ts'] },
    {
      ...onServer,
      displayName: 'compatibility',
      testMatch: ['<rootDir>/e2e/compatibility/*.test.ts'],
    },
  ],
};
