// Node cannot load TypeScript by itself, and webpack loads its config with plain Node.
import { tsImport } from 'tsx/esm/api';

export const { devShellConfig, remoteConfig, shellConfig } = await tsImport(
  './preset.ts',
  import.meta.url,
);
