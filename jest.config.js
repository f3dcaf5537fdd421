const common = {
  modulePathIgnorePatterns: ['/dist/', '<rootDir>/.cache/', '<rootDir>/kit/template/'],
  globalSetup: '<rootDir>/scripts/jest/snapshot-database.js',
};

export default {
  testTimeout: 60_000,
  maxWorkers: 2,
  projects: [
    {
      ...common,
      displayName: 'node',
      runner: 'jest-light-runner/child-process',
      testMatch: ['<rootDir>/{shared/{domain,contract,build},server,demo,e2e}/**/*.test.ts'],
      setupFilesAfterEnv: ['<rootDir>/scripts/jest/plain-node.js'],
    },
    {
      ...common,
      displayName: 'pages',
      preset: '@gangway/test-kit',
      testMatch: ['<rootDir>/{shared/platform,shared/ui,shell,mf-*}/**/*.test.{ts,tsx}'],
      setupFilesAfterEnv: ['<rootDir>/scripts/jest/fail-on-console-error.js'],
    },
  ],
};
