import slots from './slots.json';

export type SlotName = keyof typeof slots;

export const SLOTS: Record<SlotName, { remote: string; module: string; paths: string[] }> = slots;

export const SLOT_NAMES = Object.keys(slots) as SlotName[];
