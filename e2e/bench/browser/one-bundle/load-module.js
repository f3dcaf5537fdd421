// Takes the place of the shell's remote loader.
import modules from 'virtual:modules';

export class TooSlowError extends Error {}

const loaded = new Map();

export function loadedModule(_release, module) {
  return loaded.get(module);
}

export async function loadModule(_release, module) {
  loaded.set(module, (await modules[module]()).default);
  return loaded.get(module);
}
