export const DEMO_PASSWORD = 'sail-away';

export const DEMO_ACCOUNTS = {
  'lead@example.com': 'leads AZ-1001 (deposit paid) and AZ-1002 (fully paid)',
  'crew@example.com': 'invited to AZ-1001',
  'new@example.com': 'leads AZ-1003, nothing paid, questions and survey waiting',
  'hold@example.com': 'leads AZ-1004, on hold with a voucher',
  'kiwi@example.com': 'leads KW-2001, deposit late',
  'empty@example.com': 'no bookings',
  'admin@example.com': 'admin',
} as const;
