import { catalogueModule } from '@gangway/shared/catalogues';

/** In one bundle, only the shell's catalogue needs to hold the shared words. */
export default function ownWordsLoader() {
  return catalogueModule(this.resourcePath, [this.resourcePath]);
}
