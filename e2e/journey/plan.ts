import { createHash } from 'node:crypto';

/** The requests of each errand. `reload` is the first of the booking after the errand's last call. */
const REQUESTS = {
  pay: ['start', 'card', 'reload'],
  buy: ['start', 'card', 'reload'],
  edit: ['save', 'reload'],
} as const;

const FAULTS = ['answer lost', '502 before the server', '502 after the server', 'slow'] as const;
const REACTIONS = ['Back', 'a reload', 'a second tab'] as const;

export interface Mishap {
  errand: keyof typeof REQUESTS;
  request: (typeof REQUESTS)[keyof typeof REQUESTS][number];
  fault: (typeof FAULTS)[number];
  reaction: (typeof REACTIONS)[number];
}

/** What goes wrong in each errand, and what the guest then does. */
export function planOf(seed: number): Mishap[] {
  const bytes = [...createHash('sha256').update(String(seed)).digest()];
  const pick = <Option>(options: readonly Option[]) => options[bytes.pop()! % options.length];
  return (['pay', 'buy', 'edit'] as const).map((errand) => ({
    errand,
    request: pick<Mishap['request']>(REQUESTS[errand]),
    fault: pick(FAULTS),
    reaction: pick(REACTIONS),
  }));
}

export function describeMishap({ errand, request, fault, reaction }: Mishap): string {
  return `${errand}: ${fault} at ${request}, then ${reaction}`;
}

/** `7` is that seed, and `1-50` those fifty. */
export function readSeeds(text: string): number[] {
  return text.split(',').flatMap((part) => {
    const [, first, last = first] = /^\s*(\d{1,9})(?:-(\d{1,9}))?\s*$/.exec(part) ?? [];
    const length = Number(last) - Number(first) + 1;
    if (!(length >= 1 && length <= 1000)) {
      throw new Error(`"${part}" is neither a seed nor a range of up to 1,000, such as 1-50.`);
    }
    return Array.from({ length }, (_, index) => Number(first) + index);
  });
}
