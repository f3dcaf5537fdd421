const list = (text: string) => text.trim().split(/\s+/);

const FIRST_NAMES = list(`
  Anna James Maria David Sophie Thomas Emma Daniel Laura Michael Olivia Lukas Sarah José Chloé Jack
  Hannah Marco Julia Søren Łucja Mateo Ingrid Oliver Zoë Pierre Aoife Noah Marta Henrik Isla Jürgen
  Elena Liam Freya André Mia Piotr Clara Finn Inês Hugo Nina Björn Ruby Tomáš Leila Callum Yuki Ömer
  Greta Rafael Priya Niamh Ethan Amélie Kiri Dmitri Bianca Ravi Ελένη Ольга Mei Tariq`);

const COMMON_SURNAMES = list(`
  Smith Müller García Jones Martin Rossi Brown Nguyễn Taylor Schmidt Wilson Silva Dubois Jensen
  O'Brien Kowalski Novák Johansson Murphy Williams Đurić Fernández Chen Patel Yılmaz Walker Meyer`);

const STEMS = list(`
  Ash Berg Black Brad Carl Dahl Dun Eck Fair Fal Gold Grün Hal Hart Holm Iva Jan Kings Kov Lang Lind
  Mar Mor Nor Oak Öst Pet Quin Rad Ros Sand Stan Thorn Ul Val Wal West Whit Yar Żel`);
const MIDDLES = ['', ...list('en er in a o el ing ar is')];
const ENDINGS = list('son ton ley berg ström ović ski mann ford etti ez sen wood ier escu field');

const DOMAINS = list('mail post inbox webmail harbour posteo courrier uni work');

/** The same numbers for the same seed, on every machine. Each is from 0 up to 1. */
export function randomFrom(seed: number): () => number {
  let count = 0;
  return () => {
    let bits = Math.imul(seed, 0x9e3779b1) + Math.imul(++count, 0x7f4a7c15);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

export function pick<Item>(items: readonly Item[], chance: number): Item {
  return items[Math.floor(chance * items.length)]!;
}

export const withoutAccents = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '');

export interface Person {
  firstName: string;
  lastName: string;
  email: string;
}

/** As in life, a few names are very common and thousands are rare. */
export function personFrom(random: () => number, serial: number): Person {
  const firstName = pick(FIRST_NAMES, random() ** 1.5);
  const lastName =
    random() < 0.2
      ? pick(COMMON_SURNAMES, random() ** 1.5)
      : pick(STEMS, random()) + pick(MIDDLES, random() ** 2) + pick(ENDINGS, random());
  const local = withoutAccents(`${firstName}.${lastName}`.toLowerCase()).replace(/[^a-z.]/g, '');
  const domain = `${pick(DOMAINS, random() ** 2)}.example`;
  return { firstName, lastName, email: `${local.replace(/^\./, '')}${serial}@${domain}` };
}
