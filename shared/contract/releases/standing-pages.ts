import type { RemotePage } from './page-schemas';

// The icons are Lucide's (ISC licence).
const STANDING_PAGES: Record<string, RemotePage[]> = {
  summary: [
    {
      path: '/booking/:reference/summary',
      module: './Summary',
      title: 'Booking Summary',
      menu: {
        label: 'Booking Summary',
        order: 10,
        icon: [
          ['path', { d: 'M10 2v15' }],
          ['path', { d: 'M7 22a4 4 0 0 1-4-4 1 1 0 0 1 1-1h16a1 1 0 0 1 1 1 4 4 0 0 1-4 4z' }],
          [
            'path',
            {
              d: 'M9.159 2.46a1 1 0 0 1 1.521-.193l9.977 8.98A1 1 0 0 1 20 13H4a1 1 0 0 1-.824-1.567z',
            },
          ],
        ],
      },
    },
  ],
  guests: [
    {
      path: '/booking/:reference/details',
      module: './GuestList',
      title: 'Guests Details',
      menu: {
        label: 'Guests Details',
        order: 20,
        status: 'details',
        icon: [
          ['path', { d: 'M16 21v-2a4 4 0 0 0-4-4H6a4 4 0 0 0-4 4v2' }],
          ['path', { d: 'M16 3.128a4 4 0 0 1 0 7.744' }],
          ['path', { d: 'M22 21v-2a4 4 0 0 0-3-3.87' }],
          ['circle', { cx: '9', cy: '7', r: '4' }],
        ],
      },
    },
    {
      path: '/booking/:reference/details/:passenger/edit',
      module: './PassengerForm',
      title: 'Passenger details',
    },
  ],
  payments: [
    {
      path: '/booking/:reference/payment',
      module: './Payment',
      title: 'Payment',
      menu: {
        label: 'Payment',
        order: 40,
        status: 'payment',
        icon: [
          ['rect', { width: '20', height: '14', x: '2', y: '5', rx: '2' }],
          ['line', { x1: '2', x2: '22', y1: '10', y2: '10' }],
          ['path', { d: 'M6 14h2' }],
        ],
      },
    },
    { path: '/bank-transfer/:reference', module: './BankTransfer', title: 'Bank Transfer' },
  ],
  extras: [
    {
      path: '/booking/:reference/services',
      module: './Extras',
      title: 'Optional Extras',
      menu: {
        label: 'Optional Extras',
        order: 50,
        status: 'extras',
        icon: [
          [
            'path',
            {
              d: 'M2 9a3 3 0 0 1 0 6v2a2 2 0 0 0 2 2h16a2 2 0 0 0 2-2v-2a3 3 0 0 1 0-6V7a2 2 0 0 0-2-2H4a2 2 0 0 0-2 2Z',
            },
          ],
          ['path', { d: 'M13 5v2' }],
          ['path', { d: 'M13 17v2' }],
          ['path', { d: 'M13 11v2' }],
        ],
      },
    },
  ],
};

/**
 * The places that a remote had before releases declared their own. Mail links to these paths, so
 * every release of it must keep them.
 */
export function standingPages(remote: string): RemotePage[] {
  return (Object.hasOwn(STANDING_PAGES, remote) && STANDING_PAGES[remote]) || [];
}

export function pagesOf(remote: string, release: { pages?: RemotePage[] }): RemotePage[] {
  return release.pages ?? standingPages(remote);
}
