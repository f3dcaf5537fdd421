import { catalogueModule, filesBehind } from './catalogue-file.js';

export default function poLoader() {
  for (const file of filesBehind(this.resourcePath)) this.addDependency(file);
  return catalogueModule(this.resourcePath);
}
