import { matchPath } from 'react-router-dom';
import slots from './slots.json';

export type SlotName = keyof typeof slots;

export const SLOTS: Record<SlotName, { remote: string; module: string; paths: string[] }> = slots;

export const SLOT_NAMES = Object.keys(slots) as SlotName[];

export function slotsAt(pathname: string): SlotName[] {
  return SLOT_NAMES.filter((name) => SLOTS[name].paths.some((path) => matchPath(path, pathname)));
}
