import { plusDays, type PassengerDetails, type PlainDate } from '@gangway/shared/domain';

type Details = Partial<PassengerDetails>;

/** What the guests of AZ-1001 have entered. Phone numbers are from a range kept for fiction. */
export function demoPassengers(today: PlainDate): Record<'lead' | 'crew' | 'friend', Details> {
  return {
    lead: {
      sex: 'female',
      dateOfBirth: '1991-05-14',
      birthCity: 'Bristol',
      residenceCountry: 'GB',
      nationality: 'GB',
      passportNumber: 'LD4410001',
      passportExpiry: plusDays(today, 1800),
      passportCountry: 'GB',
      phone: '+447700900101',
      occupation: 'Architect',
      kinName: 'Peter Marsh',
      kinRelationship: 'Father',
      kinEmail: 'peter@example.com',
      kinPhone: '+447700900102',
      hasSailedBefore: true,
      diets: ['Vegetarian'],
    },
    crew: {
      firstName: 'Callum',
      lastName: 'Reyes',
      email: 'crew@example.com',
      sex: 'male',
      dateOfBirth: '1989-11-02',
      birthCity: 'Galway',
      residenceCountry: 'GB',
      nationality: 'IE',
      passportNumber: 'CR7720002',
      phone: '+447700900103',
      hasSailedBefore: false,
    },
    friend: { firstName: 'Maya', lastName: 'Okafor', sex: 'female', nationality: 'GB' },
  };
}
