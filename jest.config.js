const common = {
  modulePathIgnorePatterns: ['/dist/', '<rootDir>/.cache/'],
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
      testEnvironment: '@gangway/test-kit/environment',
      testMatch: ['<rootDir>/{shared/platform,shared/ui,shell,mf-*}/**/*.test.{ts,tsx}'],
      extensionsToTreatAsEsm: ['.ts', '.tsx'],
      transform: {
        '\\.tsx?$': [
          '@swc/jest',
          { jsc: { target: 'es2023', transform: { react: { runtime: 'automatic' } } } },
        ],
      },
      moduleNameMapper: { '\\.module\\.css$': 'identity-obj-proxy' },
      setupFilesAfterEnv: [
        '@testing-library/jest-dom',
        '<rootDir>/scripts/jest/fail-on-console-error.js',
      ],
    },
  ],
};
