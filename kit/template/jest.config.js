export default {
  preset: '@gangway/test-kit',
  roots: ['src'],
  // The first test waits for the demo's server to start.
  testTimeout: 120_000,
};
