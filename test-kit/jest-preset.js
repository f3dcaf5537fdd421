export default {
  testEnvironment: '@gangway/test-kit/environment',
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  transform: {
    '\\.tsx?$': [
      '@swc/jest',
      { jsc: { target: 'es2023', transform: { react: { runtime: 'automatic' } } } },
    ],
  },
  moduleNameMapper: { '\\.module\\.css$': 'identity-obj-proxy' },
  setupFilesAfterEnv: ['@testing-library/jest-dom'],
};
