import { catalogueFile, compileCatalogue } from '@gangway/shared/catalogues';
import { LANGUAGE_CODES, addCatalogue } from '@gangway/shared/domain';
import { join } from 'node:path';
import { installDir } from './install-dir';

/** Once in each thread that writes for guests. */
export function loadCatalogues(): void {
  const folders = ['shared', 'server'].map((folder) => join(installDir, folder));
  for (const language of LANGUAGE_CODES.filter((code) => code !== 'en')) {
    addCatalogue(
      language,
      compileCatalogue(folders.map((folder) => catalogueFile(folder, language))),
    );
  }
}
