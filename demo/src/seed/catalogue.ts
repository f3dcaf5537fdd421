import { art } from './art';
import { KAURI_WINDS_ACCOUNTS, azureWakeAccounts } from './bank-accounts';
import { DALMATIAN_EXTRAS } from './extras';
import { azureWakeGerman, KAURI_WINDS_GERMAN } from './german';
import { AZURE_WAKE_QUESTIONS } from './questions';
import { DALMATIA, HAURAKI, KAURI_WINDS_WAIVER, SARONIC } from './routes';

/** Two invented brands, in the form that `gangway import` takes. */
export function demoCatalogue(publicUrl: string): object {
  const page = (name: string) => `${publicUrl}/demo/pages/${name}`;
  const azureWake = {
    abbr: 'AZ',
    name: 'Azure Wake',
    label: 'Azure Wake Sailing',
    fleet_label: 'Yacht',
    guide_label: 'Route Guide',
    email: 'hello@azure-wake.example',
    terms_link: page('terms'),
    advice_link: page('travel-advice'),
    time_zone: 'Europe/Zagreb',
    colour: '#0b5c8f',
    logo: art('az-logo'),
    background: art('az-background'),
    card_fee: { percent: 2, applies_to: 'outside-exempt' },
    guest_notes: [
      { text: 'Anyone on the booking can pay, in as many parts as you like.', shown: true },
      { text: 'A bank transfer shows here once our office has received it.', shown: true },
      { text: 'Office only: offer returning crews a free cabin upgrade.', shown: false },
    ],
    ...AZURE_WAKE_QUESTIONS,
    bank_accounts: azureWakeAccounts(page('transfer-provider')),
    translations: { de: azureWakeGerman(page('transfer-provider')) },
    routes: [
      {
        name: 'Split to Dubrovnik',
        country: 'Croatia',
        guide_link: page('route-guide'),
        start_location: 'West Quay, Split',
        end_location: 'Gruž Harbour, Dubrovnik',
        start_time: '14:00',
        end_time: '09:00',
        ...DALMATIA,
        picture: art('dalmatia'),
        extras: DALMATIAN_EXTRAS.map((extra) => ({ ...extra, picture: art(extra.code) })),
      },
      {
        name: 'Saronic Islands',
        country: 'Greece',
        guide_link: page('route-guide'),
        start_location: 'Alimos Marina, Athens',
        end_location: 'Alimos Marina, Athens',
        start_time: '15:00',
        ...SARONIC,
        picture: art('saronic'),
      },
    ],
  };
  const kauriWinds = {
    abbr: 'KW',
    name: 'Kauri Winds',
    label: 'Kauri Winds Cruises',
    fleet_label: 'Catamaran',
    guide_label: 'Tour Guide',
    email: 'kiaora@kauri-winds.example',
    terms_link: page('terms'),
    time_zone: 'Pacific/Auckland',
    colour: '#17604f',
    logo: art('kw-logo'),
    background: art('kw-background'),
    card_fee: { percent: 1.5, applies_to: 'all' },
    guest_notes: [{ text: 'All prices are in New Zealand dollars and include GST.', shown: true }],
    terms: [KAURI_WINDS_WAIVER],
    bank_accounts: KAURI_WINDS_ACCOUNTS,
    translations: { de: KAURI_WINDS_GERMAN },
    routes: [
      {
        name: 'Hauraki Gulf Explorer',
        country: 'New Zealand',
        start_location: 'Westhaven Marina, Auckland',
        start_time: '08:00',
        ...HAURAKI,
        picture: art('hauraki'),
      },
    ],
  };
  return { brands: [azureWake, kauriWinds] };
}
