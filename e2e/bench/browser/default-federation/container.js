// Takes the place of the shell's loader of containers.
import { loadRemote, registerRemotes } from '@module-federation/enhanced/runtime';

export function importExposed({ container, entry }, module) {
  registerRemotes([{ name: container, entry }]);
  return loadRemote(container + module.slice(1));
}
