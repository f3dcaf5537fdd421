// Takes the place of the shell's loader of containers. The other remotes' modules never come.
import modules from 'virtual:modules';

export const importExposed = ({ container }, module) =>
  modules[container.split('_')[0] + module]?.() ?? new Promise(() => undefined);
