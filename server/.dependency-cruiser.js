// Apart from the project's rules, because a folder's tests may import what the folder may not.
import project from '../.dependency-cruiser.js';

export default {
  forbidden: [
    {
      name: 'folder-loop',
      comment:
        'These folders import each other. Move what they share into one of them, or down a floor.',
      severity: 'error',
      scope: 'folder',
      from: { path: '^server/src/[^/]+/[^/]+$' },
      to: { circular: true },
    },
  ],
  options: {
    ...project.options,
    includeOnly: '^server/src/(entries|workflows|records|foundation)/',
    exclude: { path: '\\.test\\.ts$' },
  },
};
