import { plusDays, type PlainDate } from '@gangway/shared/domain';

/** The demo's bookings, as the CSV file that an office would import. */
export function demoBookings(today: PlainDate): Uint8Array {
  const day = (offset: number) => plusDays(today, offset);
  const csv = `
reference,brand,route,start_date,trip_duration,class,first_name,last_name,email,passengers,currency,total_cost,deposit_min,paid,deposit_due,on_hold,suspended,total_voucher,expire_voucher_date
AZ-1001,AZ,Split to Dubrovnik,${day(60)},7,Premier 46,Lena,Marsh,lead@example.com,4,EUR,3200,800,800,${day(-20)},,,,
AZ-1002,AZ,Split to Dubrovnik,${day(200)},7,Classic 40,Lena,Marsh,lead@example.com,1,EUR,950,250,950,${day(-5)},,,,
AZ-1003,AZ,Split to Dubrovnik,${day(120)},7,Classic 40,Noor,Haddad,new@example.com,2,EUR,1800,450,0,,,,,
AZ-1004,AZ,Saronic Islands,${day(150)},7,Premier 46,Hugo,Lindqvist,hold@example.com,2,EUR,2100,500,0,,1,1,500,${day(365)}
AZ-1005,AZ,Split to Dubrovnik,${day(60)},7,Premier 46,Sofia,Brandt,sofia@example.com,6,EUR,4800,1200,4800,${day(-30)},,,,
KW-2001,KW,Hauraki Gulf Explorer,${day(90)},5,Gulf 42,Kiri,Paewai,kiwi@example.com,2,NZD,2900,600,0,${day(-10)},,,,
`;
  return new TextEncoder().encode(csv.trimStart());
}
