// React reports most mistakes through the console, where a passing test would bury them.
console.error = (...parts) => {
  throw new Error(`console.error: ${parts.join(' ')}`);
};
