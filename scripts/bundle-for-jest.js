// Node can `require` an ES module, but Jest can only from Node 24.9. This transformer gives it
// a CommonJS package with its ES module dependencies bundled in.
import { buildSync } from 'esbuild';

export default {
  process(_source, path) {
    const options = { bundle: true, platform: 'node', format: 'cjs', write: false };
    return { code: buildSync({ entryPoints: [path], ...options }).outputFiles[0].text };
  },
};
