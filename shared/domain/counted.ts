import { currentLanguage } from './words';

export function figure(count: number): string {
  return count.toLocaleString(currentLanguage());
}

export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
}
