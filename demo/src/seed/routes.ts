// What the trip home shows of each route. The phone numbers and the berths are invented.

const inOrder = (days: [title: string, text: string][]) =>
  days.map(([title, text], index) => ({ day: index + 1, title, text }));
const mapAt = (lat: number, lon: number) =>
  `https://www.openstreetmap.org/?mlat=${lat}&mlon=${lon}#map=17/${lat}/${lon}`;

export const DALMATIA = {
  meeting_point: 'At the blue flag halfway along the quay. You can leave bags with us from 11:00.',
  map_link: mapAt(43.5046, 16.4302),
  base_phone: '+385 21 555 010',
  notes: [
    'Bring a soft bag: there is nowhere on board for a suitcase.',
    'Towels, bedding and snorkels are waiting in your cabin.',
  ],
  days: inOrder([
    ['Split to Šolta', 'Meet your skipper, cast off, and swim before supper.'],
    ['Hvar', 'A morning among the Pakleni islands, and an evening in town.'],
    ['Vis', 'The longest sail of the week, to the quietest island.'],
    ['Korčula', 'Tie up below the walls of the old town.'],
    ['Mljet', 'Pine woods, salt lakes and a night at anchor.'],
    ['The Elaphiti islands', 'Short hops, and a sandy bay for lunch.'],
    ['Dubrovnik', 'Sail in past the city walls for a last dinner together.'],
    ['Farewell', 'Breakfast on board, and ashore by nine.'],
  ]),
};

export const SARONIC = {
  time_zone: 'Europe/Athens',
  meeting_point: 'At the gate of pier 4.',
  base_phone: '+30 21 0555 0100',
  notes: ['Hydra has no cars, so bring shoes that you can climb steps in.'],
  days: inOrder([
    ['Athens to Aegina', 'An afternoon sail, and pistachios on the quay.'],
    ['Poros', 'Through the narrow strait, past the clock tower.'],
    ['Hydra', 'Stone mansions around a harbour full of donkeys.'],
  ]),
};

export const HAURAKI = {
  meeting_point: 'At the top of the ramp to pier Z.',
  base_phone: '+64 9 555 0100',
  days: inOrder([
    ['Auckland to Rangitoto', 'Sail out under the skyline, and walk up the volcano.'],
    ['Waiheke', 'Anchor in a quiet bay below the vineyards.'],
  ]),
};

export const KAURI_WINDS_WAIVER = {
  code: 'waiver',
  title: 'Safety waiver',
  version: '1',
  text: [
    'I understand that sailing has risks, and that the weather may change the route.',
    'I will follow the skipper’s instructions, and wear a life jacket when asked.',
    'I have told Kauri Winds of any medical condition that could matter at sea.',
  ].join('\n\n'),
};
