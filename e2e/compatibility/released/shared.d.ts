declare module '@gangway/shared/build' {
export * from '~/build';
}
declare module '@gangway/shared/build/preset' {
export * from '~/build/preset';
}
declare module '@gangway/shared/contract' {
export * from '~/contract';
}
declare module '@gangway/shared/domain' {
export * from '~/domain';
}
declare module '@gangway/shared/platform' {
export * from '~/platform';
}
declare module '@gangway/shared/ui' {
export * from '~/ui';
}
declare module '~/build' {
export const remoteConfig: any;
export const shellConfig: any;
}
declare module '~/build/base-config' {
import type { Configuration, WebpackPluginInstance } from 'webpack';
export interface Build {
 remote: string;
 id: string;
 container: string;
 outDir: string;
}
export function describeBuild(remote: string, isFromSource?: boolean): Build;
export function baseConfig(build: Build, plugins?: WebpackPluginInstance[]): Configuration;
}
declare module '~/build/dev-server' {
import type { Configuration } from 'webpack';
import type { Configuration as DevServer } from 'webpack-dev-server';
import type { Build } from '~/build/base-config';
export function devServerConfig({ remote, id, container }: Build, entry: string, portalUrl: string): Configuration & {
 devServer: DevServer;
};
}
declare module '~/build/integrity-plugin' {
import type { WebpackPluginFunction } from 'webpack';
export function integrityOf(content: Uint8Array): string;
export function checkChunkIntegrity(container: string, entry: string): WebpackPluginFunction;
}
declare module '~/build/preset' {
import { type Configuration } from 'webpack';
import type { ReleaseManifest } from '~/contract';
export function remoteConfig(remote: string, exposes: Record<string, string>): Configuration;
export function shellConfig(mounts: ReleaseManifest['mounts']): Configuration[];
}
declare module '~/build/release-id' {
export function releaseId(workspaceDir: string, outDir: string, label?: string): string;
}
declare module '~/build/release-plugin' {
import type { WebpackPluginFunction } from 'webpack';
import type { ReleaseManifest } from '~/contract';
export function chunkNameOf(module: string): string;
export function writeReleaseManifest(release: Omit<ReleaseManifest, 'format' | 'exposes' | 'files'>, modules: string[]): WebpackPluginFunction;
}
declare module '~/build/size-budget' {
import type { WebpackPluginFunction } from 'webpack';
const SHARES_KB: {
 early: number;
 shell: number;
 summary: number;
};
export function keepToBudget(part: keyof typeof SHARES_KB, groups?: string[]): WebpackPluginFunction;
export {};
}
declare module '~/contract' {
export * from '~/contract/answers';
export * from '~/contract/auth';
export * from '~/contract/bank-transfer-wire';
export * from '~/contract/bank-transfer';
export * from '~/contract/booking-wire';
export * from '~/contract/booking';
export * from '~/contract/fields';
export * from '~/contract/flag';
export * from '~/contract/limits';
export * from '~/contract/mail-backlog';
export * from '~/contract/messages';
export * from '~/contract/notification';
export * from '~/contract/passenger-wire';
export * from '~/contract/passenger';
export * from '~/contract/paths';
export * from '~/contract/product-wire';
export * from '~/contract/product';
export * from '~/contract/release';
export * from '~/contract/site';
export * from '~/contract/summary-wire';
export * from '~/contract/summary';
export * from '~/contract/office';
export * from '~/contract/office-departures';
export * from '~/contract/export-formats';
export * from '~/contract/office-settings';
export * from '~/contract/catalogue';
export * from '~/contract/catalogue-images';
export * from '~/contract/summary-path';
export * from '~/contract/import';
export * from '~/contract/import-calls';
export * from '~/contract/payments';
export * from '~/contract/payments-amount';
export * from '~/contract/payments-wire';
export * from '~/contract/office-ledger';
export * from '~/contract/extras-orders';
export * from '~/contract/extras-orders-wire';
export * from '~/contract/release-calls';
export * from '~/contract/answering';
export * from '~/contract/answering-wire';
export * from '~/contract/contact';
export * from '~/contract/invitation';
export * from '~/contract/invitation-wire';
export * from '~/contract/mail-templates';
export * from '~/contract/office-search';
export * from '~/contract/office-mail';
export * from '~/contract/office-activity';
export * from '~/contract/office-booking';
}
declare module '~/contract/answering' {
import { z } from 'zod';
export const bookingAnswersSchema: z.ZodObject<{
 bookingId: z.ZodCoercedNumber<unknown>;
 question_answers: z.ZodRecord<z.ZodString, z.ZodString>;
}, z.core.$strip>;
export const surveyAnswersSchema: z.ZodObject<{
 bookingId: z.ZodCoercedNumber<unknown>;
 surveyId: z.ZodCoercedNumber<unknown>;
 answers: z.ZodArray<z.ZodObject<{
  questionId: z.ZodCoercedNumber<unknown>;
  optionId: z.ZodOptional<z.ZodNullable<z.ZodCoercedNumber<unknown>>>;
  answerText: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  multipleOptionAnswer: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodObject<{
   id: z.ZodCoercedNumber<unknown>;
   answerText: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  }, z.core.$strip>>>>;
 }, z.core.$strip>>;
}, z.core.$strip>;
export type WireBookingAnswers = z.infer<typeof bookingAnswersSchema>;
export type WireSurveyAnswers = z.infer<typeof surveyAnswersSchema>;
}
declare module '~/contract/answering-wire' {
import type { Survey, SurveyAnswer } from '~/domain';
import type { WireBookingAnswers, WireSurveyAnswers } from '~/contract/answering';
export function welcomeAnswersToWire(bookingId: number, answers: Record<string, string>): WireBookingAnswers;
export function surveyAnswersToWire(bookingId: number, survey: Survey, answers: readonly SurveyAnswer[]): WireSurveyAnswers;
export function surveyAnswersFromWire({ answers }: WireSurveyAnswers): SurveyAnswer[];
}
declare module '~/contract/answers' {
import { z } from 'zod';
export const failureSchema: z.ZodObject<{
 success: z.ZodLiteral<false>;
 result: z.ZodLiteral<0>;
 errorCode: z.ZodString;
 errorMessage: z.ZodString;
 messages: z.ZodArray<z.ZodObject<{
  text: z.ZodString;
  field: z.ZodOptional<z.ZodString>;
 }, z.core.$strip>>;
}, z.core.$strip>;
export type Failure = z.infer<typeof failureSchema>;
export const doneSchema: z.ZodObject<{
 result: z.ZodLiteral<1>;
}, z.core.$strip>;
export function dataSchema<Data extends z.ZodType>(data: Data): z.ZodObject<{
 data: Data;
}>;
}
declare module '~/contract/auth' {
import { z } from 'zod';
import type { Role } from '~/domain';
export interface TokenClaims {
 sub: string;
 sid: string;
 group: Role;
 adminView: 0 | 1;
 iat: number;
 exp: number;
}
export const tokenPairSchema: z.ZodObject<{
 token: z.ZodString;
 refreshToken: z.ZodString;
}, z.core.$strip>;
export type TokenPair = z.infer<typeof tokenPairSchema>;
export const signedInSchema: z.ZodObject<{
 result: z.ZodLiteral<1>;
 token: z.ZodString;
 refreshToken: z.ZodString;
}, z.core.$strip>;
export const loginSchema: z.ZodObject<{
 email: z.ZodString;
 password: z.ZodString;
 useJWT: z.ZodOptional<z.ZodUnknown>;
}, z.core.$strip>;
export const emailBodySchema: z.ZodObject<{
 email: z.ZodString;
}, z.core.$strip>;
export const refreshSchema: z.ZodObject<{
 refreshToken: z.ZodString;
 retryKey: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
export const resetPasswordSchema: z.ZodObject<{
 userId: z.ZodCoercedNumber<unknown>;
 resetCode: z.ZodString;
 newPassword: z.ZodString;
}, z.core.$strip>;
export const changePasswordSchema: z.ZodObject<{
 oldPassword: z.ZodString;
 newPassword: z.ZodString;
 confirmNewPassword: z.ZodString;
}, z.core.$strip>;
export const changeEmailSchema: z.ZodObject<{
 oldEmail: z.ZodString;
 newEmail: z.ZodString;
 confirmNewEmail: z.ZodString;
}, z.core.$strip>;
export const confirmEmailSchema: z.ZodObject<{
 userId: z.ZodCoercedNumber<unknown>;
 code: z.ZodString;
}, z.core.$strip>;
export const userInfoSchema: z.ZodObject<{
 id: z.ZodInt;
 email: z.ZodString;
 first_name: z.ZodString;
 last_name: z.ZodString;
 last_login: z.ZodNullable<z.ZodString>;
 activated: z.ZodLiteral<0 | 1>;
}, z.core.$strip>;
export const referenceSchema: z.ZodObject<{
 reference: z.ZodString;
}, z.core.$strip>;
export const viewAsLinkSchema: z.ZodObject<{
 token: z.ZodString;
 url: z.ZodString;
}, z.core.$strip>;
export type ViewAsLink = z.infer<typeof viewAsLinkSchema>;
}
declare module '~/contract/bank-transfer' {
import { z } from 'zod';
export const bankTransferSchema: z.ZodObject<{
 reference: z.ZodString;
 product: z.ZodObject<{
  name: z.ZodString;
  abbr: z.ZodString;
  colour: z.ZodString;
  logo: z.ZodNullable<z.ZodString>;
  background: z.ZodNullable<z.ZodString>;
  bankTransferOptions: z.ZodArray<z.ZodObject<{
   id: z.ZodInt;
   code: z.ZodString;
   name: z.ZodString;
   currency_code: z.ZodEnum<{
    EUR: "EUR";
    GBP: "GBP";
    USD: "USD";
    AUD: "AUD";
    NZD: "NZD";
    CAD: "CAD";
    ZAR: "ZAR";
    JPY: "JPY";
    KRW: "KRW";
    PHP: "PHP";
    TWD: "TWD";
    CNY: "CNY";
    INR: "INR";
    THB: "THB";
   }>;
   bank_name: z.ZodString;
   html_template: z.ZodNullable<z.ZodString>;
   countries: z.ZodArray<z.ZodString>;
   account: z.ZodObject<{
    accountName: z.ZodString;
    items: z.ZodArray<z.ZodObject<{
     itemName: z.ZodString;
     value: z.ZodString;
    }, z.core.$strip>>;
   }, z.core.$strip>;
   paymentLink: z.ZodNullable<z.ZodString>;
   qrcode: z.ZodNullable<z.ZodString>;
  }, z.core.$strip>>;
 }, z.core.$strip>;
}, z.core.$strip>;
export const bankNotificationSchema: z.ZodObject<{
 bankInfoId: z.ZodCoercedNumber<unknown>;
 bookingId: z.ZodCoercedNumber<unknown>;
}, z.core.$strip>;
export type WireBankTransfer = z.infer<typeof bankTransferSchema>;
export type BankNotification = z.infer<typeof bankNotificationSchema>;
}
declare module '~/contract/bank-transfer-wire' {
import type { BankTransfer } from '~/domain';
import type { WireBankTransfer } from '~/contract/bank-transfer';
export function bankTransferToWire({ reference, brand, options }: BankTransfer): WireBankTransfer;
export function bankTransferFromWire({ reference, product }: WireBankTransfer): BankTransfer;
}
declare module '~/contract/booking' {
import { z } from 'zod';
export const bookingSchema: z.ZodObject<{
 id: z.ZodInt;
 reference: z.ZodString;
 first_name: z.ZodString;
 last_name: z.ZodString;
 date_string: z.ZodString;
 start_time: z.ZodNullable<z.ZodString>;
 finishDate: z.ZodString;
 end_time: z.ZodNullable<z.ZodString>;
 start_location: z.ZodNullable<z.ZodString>;
 end_location: z.ZodNullable<z.ZodString>;
 boat_schedule: z.ZodObject<{
  id: z.ZodInt;
  trip_duration: z.ZodInt;
  boat: z.ZodNullable<z.ZodString>;
  product: z.ZodObject<{
   id: z.ZodInt;
   abbr: z.ZodString;
   name: z.ZodString;
   product_label: z.ZodString;
   fleet_label: z.ZodString;
   guide_label: z.ZodNullable<z.ZodString>;
   email: z.ZodString;
   tc_link: z.ZodNullable<z.ZodString>;
   advice_link: z.ZodNullable<z.ZodString>;
   time_zone: z.ZodString;
   pay_period: z.ZodInt;
   extras_close_days: z.ZodInt;
   colour: z.ZodString;
   logo: z.ZodNullable<z.ZodString>;
   background: z.ZodNullable<z.ZodString>;
   cc_fee: z.ZodNumber;
   cc_fee_exempt_countries: z.ZodArray<z.ZodString>;
   guestNotes: z.ZodArray<z.ZodObject<{
    description: z.ZodString;
    is_showed: z.ZodLiteral<1>;
   }, z.core.$strip>>;
   show_question: z.ZodLiteral<0 | 1>;
   question_description: z.ZodNullable<z.ZodString>;
   questions: z.ZodArray<z.ZodObject<{
    id: z.ZodString;
    question: z.ZodString;
    question_options: z.ZodArray<z.ZodObject<{
     code: z.ZodString;
     option: z.ZodString;
    }, z.core.$strip>>;
   }, z.core.$strip>>;
  }, z.core.$strip>;
  product_route: z.ZodObject<{
   id: z.ZodInt;
   full_name: z.ZodString;
   country: z.ZodObject<{
    name: z.ZodString;
   }, z.core.$strip>;
   predeparture_doc: z.ZodNullable<z.ZodString>;
  }, z.core.$strip>;
 }, z.core.$strip>;
 product_class: z.ZodNullable<z.ZodObject<{
  name: z.ZodString;
 }, z.core.$strip>>;
 currency: z.ZodEnum<{
  EUR: "EUR";
  GBP: "GBP";
  USD: "USD";
  AUD: "AUD";
  NZD: "NZD";
  CAD: "CAD";
  ZAR: "ZAR";
  JPY: "JPY";
  KRW: "KRW";
  PHP: "PHP";
  TWD: "TWD";
  CNY: "CNY";
  INR: "INR";
  THB: "THB";
 }>;
 currency_code: z.ZodEnum<{
  EUR: "EUR";
  GBP: "GBP";
  USD: "USD";
  AUD: "AUD";
  NZD: "NZD";
  CAD: "CAD";
  ZAR: "ZAR";
  JPY: "JPY";
  KRW: "KRW";
  PHP: "PHP";
  TWD: "TWD";
  CNY: "CNY";
  INR: "INR";
  THB: "THB";
 }>;
 currency_symbol: z.ZodString;
 total_cost: z.ZodNumber;
 total_payment_calculed: z.ZodNumber;
 amountRemaining: z.ZodNumber;
 paid_by_viewer: z.ZodNumber;
 pending_by_others: z.ZodNumber;
 checking_payment: z.ZodBoolean;
 deposit_min: z.ZodNumber;
 deposit_due: z.ZodString;
 due_date: z.ZodString;
 pay_period: z.ZodInt;
 payment_status: z.ZodInt;
 zero_fee: z.ZodLiteral<0 | 1>;
 total_voucher: z.ZodNumber;
 expire_voucher_date: z.ZodNullable<z.ZodString>;
 is_on_hold: z.ZodLiteral<0 | 1>;
 is_cancelled: z.ZodLiteral<0 | 1>;
 suspended: z.ZodLiteral<0 | 1>;
 hide_extras: z.ZodLiteral<0 | 1>;
 friends_booking: z.ZodLiteral<0 | 1>;
 friends_booking_reference: z.ZodString;
 question_answers: z.ZodNullable<z.ZodRecord<z.ZodString, z.ZodString>>;
 passengers: z.ZodInt;
 booking_passengers: z.ZodArray<z.ZodObject<{
  id: z.ZodInt;
  reserved: z.ZodLiteral<0 | 1>;
  group_leader: z.ZodLiteral<0 | 1>;
  user: z.ZodNullable<z.ZodObject<{
   activated: z.ZodLiteral<0 | 1>;
  }, z.core.$strip>>;
  user_status: z.ZodEnum<{
   HasNotBeenInvited: "HasNotBeenInvited";
   HasBeenInvited: "HasBeenInvited";
   HasLoggedIn: "HasLoggedIn";
  }>;
  invited_email: z.ZodNullable<z.ZodString>;
  is_self: z.ZodLiteral<0 | 1>;
  can_edit: z.ZodLiteral<0 | 1>;
  missing_fields: z.ZodArray<z.ZodString>;
  erased_on: z.ZodNullable<z.ZodString>;
  middle_names: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  email: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  sex: z.ZodOptional<z.ZodNullable<z.ZodEnum<{
   male: "male";
   female: "female";
   x: "x";
  }>>>;
  dob: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  birth_city: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  residence_country: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  nationality: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  passport_no: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  passport_expiry: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  passport_country: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  phone: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  occupation: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  kin_name: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  kin_relationship: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  kin_email: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  kin_mobile: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  have_sailed_before: z.ZodOptional<z.ZodNullable<z.ZodLiteral<0 | 1>>>;
  diets: z.ZodOptional<z.ZodArray<z.ZodEnum<{
   "Lactose Intolerance": "Lactose Intolerance";
   "Gluten Free": "Gluten Free";
   Vegetarian: "Vegetarian";
   Vegan: "Vegan";
  }>>>;
  allergies: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  first_name: z.ZodNullable<z.ZodString>;
  last_name: z.ZodNullable<z.ZodString>;
 }, z.core.$strip>>;
 isGroupLeader: z.ZodBoolean;
 isGuestsDetailsCompleted: z.ZodBoolean;
}, z.core.$strip>;
export type WireBooking = z.infer<typeof bookingSchema>;
export const friendsSchema: z.ZodObject<{
 bookingId: z.ZodCoercedNumber<unknown>;
 friends_booking: z.ZodOptional<z.ZodLiteral<0 | 1>>;
 friends_booking_reference: z.ZodOptional<z.ZodNullable<z.ZodString>>;
}, z.core.$strip>;
}
declare module '~/contract/booking-wire' {
import { type Booking } from '~/domain';
import type { WireBooking } from '~/contract/booking';
export function bookingToWire(booking: Booking, now: Date): WireBooking;
export function bookingFromWire(wire: WireBooking): Booking;
export function friendsToWire(bookingId: number, friends: string): object;
}
declare module '~/contract/catalogue' {
import { z } from 'zod';
const routeSchema: z.ZodObject<{
 name: z.ZodString;
 country: z.ZodString;
 guide_link: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 start_location: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 end_location: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 start_time: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 end_time: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 extras: z.ZodDefault<z.ZodArray<z.ZodObject<{
  code: z.ZodPreprocess<z.ZodString, unknown>;
  name: z.ZodString;
  description: z.ZodString;
  day: z.ZodInt;
  time: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  price: z.ZodNumber;
  currency: z.ZodPreprocess<z.ZodEnum<{
   EUR: "EUR";
   GBP: "GBP";
   USD: "USD";
   AUD: "AUD";
   NZD: "NZD";
   CAD: "CAD";
   ZAR: "ZAR";
   JPY: "JPY";
   KRW: "KRW";
   PHP: "PHP";
   TWD: "TWD";
   CNY: "CNY";
   INR: "INR";
   THB: "THB";
  }>, unknown>;
  capacity: z.ZodInt;
 }, z.core.$strict>>>;
}, z.core.$strict>;
const brandSchema: z.ZodObject<{
 abbr: z.ZodString;
 name: z.ZodString;
 label: z.ZodDefault<z.ZodString>;
 fleet_label: z.ZodDefault<z.ZodString>;
 guide_label: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 email: z.ZodString;
 terms_link: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 advice_link: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 time_zone: z.ZodString;
 colour: z.ZodDefault<z.ZodString>;
 logo: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 background: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 pay_period: z.ZodDefault<z.ZodInt>;
 extras_close_days: z.ZodDefault<z.ZodInt>;
 scheduled_mail: z.ZodOptional<z.ZodBoolean>;
 erase_after_days: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
 card_fee: z.ZodOptional<z.ZodNullable<z.ZodObject<{
  percent: z.ZodNumber;
  applies_to: z.ZodEnum<{
   all: "all";
   "outside-exempt": "outside-exempt";
  }>;
  exempt_countries: z.ZodOptional<z.ZodArray<z.ZodString>>;
 }, z.core.$strict>>>;
 guest_notes: z.ZodDefault<z.ZodArray<z.ZodObject<{
  text: z.ZodString;
  shown: z.ZodBoolean;
 }, z.core.$strict>>>;
 questions_intro: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 questions: z.ZodDefault<z.ZodArray<z.ZodObject<{
  id: z.ZodPreprocess<z.ZodString, unknown>;
  text: z.ZodString;
  options: z.ZodArray<z.ZodObject<{
   code: z.ZodPreprocess<z.ZodString, unknown>;
   text: z.ZodString;
  }, z.core.$strict>>;
 }, z.core.$strict>>>;
 survey: z.ZodOptional<z.ZodNullable<z.ZodObject<{
  description: z.ZodString;
  questions: z.ZodArray<z.ZodObject<{
   text: z.ZodString;
   multiple: z.ZodDefault<z.ZodBoolean>;
   options: z.ZodArray<z.ZodObject<{
    text: z.ZodString;
    open: z.ZodDefault<z.ZodBoolean>;
   }, z.core.$strict>>;
  }, z.core.$strict>>;
 }, z.core.$strict>>>;
 bank_accounts: z.ZodDefault<z.ZodArray<z.ZodObject<{
  code: z.ZodPreprocess<z.ZodString, unknown>;
  name: z.ZodString;
  currency: z.ZodPreprocess<z.ZodEnum<{
   EUR: "EUR";
   GBP: "GBP";
   USD: "USD";
   AUD: "AUD";
   NZD: "NZD";
   CAD: "CAD";
   ZAR: "ZAR";
   JPY: "JPY";
   KRW: "KRW";
   PHP: "PHP";
   TWD: "TWD";
   CNY: "CNY";
   INR: "INR";
   THB: "THB";
  }>, unknown>;
  bank_name: z.ZodString;
  countries: z.ZodArray<z.ZodString>;
  account_name: z.ZodString;
  items: z.ZodArray<z.ZodObject<{
   name: z.ZodString;
   value: z.ZodString;
  }, z.core.$strict>>;
  note_html: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  payment_link: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 }, z.core.$strict>>>;
 routes: z.ZodArray<z.ZodObject<{
  name: z.ZodString;
  country: z.ZodString;
  guide_link: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  start_location: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  end_location: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  start_time: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  end_time: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  extras: z.ZodDefault<z.ZodArray<z.ZodObject<{
   code: z.ZodPreprocess<z.ZodString, unknown>;
   name: z.ZodString;
   description: z.ZodString;
   day: z.ZodInt;
   time: z.ZodOptional<z.ZodNullable<z.ZodString>>;
   price: z.ZodNumber;
   currency: z.ZodPreprocess<z.ZodEnum<{
    EUR: "EUR";
    GBP: "GBP";
    USD: "USD";
    AUD: "AUD";
    NZD: "NZD";
    CAD: "CAD";
    ZAR: "ZAR";
    JPY: "JPY";
    KRW: "KRW";
    PHP: "PHP";
    TWD: "TWD";
    CNY: "CNY";
    INR: "INR";
    THB: "THB";
   }>, unknown>;
   capacity: z.ZodInt;
  }, z.core.$strict>>>;
 }, z.core.$strict>>;
}, z.core.$strict>;
export const catalogueSchema: z.ZodObject<{
 brands: z.ZodArray<z.ZodObject<{
  abbr: z.ZodString;
  name: z.ZodString;
  label: z.ZodDefault<z.ZodString>;
  fleet_label: z.ZodDefault<z.ZodString>;
  guide_label: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  email: z.ZodString;
  terms_link: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  advice_link: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  time_zone: z.ZodString;
  colour: z.ZodDefault<z.ZodString>;
  logo: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  background: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  pay_period: z.ZodDefault<z.ZodInt>;
  extras_close_days: z.ZodDefault<z.ZodInt>;
  scheduled_mail: z.ZodOptional<z.ZodBoolean>;
  erase_after_days: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
  card_fee: z.ZodOptional<z.ZodNullable<z.ZodObject<{
   percent: z.ZodNumber;
   applies_to: z.ZodEnum<{
    all: "all";
    "outside-exempt": "outside-exempt";
   }>;
   exempt_countries: z.ZodOptional<z.ZodArray<z.ZodString>>;
  }, z.core.$strict>>>;
  guest_notes: z.ZodDefault<z.ZodArray<z.ZodObject<{
   text: z.ZodString;
   shown: z.ZodBoolean;
  }, z.core.$strict>>>;
  questions_intro: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  questions: z.ZodDefault<z.ZodArray<z.ZodObject<{
   id: z.ZodPreprocess<z.ZodString, unknown>;
   text: z.ZodString;
   options: z.ZodArray<z.ZodObject<{
    code: z.ZodPreprocess<z.ZodString, unknown>;
    text: z.ZodString;
   }, z.core.$strict>>;
  }, z.core.$strict>>>;
  survey: z.ZodOptional<z.ZodNullable<z.ZodObject<{
   description: z.ZodString;
   questions: z.ZodArray<z.ZodObject<{
    text: z.ZodString;
    multiple: z.ZodDefault<z.ZodBoolean>;
    options: z.ZodArray<z.ZodObject<{
     text: z.ZodString;
     open: z.ZodDefault<z.ZodBoolean>;
    }, z.core.$strict>>;
   }, z.core.$strict>>;
  }, z.core.$strict>>>;
  bank_accounts: z.ZodDefault<z.ZodArray<z.ZodObject<{
   code: z.ZodPreprocess<z.ZodString, unknown>;
   name: z.ZodString;
   currency: z.ZodPreprocess<z.ZodEnum<{
    EUR: "EUR";
    GBP: "GBP";
    USD: "USD";
    AUD: "AUD";
    NZD: "NZD";
    CAD: "CAD";
    ZAR: "ZAR";
    JPY: "JPY";
    KRW: "KRW";
    PHP: "PHP";
    TWD: "TWD";
    CNY: "CNY";
    INR: "INR";
    THB: "THB";
   }>, unknown>;
   bank_name: z.ZodString;
   countries: z.ZodArray<z.ZodString>;
   account_name: z.ZodString;
   items: z.ZodArray<z.ZodObject<{
    name: z.ZodString;
    value: z.ZodString;
   }, z.core.$strict>>;
   note_html: z.ZodOptional<z.ZodNullable<z.ZodString>>;
   payment_link: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  }, z.core.$strict>>>;
  routes: z.ZodArray<z.ZodObject<{
   name: z.ZodString;
   country: z.ZodString;
   guide_link: z.ZodOptional<z.ZodNullable<z.ZodString>>;
   start_location: z.ZodOptional<z.ZodNullable<z.ZodString>>;
   end_location: z.ZodOptional<z.ZodNullable<z.ZodString>>;
   start_time: z.ZodOptional<z.ZodNullable<z.ZodString>>;
   end_time: z.ZodOptional<z.ZodNullable<z.ZodString>>;
   extras: z.ZodDefault<z.ZodArray<z.ZodObject<{
    code: z.ZodPreprocess<z.ZodString, unknown>;
    name: z.ZodString;
    description: z.ZodString;
    day: z.ZodInt;
    time: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    price: z.ZodNumber;
    currency: z.ZodPreprocess<z.ZodEnum<{
     EUR: "EUR";
     GBP: "GBP";
     USD: "USD";
     AUD: "AUD";
     NZD: "NZD";
     CAD: "CAD";
     ZAR: "ZAR";
     JPY: "JPY";
     KRW: "KRW";
     PHP: "PHP";
     TWD: "TWD";
     CNY: "CNY";
     INR: "INR";
     THB: "THB";
    }>, unknown>;
    capacity: z.ZodInt;
   }, z.core.$strict>>>;
  }, z.core.$strict>>;
 }, z.core.$strict>>;
}, z.core.$strict>;
export type CatalogueFile = z.input<typeof catalogueSchema>;
export type CatalogueBrand = z.output<typeof brandSchema>;
export type CatalogueRoute = z.output<typeof routeSchema>;
export const catalogueReportSchema: z.ZodObject<{
 dryRun: z.ZodBoolean;
 brands: z.ZodInt;
 routes: z.ZodInt;
 extras: z.ZodInt;
 bankAccounts: z.ZodInt;
 newBrands: z.ZodInt;
 newRoutes: z.ZodInt;
 newSurveys: z.ZodInt;
 withdrawnExtras: z.ZodInt;
}, z.core.$strip>;
export type CatalogueReport = z.infer<typeof catalogueReportSchema>;
export {};
}
declare module '~/contract/catalogue-images' {
export interface NamedImage {
 name: string;
 field: string;
 embed: (dataUri: string) => void;
}
export function namedImages(json: unknown): NamedImage[];
}
declare module '~/contract/contact' {
import { z } from 'zod';
export const contactSchema: z.ZodObject<{
 bookingId: z.ZodCoercedNumber<unknown>;
 message: z.ZodString;
}, z.core.$strip>;
}
declare module '~/contract/export-formats' {
export const EXPORT_FORMATS: readonly ["csv", "xlsx", "pdf"];
export type ExportFormat = (typeof EXPORT_FORMATS)[number];
}
declare module '~/contract/extras-orders' {
import { z } from 'zod';
export const extraOrderSchema: z.ZodObject<{
 bookingId: z.ZodCoercedNumber<unknown>;
 serviceDateId: z.ZodCoercedNumber<unknown>;
 totalAmount: z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>;
 people: z.ZodArray<z.ZodObject<{
  firstName: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  lastName: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  passengerId: z.ZodOptional<z.ZodNullable<z.ZodCoercedNumber<unknown>>>;
 }, z.core.$strip>>;
}, z.core.$strip>;
export const seatNamesSchema: z.ZodObject<{
 guests: z.ZodArray<z.ZodObject<{
  id: z.ZodCoercedNumber<unknown>;
  name: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  last_name: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 }, z.core.$strip>>;
}, z.core.$strip>;
export type WireExtraOrder = z.infer<typeof extraOrderSchema>;
export type WireSeatNames = z.infer<typeof seatNamesSchema>;
}
declare module '~/contract/extras-orders-wire' {
import { type Extra, type SeatHolder } from '~/domain';
import type { WireExtraOrder, WireSeatNames } from '~/contract/extras-orders';
export function extraOrderToWire(bookingId: number, extra: Extra, people: SeatHolder[]): WireExtraOrder;
export function seatNamesToWire(purchases: Extra['purchases']): WireSeatNames;
}
declare module '~/contract/fields' {
import { z } from 'zod';
export const idField: z.ZodCoercedNumber<unknown>;
export const flagField: z.ZodLiteral<0 | 1>;
export const textField: z.ZodString;
export const emailField: z.ZodString;
export const dateField: z.ZodString;
export const countryField: z.ZodString;
export const currencyField: z.ZodEnum<{
 EUR: "EUR";
 GBP: "GBP";
 USD: "USD";
 AUD: "AUD";
 NZD: "NZD";
 CAD: "CAD";
 ZAR: "ZAR";
 JPY: "JPY";
 KRW: "KRW";
 PHP: "PHP";
 TWD: "TWD";
 CNY: "CNY";
 INR: "INR";
 THB: "THB";
}>;
}
declare module '~/contract/flag' {
export function flag(value: boolean): 0 | 1;
}
declare module '~/contract/import' {
import { z } from 'zod';
export const catalogueImportQuerySchema: z.ZodObject<{
 dryRun: z.ZodOptional<z.ZodCodec<z.ZodString, z.ZodBoolean>>;
}, z.core.$strict>;
export const bookingImportQuerySchema: z.ZodObject<{
 dryRun: z.ZodOptional<z.ZodCodec<z.ZodString, z.ZodBoolean>>;
 noMail: z.ZodOptional<z.ZodCodec<z.ZodString, z.ZodBoolean>>;
 dateOrder: z.ZodOptional<z.ZodEnum<{
  dmy: "dmy";
  mdy: "mdy";
 }>>;
}, z.core.$strict>;
export interface ImportProgress {
 phase: 'reading' | 'checking' | 'writing';
 rows: number;
 total: number | null;
}
const previewRowSchema: z.ZodObject<{
 row: z.ZodInt;
 action: z.ZodEnum<{
  create: "create";
  update: "update";
  unchanged: "unchanged";
 }>;
 changed: z.ZodArray<z.ZodString>;
 values: z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodNull]>>;
}, z.core.$strip>;
export type PreviewRow = z.infer<typeof previewRowSchema>;
export const bookingImportReportSchema: z.ZodObject<{
 dryRun: z.ZodBoolean;
 rows: z.ZodInt;
 created: z.ZodInt;
 updated: z.ZodInt;
 unchanged: z.ZodInt;
 newDepartures: z.ZodInt;
 mails: z.ZodInt;
 ignoredColumns: z.ZodArray<z.ZodString>;
 ignoredSheets: z.ZodArray<z.ZodString>;
 ignoredCancelled: z.ZodArray<z.ZodString>;
 preview: z.ZodArray<z.ZodObject<{
  row: z.ZodInt;
  action: z.ZodEnum<{
   create: "create";
   update: "update";
   unchanged: "unchanged";
  }>;
  changed: z.ZodArray<z.ZodString>;
  values: z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodNull]>>;
 }, z.core.$strip>>;
}, z.core.$strip>;
export type BookingImportReport = z.infer<typeof bookingImportReportSchema>;
const rowErrorSchema: z.ZodObject<{
 row: z.ZodInt;
 column: z.ZodNullable<z.ZodString>;
 cause: z.ZodString;
}, z.core.$strip>;
export type RowError = z.infer<typeof rowErrorSchema>;
export const importFailureSchema: z.ZodObject<{
 success: z.ZodLiteral<false>;
 result: z.ZodLiteral<0>;
 errorCode: z.ZodString;
 errorMessage: z.ZodString;
 messages: z.ZodArray<z.ZodObject<{
  text: z.ZodString;
  field: z.ZodOptional<z.ZodString>;
 }, z.core.$strip>>;
 errors: z.ZodOptional<z.ZodArray<z.ZodObject<{
  row: z.ZodInt;
  column: z.ZodNullable<z.ZodString>;
  cause: z.ZodString;
 }, z.core.$strip>>>;
 moreErrors: z.ZodOptional<z.ZodInt>;
}, z.core.$strip>;
export type ImportFailure = z.infer<typeof importFailureSchema>;
export {};
}
declare module '~/contract/import-calls' {
export const importPaths: {
 readonly bookings: "/v2/office/imports/bookings";
 readonly catalogue: "/v2/office/imports/catalogue";
};
export const PROGRESS_CONTENT_TYPE = "application/x-ndjson";
export const REQUIRED_IMPORT_COLUMNS: readonly ["reference", "brand", "route", "start_date", "trip_duration", "first_name", "last_name", "email", "passengers", "currency", "total_cost"];
export const DATE_ORDERS: readonly ["dmy", "mdy"];
export type DateOrder = (typeof DATE_ORDERS)[number];
export const dateOrderAdvice: {
 missing: string;
 given: (order: DateOrder) => string;
};
}
declare module '~/contract/invitation' {
import { z } from 'zod';
export const withdrawalSchema: z.ZodObject<{
 bookingId: z.ZodCoercedNumber<unknown>;
 passengerId: z.ZodCoercedNumber<unknown>;
 clearDetails: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strip>;
export const invitationRequestSchema: z.ZodObject<{
 bookingId: z.ZodCoercedNumber<unknown>;
 passengerId: z.ZodCoercedNumber<unknown>;
 clearDetails: z.ZodOptional<z.ZodBoolean>;
 templateSlug: z.ZodLiteral<"passenger-booking-link-pop">;
 email: z.ZodString;
 fname: z.ZodString;
 lname: z.ZodString;
}, z.core.$strip>;
export type Withdrawal = z.infer<typeof withdrawalSchema>;
export type WireInvitation = z.infer<typeof invitationRequestSchema>;
}
declare module '~/contract/invitation-wire' {
import type { WireInvitation, Withdrawal } from '~/contract/invitation';
export interface Invitation extends Withdrawal {
 email: string;
 firstName: string;
 lastName: string;
}
export function invitationToWire({ firstName, lastName, ...rest }: Invitation): WireInvitation;
export function invitationFromWire(wire: WireInvitation): Invitation;
}
declare module '~/contract/limits' {
export const limits: {
 readonly jsonBodyBytes: number;
 readonly importBytes: number;
 readonly importUnpackedBytes: number;
 readonly importRows: 200000;
 readonly releaseBytes: number;
 readonly releaseFiles: 500;
};
export function inMegabytes(bytes: number): string;
}
declare module '~/contract/mail-backlog' {
import { z } from 'zod';
export const MAIL_BACKLOG_PATH = "/v2/office/mail-backlog";
const unsentLetterSchema: z.ZodObject<{
 kind: z.ZodString;
 to: z.ZodNullable<z.ZodString>;
 queuedAt: z.ZodString;
 isGivenUp: z.ZodBoolean;
 cause: z.ZodNullable<z.ZodString>;
}, z.core.$strip>;
export type UnsentLetter = z.infer<typeof unsentLetterSchema>;
export const mailBacklogSchema: z.ZodObject<{
 waiting: z.ZodInt;
 late: z.ZodInt;
 givenUp: z.ZodInt;
 letters: z.ZodArray<z.ZodObject<{
  kind: z.ZodString;
  to: z.ZodNullable<z.ZodString>;
  queuedAt: z.ZodString;
  isGivenUp: z.ZodBoolean;
  cause: z.ZodNullable<z.ZodString>;
 }, z.core.$strip>>;
}, z.core.$strip>;
export type MailBacklog = z.infer<typeof mailBacklogSchema>;
export {};
}
declare module '~/contract/mail-templates' {
import { z } from 'zod';
export const templateOverrideSchema: z.ZodObject<{
 templateSlug: z.ZodString;
 productId: z.ZodOptional<z.ZodNullable<z.ZodCoercedNumber<unknown>>>;
 subject: z.ZodString;
 html: z.ZodString;
}, z.core.$strip>;
export type TemplateOverride = z.infer<typeof templateOverrideSchema>;
export const listedTemplateSchema: z.ZodObject<{
 id: z.ZodNullable<z.ZodInt>;
 templateSlug: z.ZodString;
 productId: z.ZodNullable<z.ZodInt>;
 subject: z.ZodString;
 html: z.ZodString;
 placeholders: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
export type ListedTemplate = z.infer<typeof listedTemplateSchema>;
}
declare module '~/contract/messages' {
export const messages: {
 readonly noBookings: "Sorry, you have no available bookings to manage. Please try again or contact us";
 readonly invalidBooking: "Sorry, we did not find any information regarding your booking in our system. Please try again or contact us";
 readonly unexpectedError: "Sorry, something went wrong. Please try again or contact system administrator";
 readonly invalidFormFields: "Some fields are missing or incorrect. Please check the form.";
 readonly notAuthenticated: "Please, log in.";
 readonly insufficientPermission: "Sorry, you have no permission to access this resource.";
 readonly acceptAllTerms: "Please accept ALL terms & conditions to continue.";
 readonly networkFailure: "Please check if your network is working. Otherwise, contact system admin.";
 readonly notFound: "Sorry, we could not find that.";
 readonly tooManyRequests: (limit: number) => string;
 readonly required: "This field is required";
 readonly invalidEmail: "This email is not valid";
 readonly tooShort: (length: number) => string;
 readonly tooLong: (length: number) => string;
 readonly wrongCredentials: "That email and password do not match. Please try again.";
 readonly tooManySignIns: (attempts: number, minutes: number) => string;
 readonly resetLinkSent: "If that address has an account, we have emailed it a link to reset the password.";
 readonly linkExpired: "This link has expired or has already been used.";
 readonly confirmNewEmail: "Please confirm new email correctly";
 readonly confirmNewPassword: "Please confirm new password correctly";
 readonly wrongCurrentEmail: "This is not the email that you sign in with";
 readonly wrongCurrentPassword: "This is not your current password";
 readonly sameEmail: "This is your email already";
 readonly emailLinkSent: (address: string) => string;
 readonly emailHasAccount: "This address already has an account of its own, so your email has not changed. To use that account, sign in with it or reset its password.";
 readonly emailUpdated: "Email successfully updated";
 readonly passwordUpdated: "Password successfully updated";
 readonly viewAsStarted: "Your session as a guest will last for 3 minutes";
 readonly previewExpired: "This preview link has expired or does not fit this page, so you are seeing the live site.";
 readonly viewAsEnded: "Your session as a guest has ended.";
 readonly passengerUpdated: "Passenger details successfully updated";
 readonly passengerKept: "We could not save just now. Your changes are kept on this device and will be sent as soon as the connection is back.";
 readonly passengerNotKept: "We could not save just now, and this device has no room to keep your changes. Please leave this page open until it says Saved.";
 readonly saveOvertaken: "A later save of this passenger has already arrived, so this one was dropped.";
 readonly placeHandedOver: "This place is no longer yours to edit, so your last changes were not saved.";
 readonly detailsErased: (day: string) => string;
 readonly staysErased: (day: string) => string;
 readonly invalidErasureDays: (most: number) => string;
 readonly passportExpiresSoon: "This passport expires less than six months after the trip ends. Some countries will not accept it, so please check whether it needs renewing.";
 readonly passengerEmailsInvalid: "All the email addresses should be valid! Please check the form.";
 readonly emailsDiffer: "The email and confirmation should be the same";
 readonly kinEmailsDiffer: "The next of kin email and confirmation should be the same";
 readonly emailTaken: "Another guest on this booking has this email. Each guest needs a unique one.";
 readonly invalidBirthDate: "Please enter a valid date of birth: day, month and year";
 readonly invalidDate: "Please enter a valid date: day, month and year";
 readonly invalidPhone: "This phone number is not valid";
 readonly invalidCountry: "This is not a two-letter ISO country code";
 readonly friendsUpdated: "Friends booking reference successfully updated";
 readonly answerAllQuestions: "Please answer all questions";
 readonly questionsUnanswered: "You should answer all the questions to proceed";
 readonly questionsAnswered: "Questions successfully answered";
 readonly surveyAnswered: "Thank you for answering our survey";
 readonly unknownQuestion: "An answer is for a question that was not asked, or was given twice";
 readonly guestInvited: "Guest successfully invited";
 readonly invalidInvitation: "Invalid Parameter. Please close the modal and try to invite guest again";
 readonly invitationResent: (address: string) => string;
 readonly invitationWithdrawn: "Invitation withdrawn";
 readonly guestRemoved: "Guest removed from the booking";
 readonly placeTakesNoInvitation: "Nobody can be invited to a reserved place or to the lead passenger’s.";
 readonly placeAccepted: "This guest has accepted their invitation in the meantime, so nothing was changed.";
 readonly tooManyInvitations: "You have sent many invitations just now. Please try again in an hour.";
 readonly tooManyMessages: "You have sent us several messages just now. Please try again in an hour.";
 readonly writeYourMessage: "Please write your message";
 readonly messageSent: "Message successfully sent";
 readonly paymentSucceeded: "Thank you for your payment";
 readonly paymentFailed: "Sorry, we were unable to process your payment. Please try again or contact us.";
 readonly checkingPayment: "We are checking your payment";
 readonly cardNeedsAuthentication: "Your bank needs you to confirm this payment.";
 readonly cardNotAuthenticated: "Your card was not authenticated, so nothing was charged.";
 readonly cardCarriesFee: "This card carries a transaction fee. Please confirm the new total.";
 readonly cardUnreadable: "We could not read that card. Please enter it again.";
 readonly cardsUnavailable: "Card payments are not available. Please pay by bank transfer or contact us.";
 readonly tooManyCards: "Too many card payments have failed, so this card was not charged. Please wait an hour, or contact us.";
 readonly notCharged: "Nothing was charged.";
 readonly paymentNotMade: "This payment has not been made, and nothing was charged.";
 readonly paymentClosed: "This payment has been cancelled, and nothing was charged. Please start again.";
 readonly earlierPaymentChecking: "We are checking your earlier payment. Please wait for its result.";
 readonly earlierPaymentArrived: (amount: string) => string;
 readonly bookingCancelled: "This booking has been cancelled, so it cannot be paid for or changed.";
 readonly bookingOnHold: "This booking is on hold, so it cannot take payments.";
 readonly fullyPaid: "This booking is fully paid.";
 readonly amountUnreadable: "Please enter an amount, such as 250 or 1,250.50";
 readonly amountAmbiguous: "This amount can be read in two ways. Please write it like 1250 or 1250.00";
 readonly amountNotPositive: "The amount must be above zero";
 readonly amountDecimals: (currency: string, decimals: number) => string;
 readonly amountBelowMinimum: (least: string) => string;
 readonly remainderBelowMinimum: (remaining: string, least: string) => string;
 readonly amountAboveMaximum: (most: string) => string;
 readonly amountAboveRemaining: (remaining: string) => string;
 readonly othersArePaying: (pending: string, payable: string) => string;
 readonly extraClosed: "Booking is now closed.";
 readonly extraSoldOut: "Sorry, this extra is sold out.";
 readonly tooFewSeats: (left: number) => string;
 readonly wrongPrice: (total: string) => string;
 readonly seatsGoneRefunded: "Sorry, the seats were sold before your payment arrived. We are refunding it in full.";
 readonly fillCardName: "Please fill the card name";
 readonly fillCardFields: "Please fill all card fields";
 readonly emailSent: "Email successfully sent.";
 readonly officeOnlyMail: "Only the office can send that email.";
 readonly tooManyEmails: "We have already sent you this several times. Please check your inbox and spam folder, or try again in an hour.";
 readonly noTransferOnHold: "This booking is on hold, so there is nothing to transfer yet.";
 readonly noTicket: "There is no ticket to send, because nobody on this booking has a paid place on this extra.";
 readonly fillGuestNames: "Please fill all guest names";
 readonly ticketSent: "Ticket successfully sent";
 readonly extraNamesUpdated: "Passengers services details successfully updated";
};
}
declare module '~/contract/notification' {
import { z } from 'zod';
export const notificationRequestSchema: z.ZodDiscriminatedUnion<[z.ZodObject<{
 templateSlug: z.ZodLiteral<"extra-services-confirmation">;
 bookingId: z.ZodCoercedNumber<unknown>;
 serviceId: z.ZodCoercedNumber<unknown>;
}, z.core.$strip>, z.ZodObject<{
 bookingId: z.ZodCoercedNumber<unknown>;
 passengerId: z.ZodCoercedNumber<unknown>;
 clearDetails: z.ZodOptional<z.ZodBoolean>;
 templateSlug: z.ZodLiteral<"passenger-booking-link-pop">;
 email: z.ZodString;
 fname: z.ZodString;
 lname: z.ZodString;
}, z.core.$strip>], "templateSlug">;
export type NotificationRequest = z.infer<typeof notificationRequestSchema>;
}
declare module '~/contract/office' {
import { z } from 'zod';
export const adminLinkSchema: z.ZodObject<{
 email: z.ZodString;
 url: z.ZodString;
}, z.core.$strip>;
export type AdminLink = z.infer<typeof adminLinkSchema>;
export const tokenRequestSchema: z.ZodObject<{
 name: z.ZodDefault<z.ZodString>;
 remote: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
export const newTokenSchema: z.ZodObject<{
 id: z.ZodInt;
 token: z.ZodString;
}, z.core.$strip>;
export type NewToken = z.infer<typeof newTokenSchema>;
export const listedTokenSchema: z.ZodObject<{
 id: z.ZodInt;
 name: z.ZodString;
 remote: z.ZodNullable<z.ZodString>;
 createdAt: z.ZodString;
 revokedAt: z.ZodNullable<z.ZodString>;
}, z.core.$strip>;
export type ListedToken = z.infer<typeof listedTokenSchema>;
}
declare module '~/contract/office-activity' {
import { z } from 'zod';
export const activityQuerySchema: z.ZodObject<{
 reference: z.ZodOptional<z.ZodString>;
 after: z.ZodOptional<z.ZodCoercedNumber<unknown>>;
 limit: z.ZodDefault<z.ZodCoercedNumber<unknown>>;
}, z.core.$strip>;
export type ActivityQuery = z.output<typeof activityQuerySchema>;
const activityEntrySchema: z.ZodObject<{
 id: z.ZodInt;
 at: z.ZodString;
 actor: z.ZodString;
 action: z.ZodString;
 summary: z.ZodString;
 detail: z.ZodNullable<z.ZodString>;
 reference: z.ZodNullable<z.ZodString>;
}, z.core.$strip>;
export type ActivityEntry = z.infer<typeof activityEntrySchema>;
export const activityPageSchema: z.ZodObject<{
 entries: z.ZodArray<z.ZodObject<{
  id: z.ZodInt;
  at: z.ZodString;
  actor: z.ZodString;
  action: z.ZodString;
  summary: z.ZodString;
  detail: z.ZodNullable<z.ZodString>;
  reference: z.ZodNullable<z.ZodString>;
 }, z.core.$strip>>;
 next: z.ZodNullable<z.ZodString>;
}, z.core.$strip>;
export type ActivityPage = z.infer<typeof activityPageSchema>;
export {};
}
declare module '~/contract/office-booking' {
import { z } from 'zod';
import { type PassengerDetails } from '~/domain';
export const passengerCorrectionSchema: z.ZodType<Partial<PassengerDetails>>;
const officePassengerSchema: z.ZodObject<{
 id: z.ZodInt;
 isLead: z.ZodBoolean;
 isReserved: z.ZodBoolean;
 status: z.ZodEnum<{
  "not-invited": "not-invited";
  invited: "invited";
  "signed-in": "signed-in";
 }>;
 invitedEmail: z.ZodNullable<z.ZodString>;
 missingFields: z.ZodArray<z.ZodEnum<{
  firstName: "firstName";
  middleNames: "middleNames";
  lastName: "lastName";
  email: "email";
  sex: "sex";
  dateOfBirth: "dateOfBirth";
  birthCity: "birthCity";
  residenceCountry: "residenceCountry";
  nationality: "nationality";
  passportNumber: "passportNumber";
  passportExpiry: "passportExpiry";
  passportCountry: "passportCountry";
  phone: "phone";
  occupation: "occupation";
  kinName: "kinName";
  kinRelationship: "kinRelationship";
  kinEmail: "kinEmail";
  kinPhone: "kinPhone";
  hasSailedBefore: "hasSailedBefore";
  diets: "diets";
  allergies: "allergies";
 }>>;
 erasedOn: z.ZodNullable<z.ZodString>;
 details: z.ZodType<PassengerDetails, unknown, z.core.$ZodTypeInternals<PassengerDetails, unknown>>;
}, z.core.$strip>;
export type OfficePassenger = z.infer<typeof officePassengerSchema>;
const boughtExtraSchema: z.ZodObject<{
 orderId: z.ZodInt;
 name: z.ZodString;
 date: z.ZodString;
 time: z.ZodNullable<z.ZodString>;
 status: z.ZodEnum<{
  paid: "paid";
  refunded: "refunded";
  cancelled: "cancelled";
 }>;
 guests: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
export type OfficeExtra = z.infer<typeof boughtExtraSchema>;
export const officeBookingSchema: z.ZodObject<{
 id: z.ZodInt;
 reference: z.ZodString;
 name: z.ZodString;
 leadEmail: z.ZodNullable<z.ZodString>;
 createdAt: z.ZodString;
 cancelledAt: z.ZodNullable<z.ZodString>;
 isOnHold: z.ZodBoolean;
 isSuspended: z.ZodBoolean;
 getsScheduledMail: z.ZodBoolean;
 brand: z.ZodObject<{
  name: z.ZodString;
  fleetLabel: z.ZodString;
  sendsScheduledMail: z.ZodBoolean;
  hiddenNotes: z.ZodArray<z.ZodString>;
 }, z.core.$strip>;
 route: z.ZodObject<{
  id: z.ZodInt;
  name: z.ZodString;
 }, z.core.$strip>;
 departure: z.ZodObject<{
  id: z.ZodInt;
  startDate: z.ZodString;
  durationDays: z.ZodInt;
  boat: z.ZodNullable<z.ZodString>;
 }, z.core.$strip>;
 className: z.ZodNullable<z.ZodString>;
 currency: z.ZodEnum<{
  EUR: "EUR";
  GBP: "GBP";
  USD: "USD";
  AUD: "AUD";
  NZD: "NZD";
  CAD: "CAD";
  ZAR: "ZAR";
  JPY: "JPY";
  KRW: "KRW";
  PHP: "PHP";
  TWD: "TWD";
  CNY: "CNY";
  INR: "INR";
  THB: "THB";
 }>;
 total: z.ZodNumber;
 deposit: z.ZodNumber;
 paid: z.ZodNumber;
 depositDue: z.ZodString;
 balanceDue: z.ZodString;
 depositStatus: z.ZodEnum<{
  Paid: "Paid";
  Late: "Late";
  "Not Paid": "Not Paid";
 }>;
 paymentStatus: z.ZodEnum<{
  Paid: "Paid";
  Late: "Late";
  "Over Paid": "Over Paid";
  "On time": "On time";
 }>;
 passengers: z.ZodArray<z.ZodObject<{
  id: z.ZodInt;
  isLead: z.ZodBoolean;
  isReserved: z.ZodBoolean;
  status: z.ZodEnum<{
   "not-invited": "not-invited";
   invited: "invited";
   "signed-in": "signed-in";
  }>;
  invitedEmail: z.ZodNullable<z.ZodString>;
  missingFields: z.ZodArray<z.ZodEnum<{
   firstName: "firstName";
   middleNames: "middleNames";
   lastName: "lastName";
   email: "email";
   sex: "sex";
   dateOfBirth: "dateOfBirth";
   birthCity: "birthCity";
   residenceCountry: "residenceCountry";
   nationality: "nationality";
   passportNumber: "passportNumber";
   passportExpiry: "passportExpiry";
   passportCountry: "passportCountry";
   phone: "phone";
   occupation: "occupation";
   kinName: "kinName";
   kinRelationship: "kinRelationship";
   kinEmail: "kinEmail";
   kinPhone: "kinPhone";
   hasSailedBefore: "hasSailedBefore";
   diets: "diets";
   allergies: "allergies";
  }>>;
  erasedOn: z.ZodNullable<z.ZodString>;
  details: z.ZodType<PassengerDetails, unknown, z.core.$ZodTypeInternals<PassengerDetails, unknown>>;
 }, z.core.$strip>>;
 answers: z.ZodArray<z.ZodObject<{
  question: z.ZodString;
  answer: z.ZodString;
 }, z.core.$strip>>;
 friends: z.ZodString;
 messages: z.ZodArray<z.ZodObject<{
  id: z.ZodInt;
  senderName: z.ZodString;
  message: z.ZodString;
  sentAt: z.ZodString;
 }, z.core.$strip>>;
 extras: z.ZodArray<z.ZodObject<{
  orderId: z.ZodInt;
  name: z.ZodString;
  date: z.ZodString;
  time: z.ZodNullable<z.ZodString>;
  status: z.ZodEnum<{
   paid: "paid";
   refunded: "refunded";
   cancelled: "cancelled";
  }>;
  guests: z.ZodArray<z.ZodString>;
 }, z.core.$strip>>;
 compensation: z.ZodNullable<z.ZodObject<{
  kind: z.ZodEnum<{
   Refund: "Refund";
   Compensation: "Compensation";
   "N/A": "N/A";
  }>;
  amount: z.ZodNullable<z.ZodNumber>;
  convertedAmount: z.ZodNullable<z.ZodNumber>;
  convertedCurrency: z.ZodEnum<{
   EUR: "EUR";
   GBP: "GBP";
   USD: "USD";
   AUD: "AUD";
   NZD: "NZD";
   CAD: "CAD";
   ZAR: "ZAR";
   JPY: "JPY";
   KRW: "KRW";
   PHP: "PHP";
   TWD: "TWD";
   CNY: "CNY";
   INR: "INR";
   THB: "THB";
  }>;
  paid: z.ZodNullable<z.ZodString>;
  xero: z.ZodNullable<z.ZodString>;
  supplierIssue: z.ZodNullable<z.ZodString>;
 }, z.core.$strip>>;
 activity: z.ZodObject<{
  entries: z.ZodArray<z.ZodObject<{
   id: z.ZodInt;
   at: z.ZodString;
   actor: z.ZodString;
   action: z.ZodString;
   summary: z.ZodString;
   detail: z.ZodNullable<z.ZodString>;
   reference: z.ZodNullable<z.ZodString>;
  }, z.core.$strip>>;
  next: z.ZodNullable<z.ZodString>;
 }, z.core.$strip>;
}, z.core.$strip>;
export type OfficeBooking = z.infer<typeof officeBookingSchema>;
export const bookingChangesSchema: z.ZodObject<{
 routeId: z.ZodOptional<z.ZodPipe<z.ZodInt, z.ZodType<number, number, z.core.$ZodTypeInternals<number, number>>>>;
 startDate: z.ZodOptional<z.ZodString>;
 durationDays: z.ZodOptional<z.ZodInt>;
 boat: z.ZodOptional<z.ZodString>;
 passengers: z.ZodOptional<z.ZodInt>;
 reserved: z.ZodOptional<z.ZodInt>;
 total: z.ZodOptional<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>>;
 deposit: z.ZodOptional<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>>;
 depositDue: z.ZodOptional<z.ZodString>;
 balanceDue: z.ZodOptional<z.ZodString>;
 isOnHold: z.ZodOptional<z.ZodBoolean>;
 getsScheduledMail: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict>;
export type BookingChanges = z.infer<typeof bookingChangesSchema>;
export const newBookingSchema: z.ZodObject<{
 total: z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>;
 startDate: z.ZodString;
 durationDays: z.ZodInt;
 passengers: z.ZodInt;
 routeId: z.ZodPipe<z.ZodInt, z.ZodType<number, number, z.core.$ZodTypeInternals<number, number>>>;
 reference: z.ZodOptional<z.ZodString>;
 firstName: z.ZodString;
 lastName: z.ZodString;
 email: z.ZodString;
 className: z.ZodOptional<z.ZodString>;
 currency: z.ZodEnum<{
  EUR: "EUR";
  GBP: "GBP";
  USD: "USD";
  AUD: "AUD";
  NZD: "NZD";
  CAD: "CAD";
  ZAR: "ZAR";
  JPY: "JPY";
  KRW: "KRW";
  PHP: "PHP";
  TWD: "TWD";
  CNY: "CNY";
  INR: "INR";
  THB: "THB";
 }>;
 noMail: z.ZodOptional<z.ZodBoolean>;
 deposit: z.ZodOptional<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>>;
 depositDue: z.ZodOptional<z.ZodString>;
 balanceDue: z.ZodOptional<z.ZodString>;
 boat: z.ZodOptional<z.ZodString>;
 reserved: z.ZodOptional<z.ZodInt>;
}, z.core.$strict>;
export type NewBooking = z.infer<typeof newBookingSchema>;
export const leadEmailSchema: z.ZodObject<{
 email: z.ZodString;
}, z.core.$strict>;
export const cancellationSchema: z.ZodOptional<z.ZodNullable<z.ZodObject<{
 reason: z.ZodOptional<z.ZodString>;
}, z.core.$strip>>>;
export {};
}
declare module '~/contract/office-departures' {
import { z } from 'zod';
export const departuresQuerySchema: z.ZodObject<{
 when: z.ZodDefault<z.ZodEnum<{
  upcoming: "upcoming";
  past: "past";
 }>>;
 route: z.ZodOptional<z.ZodCoercedNumber<unknown>>;
 after: z.ZodOptional<z.ZodCoercedNumber<unknown>>;
 limit: z.ZodDefault<z.ZodCoercedNumber<unknown>>;
}, z.core.$strip>;
export type DeparturesQuery = z.output<typeof departuresQuerySchema>;
const listedDepartureSchema: z.ZodObject<{
 id: z.ZodInt;
 brand: z.ZodObject<{
  abbr: z.ZodString;
  name: z.ZodString;
 }, z.core.$strip>;
 route: z.ZodObject<{
  id: z.ZodInt;
  name: z.ZodString;
 }, z.core.$strip>;
 boat: z.ZodNullable<z.ZodString>;
 startDate: z.ZodString;
 finishDate: z.ZodString;
 durationDays: z.ZodInt;
 bookings: z.ZodInt;
 passengers: z.ZodInt;
 ready: z.ZodInt;
}, z.core.$strip>;
export type ListedDeparture = z.infer<typeof listedDepartureSchema>;
export const departureListSchema: z.ZodObject<{
 departures: z.ZodArray<z.ZodObject<{
  id: z.ZodInt;
  brand: z.ZodObject<{
   abbr: z.ZodString;
   name: z.ZodString;
  }, z.core.$strip>;
  route: z.ZodObject<{
   id: z.ZodInt;
   name: z.ZodString;
  }, z.core.$strip>;
  boat: z.ZodNullable<z.ZodString>;
  startDate: z.ZodString;
  finishDate: z.ZodString;
  durationDays: z.ZodInt;
  bookings: z.ZodInt;
  passengers: z.ZodInt;
  ready: z.ZodInt;
 }, z.core.$strip>>;
 next: z.ZodNullable<z.ZodString>;
 routes: z.ZodArray<z.ZodObject<{
  id: z.ZodInt;
  name: z.ZodString;
  brand: z.ZodObject<{
   abbr: z.ZodString;
   name: z.ZodString;
  }, z.core.$strip>;
 }, z.core.$strip>>;
}, z.core.$strip>;
export type DepartureList = z.infer<typeof departureListSchema>;
const placeSchema: z.ZodObject<{
 id: z.ZodInt;
 name: z.ZodString;
 isLead: z.ZodBoolean;
 isReserved: z.ZodBoolean;
 isReady: z.ZodBoolean;
 missingFields: z.ZodArray<z.ZodEnum<{
  firstName: "firstName";
  middleNames: "middleNames";
  lastName: "lastName";
  email: "email";
  sex: "sex";
  dateOfBirth: "dateOfBirth";
  birthCity: "birthCity";
  residenceCountry: "residenceCountry";
  nationality: "nationality";
  passportNumber: "passportNumber";
  passportExpiry: "passportExpiry";
  passportCountry: "passportCountry";
  phone: "phone";
  occupation: "occupation";
  kinName: "kinName";
  kinRelationship: "kinRelationship";
  kinEmail: "kinEmail";
  kinPhone: "kinPhone";
  hasSailedBefore: "hasSailedBefore";
  diets: "diets";
  allergies: "allergies";
 }>>;
 passportExpires: z.ZodNullable<z.ZodString>;
}, z.core.$strip>;
export type DeparturePlace = z.infer<typeof placeSchema>;
const partySchema: z.ZodObject<{
 reference: z.ZodString;
 name: z.ZodString;
 currency: z.ZodEnum<{
  EUR: "EUR";
  GBP: "GBP";
  USD: "USD";
  AUD: "AUD";
  NZD: "NZD";
  CAD: "CAD";
  ZAR: "ZAR";
  JPY: "JPY";
  KRW: "KRW";
  PHP: "PHP";
  TWD: "TWD";
  CNY: "CNY";
  INR: "INR";
  THB: "THB";
 }>;
 remaining: z.ZodNumber;
 isLate: z.ZodBoolean;
 places: z.ZodArray<z.ZodObject<{
  id: z.ZodInt;
  name: z.ZodString;
  isLead: z.ZodBoolean;
  isReserved: z.ZodBoolean;
  isReady: z.ZodBoolean;
  missingFields: z.ZodArray<z.ZodEnum<{
   firstName: "firstName";
   middleNames: "middleNames";
   lastName: "lastName";
   email: "email";
   sex: "sex";
   dateOfBirth: "dateOfBirth";
   birthCity: "birthCity";
   residenceCountry: "residenceCountry";
   nationality: "nationality";
   passportNumber: "passportNumber";
   passportExpiry: "passportExpiry";
   passportCountry: "passportCountry";
   phone: "phone";
   occupation: "occupation";
   kinName: "kinName";
   kinRelationship: "kinRelationship";
   kinEmail: "kinEmail";
   kinPhone: "kinPhone";
   hasSailedBefore: "hasSailedBefore";
   diets: "diets";
   allergies: "allergies";
  }>>;
  passportExpires: z.ZodNullable<z.ZodString>;
 }, z.core.$strip>>;
}, z.core.$strip>;
export type DepartureParty = z.infer<typeof partySchema>;
export const departureDetailSchema: z.ZodObject<{
 id: z.ZodInt;
 brand: z.ZodObject<{
  abbr: z.ZodString;
  name: z.ZodString;
 }, z.core.$strip>;
 route: z.ZodObject<{
  id: z.ZodInt;
  name: z.ZodString;
 }, z.core.$strip>;
 boat: z.ZodNullable<z.ZodString>;
 startDate: z.ZodString;
 finishDate: z.ZodString;
 durationDays: z.ZodInt;
 bookings: z.ZodInt;
 passengers: z.ZodInt;
 ready: z.ZodInt;
 erasedOn: z.ZodNullable<z.ZodString>;
 parties: z.ZodArray<z.ZodObject<{
  reference: z.ZodString;
  name: z.ZodString;
  currency: z.ZodEnum<{
   EUR: "EUR";
   GBP: "GBP";
   USD: "USD";
   AUD: "AUD";
   NZD: "NZD";
   CAD: "CAD";
   ZAR: "ZAR";
   JPY: "JPY";
   KRW: "KRW";
   PHP: "PHP";
   TWD: "TWD";
   CNY: "CNY";
   INR: "INR";
   THB: "THB";
  }>;
  remaining: z.ZodNumber;
  isLate: z.ZodBoolean;
  places: z.ZodArray<z.ZodObject<{
   id: z.ZodInt;
   name: z.ZodString;
   isLead: z.ZodBoolean;
   isReserved: z.ZodBoolean;
   isReady: z.ZodBoolean;
   missingFields: z.ZodArray<z.ZodEnum<{
    firstName: "firstName";
    middleNames: "middleNames";
    lastName: "lastName";
    email: "email";
    sex: "sex";
    dateOfBirth: "dateOfBirth";
    birthCity: "birthCity";
    residenceCountry: "residenceCountry";
    nationality: "nationality";
    passportNumber: "passportNumber";
    passportExpiry: "passportExpiry";
    passportCountry: "passportCountry";
    phone: "phone";
    occupation: "occupation";
    kinName: "kinName";
    kinRelationship: "kinRelationship";
    kinEmail: "kinEmail";
    kinPhone: "kinPhone";
    hasSailedBefore: "hasSailedBefore";
    diets: "diets";
    allergies: "allergies";
   }>>;
   passportExpires: z.ZodNullable<z.ZodString>;
  }, z.core.$strip>>;
 }, z.core.$strip>>;
 onHold: z.ZodArray<z.ZodObject<{
  reference: z.ZodString;
  name: z.ZodString;
 }, z.core.$strip>>;
 extras: z.ZodArray<z.ZodObject<{
  id: z.ZodInt;
  name: z.ZodString;
  date: z.ZodString;
  time: z.ZodNullable<z.ZodString>;
  capacity: z.ZodInt;
  attendees: z.ZodInt;
 }, z.core.$strip>>;
}, z.core.$strip>;
export type DepartureDetail = z.infer<typeof departureDetailSchema>;
export {};
}
declare module '~/contract/office-ledger' {
import { z } from 'zod';
const ledgerLineSchema: z.ZodObject<{
 id: z.ZodInt;
 kind: z.ZodEnum<{
  voucher: "voucher";
  opening: "opening";
  payment: "payment";
  refund: "refund";
  reversal: "reversal";
  chargeback: "chargeback";
 }>;
 towards: z.ZodEnum<{
  trip: "trip";
  fee: "fee";
  extra: "extra";
 }>;
 amount: z.ZodNumber;
 fee: z.ZodNumber;
 currency: z.ZodEnum<{
  EUR: "EUR";
  GBP: "GBP";
  USD: "USD";
  AUD: "AUD";
  NZD: "NZD";
  CAD: "CAD";
  ZAR: "ZAR";
  JPY: "JPY";
  KRW: "KRW";
  PHP: "PHP";
  TWD: "TWD";
  CNY: "CNY";
  INR: "INR";
  THB: "THB";
 }>;
 paidOn: z.ZodString;
 description: z.ZodString;
 method: z.ZodString;
 paidBy: z.ZodNullable<z.ZodString>;
 isByCard: z.ZodBoolean;
 refundable: z.ZodNumber;
 isReversible: z.ZodBoolean;
 isReversed: z.ZodBoolean;
 reversesId: z.ZodNullable<z.ZodInt>;
 refunds: z.ZodArray<z.ZodObject<{
  amount: z.ZodNumber;
  id: z.ZodString;
  status: z.ZodEnum<{
   pending: "pending";
   succeeded: "succeeded";
   failed: "failed";
  }>;
  fee: z.ZodNumber;
  reason: z.ZodNullable<z.ZodString>;
  failure: z.ZodNullable<z.ZodString>;
 }, z.core.$strip>>;
}, z.core.$strip>;
export const ledgerSchema: z.ZodObject<{
 currency: z.ZodEnum<{
  EUR: "EUR";
  GBP: "GBP";
  USD: "USD";
  AUD: "AUD";
  NZD: "NZD";
  CAD: "CAD";
  ZAR: "ZAR";
  JPY: "JPY";
  KRW: "KRW";
  PHP: "PHP";
  TWD: "TWD";
  CNY: "CNY";
  INR: "INR";
  THB: "THB";
 }>;
 total: z.ZodNumber;
 paid: z.ZodNumber;
 isCancelled: z.ZodBoolean;
 today: z.ZodString;
 lines: z.ZodArray<z.ZodObject<{
  id: z.ZodInt;
  kind: z.ZodEnum<{
   voucher: "voucher";
   opening: "opening";
   payment: "payment";
   refund: "refund";
   reversal: "reversal";
   chargeback: "chargeback";
  }>;
  towards: z.ZodEnum<{
   trip: "trip";
   fee: "fee";
   extra: "extra";
  }>;
  amount: z.ZodNumber;
  fee: z.ZodNumber;
  currency: z.ZodEnum<{
   EUR: "EUR";
   GBP: "GBP";
   USD: "USD";
   AUD: "AUD";
   NZD: "NZD";
   CAD: "CAD";
   ZAR: "ZAR";
   JPY: "JPY";
   KRW: "KRW";
   PHP: "PHP";
   TWD: "TWD";
   CNY: "CNY";
   INR: "INR";
   THB: "THB";
  }>;
  paidOn: z.ZodString;
  description: z.ZodString;
  method: z.ZodString;
  paidBy: z.ZodNullable<z.ZodString>;
  isByCard: z.ZodBoolean;
  refundable: z.ZodNumber;
  isReversible: z.ZodBoolean;
  isReversed: z.ZodBoolean;
  reversesId: z.ZodNullable<z.ZodInt>;
  refunds: z.ZodArray<z.ZodObject<{
   amount: z.ZodNumber;
   id: z.ZodString;
   status: z.ZodEnum<{
    pending: "pending";
    succeeded: "succeeded";
    failed: "failed";
   }>;
   fee: z.ZodNumber;
   reason: z.ZodNullable<z.ZodString>;
   failure: z.ZodNullable<z.ZodString>;
  }, z.core.$strip>>;
 }, z.core.$strip>>;
 disputes: z.ZodArray<z.ZodObject<{
  id: z.ZodString;
  paymentId: z.ZodNullable<z.ZodInt>;
  amount: z.ZodNumber;
  currency: z.ZodEnum<{
   EUR: "EUR";
   GBP: "GBP";
   USD: "USD";
   AUD: "AUD";
   NZD: "NZD";
   CAD: "CAD";
   ZAR: "ZAR";
   JPY: "JPY";
   KRW: "KRW";
   PHP: "PHP";
   TWD: "TWD";
   CNY: "CNY";
   INR: "INR";
   THB: "THB";
  }>;
  reason: z.ZodString;
  status: z.ZodString;
 }, z.core.$strip>>;
 vouchers: z.ZodArray<z.ZodObject<{
  reference: z.ZodString;
  amount: z.ZodNumber;
  expires: z.ZodNullable<z.ZodString>;
  hasExpired: z.ZodBoolean;
 }, z.core.$strip>>;
 payers: z.ZodArray<z.ZodObject<{
  id: z.ZodInt;
  name: z.ZodString;
 }, z.core.$strip>>;
}, z.core.$strip>;
export const voucherRequestSchema: z.ZodObject<{
 from: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
export const reversalRequestSchema: z.ZodObject<{
 lineId: z.ZodCoercedNumber<unknown>;
 reason: z.ZodOptional<z.ZodNullable<z.ZodString>>;
}, z.core.$strip>;
export type WireLedger = z.infer<typeof ledgerSchema>;
export type WireLedgerLine = z.infer<typeof ledgerLineSchema>;
export type VoucherRequest = z.infer<typeof voucherRequestSchema>;
export type ReversalRequest = z.infer<typeof reversalRequestSchema>;
export {};
}
declare module '~/contract/office-mail' {
import { z } from 'zod';
const receiptMailSchema: z.ZodObject<{
 templateSlug: z.ZodEnum<{
  "payment-notification": "payment-notification";
  "deposit-received": "deposit-received";
  "deposit-received-offer-discount": "deposit-received-offer-discount";
 }>;
 bookingId: z.ZodCoercedNumber<unknown>;
 paymentId: z.ZodOptional<z.ZodNullable<z.ZodCoercedNumber<unknown>>>;
}, z.core.$strip>;
const tripMailSchema: z.ZodObject<{
 templateSlug: z.ZodEnum<{
  "week-predeparture": "week-predeparture";
  "deposit-reminder": "deposit-reminder";
  "payment-reminder": "payment-reminder";
  "details-missing": "details-missing";
  "passenger-details-missing": "passenger-details-missing";
  predeparture: "predeparture";
  "booking-confirmation": "booking-confirmation";
 }>;
 bookingId: z.ZodCoercedNumber<unknown>;
}, z.core.$strip>;
export const officeMailSchema: z.ZodDiscriminatedUnion<[z.ZodObject<{
 templateSlug: z.ZodLiteral<"agent-login-invitation">;
 agentmId: z.ZodCoercedNumber<unknown>;
}, z.core.$strip>, z.ZodObject<{
 templateSlug: z.ZodEnum<{
  "payment-notification": "payment-notification";
  "deposit-received": "deposit-received";
  "deposit-received-offer-discount": "deposit-received-offer-discount";
 }>;
 bookingId: z.ZodCoercedNumber<unknown>;
 paymentId: z.ZodOptional<z.ZodNullable<z.ZodCoercedNumber<unknown>>>;
}, z.core.$strip>, z.ZodObject<{
 templateSlug: z.ZodEnum<{
  "payment-information": "payment-information";
  "passenger-booking-link": "passenger-booking-link";
 }>;
 bookingId: z.ZodCoercedNumber<unknown>;
}, z.core.$strip>, z.ZodObject<{
 templateSlug: z.ZodEnum<{
  "week-predeparture": "week-predeparture";
  "deposit-reminder": "deposit-reminder";
  "payment-reminder": "payment-reminder";
  "details-missing": "details-missing";
  "passenger-details-missing": "passenger-details-missing";
  predeparture: "predeparture";
  "booking-confirmation": "booking-confirmation";
 }>;
 bookingId: z.ZodCoercedNumber<unknown>;
}, z.core.$strip>], "templateSlug">;
export function isOfficeMail(request: {
 templateSlug: string;
}): request is OfficeMail;
export const weekMailSchema: z.ZodObject<{
 templateSlug: z.ZodEnum<{
  "week-predeparture": "week-predeparture";
  "deposit-reminder": "deposit-reminder";
  "payment-reminder": "payment-reminder";
  "details-missing": "details-missing";
  "passenger-details-missing": "passenger-details-missing";
  predeparture: "predeparture";
  "booking-confirmation": "booking-confirmation";
 }>;
 productId: z.ZodCoercedNumber<unknown>;
 dateString: z.ZodString;
 countryId: z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>;
 seasonId: z.ZodOptional<z.ZodUnknown>;
}, z.core.$strip>;
export const queuedSchema: z.ZodObject<{
 result: z.ZodLiteral<1>;
 queued: z.ZodInt;
}, z.core.$strip>;
export type OfficeMail = z.infer<typeof officeMailSchema>;
export type ReceiptMail = z.infer<typeof receiptMailSchema>;
export type TripMail = z.infer<typeof tripMailSchema>;
export type WeekMail = z.infer<typeof weekMailSchema>;
export {};
}
declare module '~/contract/office-search' {
import { z } from 'zod';
export const bookingSearchSchema: z.ZodObject<{
 q: z.ZodDefault<z.ZodString>;
 late: z.ZodDefault<z.ZodCodec<z.ZodString, z.ZodBoolean>>;
 incomplete: z.ZodDefault<z.ZodCodec<z.ZodString, z.ZodBoolean>>;
 departure: z.ZodOptional<z.ZodCoercedNumber<unknown>>;
 after: z.ZodOptional<z.ZodCoercedNumber<unknown>>;
}, z.core.$strip>;
export type BookingSearch = z.output<typeof bookingSearchSchema>;
const tripSchema: z.ZodObject<{
 id: z.ZodInt;
 route: z.ZodObject<{
  name: z.ZodString;
 }, z.core.$strip>;
 boat: z.ZodNullable<z.ZodString>;
 startDate: z.ZodString;
}, z.core.$strip>;
export type ListedTrip = z.infer<typeof tripSchema>;
const listedBookingSchema: z.ZodObject<{
 reference: z.ZodString;
 name: z.ZodString;
 email: z.ZodNullable<z.ZodString>;
 companions: z.ZodArray<z.ZodString>;
 departure: z.ZodObject<{
  id: z.ZodInt;
  route: z.ZodObject<{
   name: z.ZodString;
  }, z.core.$strip>;
  boat: z.ZodNullable<z.ZodString>;
  startDate: z.ZodString;
 }, z.core.$strip>;
 currency: z.ZodEnum<{
  EUR: "EUR";
  GBP: "GBP";
  USD: "USD";
  AUD: "AUD";
  NZD: "NZD";
  CAD: "CAD";
  ZAR: "ZAR";
  JPY: "JPY";
  KRW: "KRW";
  PHP: "PHP";
  TWD: "TWD";
  CNY: "CNY";
  INR: "INR";
  THB: "THB";
 }>;
 total: z.ZodNumber;
 paid: z.ZodNumber;
 paymentStatus: z.ZodNullable<z.ZodEnum<{
  deposit: "deposit";
  full: "full";
  late: "late";
  partial: "partial";
  none: "none";
 }>>;
 incompletePlaces: z.ZodInt;
 isOnHold: z.ZodBoolean;
 isCancelled: z.ZodBoolean;
}, z.core.$strip>;
export type ListedBooking = z.infer<typeof listedBookingSchema>;
export const bookingListSchema: z.ZodObject<{
 bookings: z.ZodArray<z.ZodObject<{
  reference: z.ZodString;
  name: z.ZodString;
  email: z.ZodNullable<z.ZodString>;
  companions: z.ZodArray<z.ZodString>;
  departure: z.ZodObject<{
   id: z.ZodInt;
   route: z.ZodObject<{
    name: z.ZodString;
   }, z.core.$strip>;
   boat: z.ZodNullable<z.ZodString>;
   startDate: z.ZodString;
  }, z.core.$strip>;
  currency: z.ZodEnum<{
   EUR: "EUR";
   GBP: "GBP";
   USD: "USD";
   AUD: "AUD";
   NZD: "NZD";
   CAD: "CAD";
   ZAR: "ZAR";
   JPY: "JPY";
   KRW: "KRW";
   PHP: "PHP";
   TWD: "TWD";
   CNY: "CNY";
   INR: "INR";
   THB: "THB";
  }>;
  total: z.ZodNumber;
  paid: z.ZodNumber;
  paymentStatus: z.ZodNullable<z.ZodEnum<{
   deposit: "deposit";
   full: "full";
   late: "late";
   partial: "partial";
   none: "none";
  }>>;
  incompletePlaces: z.ZodInt;
  isOnHold: z.ZodBoolean;
  isCancelled: z.ZodBoolean;
 }, z.core.$strip>>;
 next: z.ZodNullable<z.ZodString>;
 departure: z.ZodNullable<z.ZodObject<{
  id: z.ZodInt;
  route: z.ZodObject<{
   name: z.ZodString;
  }, z.core.$strip>;
  boat: z.ZodNullable<z.ZodString>;
  startDate: z.ZodString;
 }, z.core.$strip>>;
}, z.core.$strip>;
export type BookingList = z.infer<typeof bookingListSchema>;
export {};
}
declare module '~/contract/office-settings' {
import { z } from 'zod';
export const eraseAfterDaysField: z.ZodNullable<z.ZodInt>;
export const brandChangesSchema: z.ZodObject<{
 sendsScheduledMail: z.ZodOptional<z.ZodBoolean>;
 eraseAfterDays: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
}, z.core.$strict>;
export type BrandChanges = z.infer<typeof brandChangesSchema>;
export const brandSettingsSchema: z.ZodObject<{
 abbr: z.ZodString;
 name: z.ZodString;
 sendsScheduledMail: z.ZodBoolean;
 eraseAfterDays: z.ZodNullable<z.ZodInt>;
}, z.core.$strip>;
export type BrandSettings = z.infer<typeof brandSettingsSchema>;
}
declare module '~/contract/passenger' {
import { z } from 'zod';
const detailsSchema: z.ZodObject<{
 first_name: z.ZodNullable<z.ZodString>;
 middle_names: z.ZodNullable<z.ZodString>;
 last_name: z.ZodNullable<z.ZodString>;
 email: z.ZodNullable<z.ZodString>;
 sex: z.ZodNullable<z.ZodEnum<{
  male: "male";
  female: "female";
  x: "x";
 }>>;
 dob: z.ZodNullable<z.ZodString>;
 birth_city: z.ZodNullable<z.ZodString>;
 residence_country: z.ZodNullable<z.ZodString>;
 nationality: z.ZodNullable<z.ZodString>;
 passport_no: z.ZodNullable<z.ZodString>;
 passport_expiry: z.ZodNullable<z.ZodString>;
 passport_country: z.ZodNullable<z.ZodString>;
 phone: z.ZodNullable<z.ZodString>;
 occupation: z.ZodNullable<z.ZodString>;
 kin_name: z.ZodNullable<z.ZodString>;
 kin_relationship: z.ZodNullable<z.ZodString>;
 kin_email: z.ZodNullable<z.ZodString>;
 kin_mobile: z.ZodNullable<z.ZodString>;
 have_sailed_before: z.ZodNullable<z.ZodLiteral<0 | 1>>;
 diets: z.ZodArray<z.ZodEnum<{
  "Lactose Intolerance": "Lactose Intolerance";
  "Gluten Free": "Gluten Free";
  Vegetarian: "Vegetarian";
  Vegan: "Vegan";
 }>>;
 allergies: z.ZodNullable<z.ZodString>;
}, z.core.$strip>;
export type WirePassengerDetails = z.infer<typeof detailsSchema>;
export const passengerSchema: z.ZodObject<{
 id: z.ZodInt;
 reserved: z.ZodLiteral<0 | 1>;
 group_leader: z.ZodLiteral<0 | 1>;
 user: z.ZodNullable<z.ZodObject<{
  activated: z.ZodLiteral<0 | 1>;
 }, z.core.$strip>>;
 user_status: z.ZodEnum<{
  HasNotBeenInvited: "HasNotBeenInvited";
  HasBeenInvited: "HasBeenInvited";
  HasLoggedIn: "HasLoggedIn";
 }>;
 invited_email: z.ZodNullable<z.ZodString>;
 is_self: z.ZodLiteral<0 | 1>;
 can_edit: z.ZodLiteral<0 | 1>;
 missing_fields: z.ZodArray<z.ZodString>;
 erased_on: z.ZodNullable<z.ZodString>;
 middle_names: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 email: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 sex: z.ZodOptional<z.ZodNullable<z.ZodEnum<{
  male: "male";
  female: "female";
  x: "x";
 }>>>;
 dob: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 birth_city: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 residence_country: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 nationality: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 passport_no: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 passport_expiry: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 passport_country: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 phone: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 occupation: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 kin_name: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 kin_relationship: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 kin_email: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 kin_mobile: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 have_sailed_before: z.ZodOptional<z.ZodNullable<z.ZodLiteral<0 | 1>>>;
 diets: z.ZodOptional<z.ZodArray<z.ZodEnum<{
  "Lactose Intolerance": "Lactose Intolerance";
  "Gluten Free": "Gluten Free";
  Vegetarian: "Vegetarian";
  Vegan: "Vegan";
 }>>>;
 allergies: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 first_name: z.ZodNullable<z.ZodString>;
 last_name: z.ZodNullable<z.ZodString>;
}, z.core.$strip>;
export type WirePassenger = z.infer<typeof passengerSchema>;
export const passengerChangesSchema: z.ZodObject<{
 first_name: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 middle_names: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 last_name: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 email: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 sex: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodPipe<z.ZodString, z.ZodEnum<{
  male: "male";
  female: "female";
  x: "x";
 }>>>, unknown>>;
 dob: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 birth_city: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 residence_country: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 nationality: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 passport_no: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 passport_expiry: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 passport_country: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 phone: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 occupation: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 kin_name: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 kin_relationship: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 kin_email: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 kin_mobile: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 have_sailed_before: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodLiteral<0 | 1>>, unknown>>;
 diets: z.ZodOptional<z.ZodPreprocess<z.ZodArray<z.ZodEnum<{
  "Lactose Intolerance": "Lactose Intolerance";
  "Gluten Free": "Gluten Free";
  Vegetarian: "Vegetarian";
  Vegan: "Vegan";
 }>>, unknown>>;
 allergies: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
}, z.core.$strict>;
export const passengerUpdateSchema: z.ZodPreprocess<z.ZodObject<{
 first_name: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 middle_names: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 last_name: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 email: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 sex: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodPipe<z.ZodString, z.ZodEnum<{
  male: "male";
  female: "female";
  x: "x";
 }>>>, unknown>>;
 dob: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 birth_city: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 residence_country: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 nationality: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 passport_no: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 passport_expiry: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 passport_country: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 phone: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 occupation: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 kin_name: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 kin_relationship: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 kin_email: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 kin_mobile: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
 have_sailed_before: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodLiteral<0 | 1>>, unknown>>;
 diets: z.ZodOptional<z.ZodPreprocess<z.ZodArray<z.ZodEnum<{
  "Lactose Intolerance": "Lactose Intolerance";
  "Gluten Free": "Gluten Free";
  Vegetarian: "Vegetarian";
  Vegan: "Vegan";
 }>>, unknown>>;
 allergies: z.ZodOptional<z.ZodPreprocess<z.ZodNullable<z.ZodString>, unknown>>;
}, z.core.$strict>, unknown>;
export const saveOrderHeaderSchema: z.ZodObject<{
 'save-order': z.ZodOptional<z.ZodCoercedNumber<unknown>>;
}, z.core.$loose>;
export {};
}
declare module '~/contract/passenger-wire' {
import type { Passenger, PassengerDetails, PassengerField } from '~/domain';
import type { WirePassenger, WirePassengerDetails } from '~/contract/passenger';
export const SAVE_OVERTAKEN = "SAVE_OVERTAKEN";
export function passengerFieldToWire(field: PassengerField): keyof WirePassengerDetails;
export function detailsToWire(details: Partial<PassengerDetails>): Partial<WirePassengerDetails>;
export function detailsFromWire(wire: Partial<WirePassengerDetails>): Partial<PassengerDetails>;
export function passengerToWire(passenger: Passenger): WirePassenger;
export function passengerFromWire(wire: WirePassenger): Passenger;
}
declare module '~/contract/paths' {
export type BookingPage = 'landing' | 'summary' | 'details' | 'payment' | 'services';
export const paths: {
 readonly signIn: "/auth/login";
 readonly forgottenPassword: "/auth/forgotten-password";
 readonly resetPassword: "/auth/reset-password";
 readonly setPassword: "/auth/set-password";
 readonly confirmEmail: "/auth/confirm-email";
 readonly firstBooking: "/booking";
 readonly office: "/office";
 readonly viewAs: (token: string) => string;
 readonly bankTransfer: (reference: string) => string;
 readonly paymentQrCode: (bankOptionId: number) => string;
 readonly booking: (reference: string, page: BookingPage) => string;
 readonly passenger: (reference: string, passengerId: number) => string;
};
}
declare module '~/contract/payments' {
import { z } from 'zod';
export const amountField: z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>;
export const startPaymentSchema: z.ZodObject<{
 bookingId: z.ZodCoercedNumber<unknown>;
 amount: z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>;
}, z.core.$strip>;
export const paymentSelectionSchema: z.ZodObject<{
 transaction: z.ZodString;
 bookingId: z.ZodInt;
 bookingReference: z.ZodString;
 guestFullName: z.ZodString;
 guestEmailAddress: z.ZodString;
 amount: z.ZodNumber;
 fee: z.ZodNumber;
 feeDescription: z.ZodNullable<z.ZodString>;
 currencyCode: z.ZodEnum<{
  EUR: "EUR";
  GBP: "GBP";
  USD: "USD";
  AUD: "AUD";
  NZD: "NZD";
  CAD: "CAD";
  ZAR: "ZAR";
  JPY: "JPY";
  KRW: "KRW";
  PHP: "PHP";
  TWD: "TWD";
  CNY: "CNY";
  INR: "INR";
  THB: "THB";
 }>;
 currencySymbol: z.ZodString;
 serviceId: z.ZodNullable<z.ZodInt>;
 serviceOrderId: z.ZodNullable<z.ZodInt>;
 serviceDescription: z.ZodNullable<z.ZodString>;
 stripeKey: z.ZodString;
 stripeJsUrl: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
export const selectionAnswerSchema: z.ZodObject<{
 success: z.ZodLiteral<true>;
 data: z.ZodObject<{
  transaction: z.ZodString;
  bookingId: z.ZodInt;
  bookingReference: z.ZodString;
  guestFullName: z.ZodString;
  guestEmailAddress: z.ZodString;
  amount: z.ZodNumber;
  fee: z.ZodNumber;
  feeDescription: z.ZodNullable<z.ZodString>;
  currencyCode: z.ZodEnum<{
   EUR: "EUR";
   GBP: "GBP";
   USD: "USD";
   AUD: "AUD";
   NZD: "NZD";
   CAD: "CAD";
   ZAR: "ZAR";
   JPY: "JPY";
   KRW: "KRW";
   PHP: "PHP";
   TWD: "TWD";
   CNY: "CNY";
   INR: "INR";
   THB: "THB";
  }>;
  currencySymbol: z.ZodString;
  serviceId: z.ZodNullable<z.ZodInt>;
  serviceOrderId: z.ZodNullable<z.ZodInt>;
  serviceDescription: z.ZodNullable<z.ZodString>;
  stripeKey: z.ZodString;
  stripeJsUrl: z.ZodOptional<z.ZodString>;
 }, z.core.$strip>;
}, z.core.$strip>;
export const attemptSchema: z.ZodObject<{
 transaction: z.ZodString;
 bookingId: z.ZodCoercedNumber<unknown>;
}, z.core.$strip>;
export const saveIntentSchema: z.ZodObject<{
 transaction: z.ZodString;
 bookingId: z.ZodCoercedNumber<unknown>;
 acceptedTotal: z.ZodOptional<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>>;
 paymentMethodId: z.ZodString;
 cardHolderName: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
export const saveTokenSchema: z.ZodObject<{
 transaction: z.ZodString;
 bookingId: z.ZodCoercedNumber<unknown>;
 acceptedTotal: z.ZodOptional<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>>;
 stripeToken: z.ZodString;
}, z.core.$strip>;
export const confirmIntentSchema: z.ZodObject<{
 transaction: z.ZodString;
 bookingId: z.ZodCoercedNumber<unknown>;
 paymentIntentId: z.ZodString;
}, z.core.$strip>;
export const cardOutcomeSchema: z.ZodObject<{
 success: z.ZodBoolean;
 message: z.ZodString;
 checking: z.ZodBoolean;
 need_confirmation: z.ZodBoolean;
 payment_intent_client_secret: z.ZodOptional<z.ZodString>;
 payment_method_id: z.ZodOptional<z.ZodString>;
 need_fee_consent: z.ZodBoolean;
 fee: z.ZodOptional<z.ZodNumber>;
 total: z.ZodOptional<z.ZodNumber>;
}, z.core.$strip>;
export const paymentRecordSchema: z.ZodObject<{
 id: z.ZodInt;
 kind: z.ZodEnum<{
  voucher: "voucher";
  opening: "opening";
  payment: "payment";
  refund: "refund";
  reversal: "reversal";
  chargeback: "chargeback";
 }>;
 towards: z.ZodEnum<{
  trip: "trip";
  fee: "fee";
  extra: "extra";
 }>;
 amount: z.ZodNumber;
 currency_code: z.ZodEnum<{
  EUR: "EUR";
  GBP: "GBP";
  USD: "USD";
  AUD: "AUD";
  NZD: "NZD";
  CAD: "CAD";
  ZAR: "ZAR";
  JPY: "JPY";
  KRW: "KRW";
  PHP: "PHP";
  TWD: "TWD";
  CNY: "CNY";
  INR: "INR";
  THB: "THB";
 }>;
 payment_date: z.ZodString;
 description: z.ZodString;
 method: z.ZodString;
 payer_id: z.ZodNullable<z.ZodInt>;
 paid_by: z.ZodNullable<z.ZodString>;
}, z.core.$strip>;
export const idempotencyHeaderSchema: z.ZodObject<{
 'idempotency-key': z.ZodOptional<z.ZodString>;
}, z.core.$loose>;
export const receivedPaymentSchema: z.ZodObject<{
 amount: z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>;
 method: z.ZodDefault<z.ZodString>;
 payment_date: z.ZodOptional<z.ZodString>;
 description: z.ZodOptional<z.ZodNullable<z.ZodString>>;
 payer_id: z.ZodOptional<z.ZodCoercedNumber<unknown>>;
}, z.core.$strip>;
export const refundRequestSchema: z.ZodObject<{
 payment_id: z.ZodCoercedNumber<unknown>;
 amount: z.ZodOptional<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>>;
 reason: z.ZodOptional<z.ZodNullable<z.ZodString>>;
}, z.core.$strip>;
export const refundSchema: z.ZodObject<{
 id: z.ZodString;
 payment_id: z.ZodInt;
 amount: z.ZodNumber;
 fee: z.ZodNumber;
 currency_code: z.ZodEnum<{
  EUR: "EUR";
  GBP: "GBP";
  USD: "USD";
  AUD: "AUD";
  NZD: "NZD";
  CAD: "CAD";
  ZAR: "ZAR";
  JPY: "JPY";
  KRW: "KRW";
  PHP: "PHP";
  TWD: "TWD";
  CNY: "CNY";
  INR: "INR";
  THB: "THB";
 }>;
 status: z.ZodEnum<{
  pending: "pending";
  succeeded: "succeeded";
  failed: "failed";
 }>;
 reason: z.ZodNullable<z.ZodString>;
 failure: z.ZodNullable<z.ZodString>;
}, z.core.$strip>;
export type WirePaymentSelection = z.infer<typeof paymentSelectionSchema>;
export type WireCardOutcome = z.infer<typeof cardOutcomeSchema>;
export type WirePaymentRecord = z.infer<typeof paymentRecordSchema>;
export type ReceivedPayment = z.infer<typeof receivedPaymentSchema>;
export type RefundRequest = z.infer<typeof refundRequestSchema>;
export type WireRefund = z.infer<typeof refundSchema>;
}
declare module '~/contract/payments-amount' {
import { type Account, type Booking, type Currency, type MinorUnits } from '~/domain';
export type CheckedAmount = {
 ok: true;
 amount: MinorUnits;
} | {
 ok: false;
 message: string;
};
export function readAmount(input: number | string, currency: Currency): CheckedAmount;
export function smallRemainderMessage(account: Account): string | null;
export function cardAmountMessage(amount: MinorUnits, booking: Booking): string | null;
}
declare module '~/contract/payments-wire' {
import { type CardOutcome, type Currency, type PaymentRecord, type PaymentSelection } from '~/domain';
import type { WireCardOutcome, WirePaymentRecord, WirePaymentSelection } from '~/contract/payments';
export const cardCalls: {
 readonly save: "/v2/gv/payment-intent-save";
 readonly confirm: "/v2/gv/payment-intent-confirm";
 readonly check: "/v2/gv/payment-check";
 readonly release: "/v2/gv/payment-release";
};
export const CARD_FAILURES: {
 readonly declined: "CARD_DECLINED";
 readonly closed: "PAYMENT_CLOSED";
};
export const KEY_REUSED = "IDEMPOTENCY_KEY_REUSED";
export function attemptToWire({ transaction, bookingId, extra }: PaymentSelection): {
 transaction: string;
 bookingId: number;
 type: 'B' | 'S';
 origin: string;
};
export function selectionToWire(selection: PaymentSelection): WirePaymentSelection;
export function selectionFromWire(wire: WirePaymentSelection): PaymentSelection;
export function cardOutcomeToWire(outcome: CardOutcome, currency: Currency): WireCardOutcome;
export function cardOutcomeFromWire(wire: WireCardOutcome, currency: Currency): CardOutcome;
export function paymentRecordToWire(record: PaymentRecord): WirePaymentRecord;
export function paymentRecordFromWire(wire: WirePaymentRecord): PaymentRecord;
}
declare module '~/contract/product' {
import { z } from 'zod';
export const productSchema: z.ZodObject<{
 id: z.ZodInt;
 abbr: z.ZodString;
 name: z.ZodString;
 product_label: z.ZodString;
 fleet_label: z.ZodString;
 guide_label: z.ZodNullable<z.ZodString>;
 email: z.ZodString;
 tc_link: z.ZodNullable<z.ZodString>;
 advice_link: z.ZodNullable<z.ZodString>;
 time_zone: z.ZodString;
 pay_period: z.ZodInt;
 extras_close_days: z.ZodInt;
 colour: z.ZodString;
 logo: z.ZodNullable<z.ZodString>;
 background: z.ZodNullable<z.ZodString>;
 cc_fee: z.ZodNumber;
 cc_fee_exempt_countries: z.ZodArray<z.ZodString>;
 guestNotes: z.ZodArray<z.ZodObject<{
  description: z.ZodString;
  is_showed: z.ZodLiteral<1>;
 }, z.core.$strip>>;
 show_question: z.ZodLiteral<0 | 1>;
 question_description: z.ZodNullable<z.ZodString>;
 questions: z.ZodArray<z.ZodObject<{
  id: z.ZodString;
  question: z.ZodString;
  question_options: z.ZodArray<z.ZodObject<{
   code: z.ZodString;
   option: z.ZodString;
  }, z.core.$strip>>;
 }, z.core.$strip>>;
}, z.core.$strip>;
export type WireProduct = z.infer<typeof productSchema>;
}
declare module '~/contract/product-wire' {
import type { Brand } from '~/domain';
import type { WireProduct } from '~/contract/product';
export function brandToWire(brand: Brand): WireProduct;
export function brandFromWire(wire: WireProduct): Brand;
}
declare module '~/contract/release' {
import { z } from 'zod';
export const remoteNameField: z.ZodString;
export const releaseIdField: z.ZodString;
export const releaseManifestSchema: z.ZodObject<{
 format: z.ZodLiteral<1>;
 remote: z.ZodString;
 id: z.ZodString;
 container: z.ZodString;
 entry: z.ZodString;
 exposes: z.ZodRecord<z.ZodString, z.ZodArray<z.ZodString>>;
 requires: z.ZodRecord<z.ZodString, z.ZodString>;
 provides: z.ZodRecord<z.ZodString, z.ZodString>;
 mounts: z.ZodArray<z.ZodObject<{
  remote: z.ZodString;
  module: z.ZodString;
  paths: z.ZodArray<z.ZodString>;
 }, z.core.$strip>>;
 files: z.ZodRecord<z.ZodString, z.ZodString>;
}, z.core.$strip>;
export type ReleaseManifest = z.infer<typeof releaseManifestSchema>;
export const liveReleaseSchema: z.ZodObject<{
 id: z.ZodString;
 container: z.ZodString;
 entry: z.ZodString;
 integrity: z.ZodString;
}, z.core.$strip>;
export type LiveRelease = z.infer<typeof liveReleaseSchema>;
export const tabQuerySchema: z.ZodObject<{
 shell: z.ZodString;
 skip: z.ZodOptional<z.ZodString>;
 preview: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
export const tabReleasesSchema: z.ZodObject<{
 releases: z.ZodRecord<z.ZodString, z.ZodObject<{
  id: z.ZodString;
  container: z.ZodString;
  entry: z.ZodString;
  integrity: z.ZodString;
 }, z.core.$strip>>;
 preview: z.ZodNullable<z.ZodObject<{
  remote: z.ZodString;
  id: z.ZodString;
 }, z.core.$strip>>;
}, z.core.$strip>;
export type TabReleases = z.infer<typeof tabReleasesSchema>;
export const failureReportSchema: z.ZodObject<{
 remote: z.ZodString;
 id: z.ZodString;
 kind: z.ZodEnum<{
  load: "load";
  timeout: "timeout";
  render: "render";
 }>;
 message: z.ZodString;
}, z.core.$strip>;
export type FailureReport = z.infer<typeof failureReportSchema>;
}
declare module '~/contract/release-calls' {
import { z } from 'zod';
export const remoteParamsSchema: z.ZodObject<{
 remote: z.ZodString;
}, z.core.$strip>;
export const deploySchema: z.ZodObject<{
 manifest: z.ZodObject<{
  format: z.ZodLiteral<1>;
  remote: z.ZodString;
  id: z.ZodString;
  container: z.ZodString;
  entry: z.ZodString;
  exposes: z.ZodRecord<z.ZodString, z.ZodArray<z.ZodString>>;
  requires: z.ZodRecord<z.ZodString, z.ZodString>;
  provides: z.ZodRecord<z.ZodString, z.ZodString>;
  mounts: z.ZodArray<z.ZodObject<{
   remote: z.ZodString;
   module: z.ZodString;
   paths: z.ZodArray<z.ZodString>;
  }, z.core.$strip>>;
  files: z.ZodRecord<z.ZodString, z.ZodString>;
 }, z.core.$strip>;
 files: z.ZodRecord<z.ZodString, z.ZodString>;
 preview: z.ZodOptional<z.ZodBoolean>;
 canary: z.ZodOptional<z.ZodInt>;
}, z.core.$strip>;
export const promoteSchema: z.ZodObject<{
 id: z.ZodString;
}, z.core.$strip>;
export const rollbackSchema: z.ZodObject<{
 to: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
export const releaseOutcomeSchema: z.ZodObject<{
 remote: z.ZodString;
 live: z.ZodNullable<z.ZodString>;
 canary: z.ZodNullable<z.ZodObject<{
  id: z.ZodString;
  percent: z.ZodInt;
 }, z.core.$strip>>;
 id: z.ZodString;
 changed: z.ZodBoolean;
 previewUrl: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
export type ReleaseOutcome = z.infer<typeof releaseOutcomeSchema>;
export const RELEASE_ACTIONS: readonly ["bundle", "deploy", "preview", "canary", "promote", "rollback"];
export type ReleaseAction = (typeof RELEASE_ACTIONS)[number];
export const remoteReportSchema: z.ZodObject<{
 remote: z.ZodString;
 live: z.ZodNullable<z.ZodString>;
 canary: z.ZodNullable<z.ZodObject<{
  id: z.ZodString;
  percent: z.ZodInt;
 }, z.core.$strip>>;
 earlier: z.ZodArray<z.ZodString>;
 stored: z.ZodArray<z.ZodObject<{
  id: z.ZodString;
  publishedAt: z.ZodString;
  isRolledBack: z.ZodBoolean;
 }, z.core.$strip>>;
 history: z.ZodArray<z.ZodObject<{
  at: z.ZodString;
  actor: z.ZodString;
  action: z.ZodEnum<{
   preview: "preview";
   canary: "canary";
   bundle: "bundle";
   deploy: "deploy";
   promote: "promote";
   rollback: "rollback";
  }>;
  id: z.ZodString;
  detail: z.ZodNullable<z.ZodString>;
 }, z.core.$strip>>;
 failures: z.ZodArray<z.ZodObject<{
  kind: z.ZodEnum<{
   load: "load";
   timeout: "timeout";
   render: "render";
  }>;
  id: z.ZodString;
  message: z.ZodString;
  count: z.ZodInt;
  firstAt: z.ZodString;
  lastAt: z.ZodString;
 }, z.core.$strip>>;
}, z.core.$strip>;
export type RemoteReport = z.infer<typeof remoteReportSchema>;
}
declare module '~/contract/site' {
import type { LiveRelease } from '~/contract/release';
export const SITE_CONFIG_ID = "site-config";
export interface SiteConfig {
 apiUrl: string;
 minPasswordLength: number;
 releases: Record<string, LiveRelease>;
}
export function releasePath(remote: string, id: string): string;
export const TAB_RELEASES_PATH = "/releases/for-tab.json";
export const FAILURE_REPORT_PATH = "/releases/failures";
export const PREVIEW_PARAMETER = "preview";
export const SHELL_PREVIEW_COOKIE = "gangway-shell-preview";
export const BRAND_COOKIE = "gangway-brand";
}
declare module '~/contract/summary' {
import { z } from 'zod';
export const bankOptionSchema: z.ZodObject<{
 id: z.ZodInt;
 code: z.ZodString;
 name: z.ZodString;
 currency_code: z.ZodEnum<{
  EUR: "EUR";
  GBP: "GBP";
  USD: "USD";
  AUD: "AUD";
  NZD: "NZD";
  CAD: "CAD";
  ZAR: "ZAR";
  JPY: "JPY";
  KRW: "KRW";
  PHP: "PHP";
  TWD: "TWD";
  CNY: "CNY";
  INR: "INR";
  THB: "THB";
 }>;
 bank_name: z.ZodString;
 html_template: z.ZodNullable<z.ZodString>;
 countries: z.ZodArray<z.ZodString>;
 account: z.ZodObject<{
  accountName: z.ZodString;
  items: z.ZodArray<z.ZodObject<{
   itemName: z.ZodString;
   value: z.ZodString;
  }, z.core.$strip>>;
 }, z.core.$strip>;
 paymentLink: z.ZodNullable<z.ZodString>;
 qrcode: z.ZodNullable<z.ZodString>;
}, z.core.$strip>;
const surveySchema: z.ZodObject<{
 id: z.ZodInt;
 description: z.ZodString;
 questions: z.ZodArray<z.ZodObject<{
  id: z.ZodInt;
  description: z.ZodString;
  allow_multiple_answers: z.ZodLiteral<0 | 1>;
  options: z.ZodArray<z.ZodObject<{
   id: z.ZodInt;
   display_text: z.ZodString;
   allow_open_answer: z.ZodLiteral<0 | 1>;
  }, z.core.$strip>>;
 }, z.core.$strip>>;
}, z.core.$strip>;
export const serviceSchema: z.ZodObject<{
 id: z.ZodInt;
 service_date_id: z.ZodInt;
 name: z.ZodString;
 description: z.ZodString;
 cost_per_person: z.ZodNumber;
 currency_code: z.ZodEnum<{
  EUR: "EUR";
  GBP: "GBP";
  USD: "USD";
  AUD: "AUD";
  NZD: "NZD";
  CAD: "CAD";
  ZAR: "ZAR";
  JPY: "JPY";
  KRW: "KRW";
  PHP: "PHP";
  TWD: "TWD";
  CNY: "CNY";
  INR: "INR";
  THB: "THB";
 }>;
 currency_symbol: z.ZodString;
 capacity: z.ZodInt;
 booked: z.ZodInt;
 real_service_date: z.ZodString;
 all_day: z.ZodLiteral<0 | 1>;
 service_time: z.ZodNullable<z.ZodString>;
 booking_time_expired: z.ZodBoolean;
 guest_purchases: z.ZodArray<z.ZodObject<{
  id: z.ZodInt;
  name: z.ZodString;
  last_name: z.ZodString;
 }, z.core.$strip>>;
}, z.core.$strip>;
export const guestBookingSchema: z.ZodObject<{
 booking: z.ZodObject<{
  id: z.ZodInt;
  reference: z.ZodString;
  first_name: z.ZodString;
  last_name: z.ZodString;
  date_string: z.ZodString;
  start_time: z.ZodNullable<z.ZodString>;
  finishDate: z.ZodString;
  end_time: z.ZodNullable<z.ZodString>;
  start_location: z.ZodNullable<z.ZodString>;
  end_location: z.ZodNullable<z.ZodString>;
  boat_schedule: z.ZodObject<{
   id: z.ZodInt;
   trip_duration: z.ZodInt;
   boat: z.ZodNullable<z.ZodString>;
   product: z.ZodObject<{
    id: z.ZodInt;
    abbr: z.ZodString;
    name: z.ZodString;
    product_label: z.ZodString;
    fleet_label: z.ZodString;
    guide_label: z.ZodNullable<z.ZodString>;
    email: z.ZodString;
    tc_link: z.ZodNullable<z.ZodString>;
    advice_link: z.ZodNullable<z.ZodString>;
    time_zone: z.ZodString;
    pay_period: z.ZodInt;
    extras_close_days: z.ZodInt;
    colour: z.ZodString;
    logo: z.ZodNullable<z.ZodString>;
    background: z.ZodNullable<z.ZodString>;
    cc_fee: z.ZodNumber;
    cc_fee_exempt_countries: z.ZodArray<z.ZodString>;
    guestNotes: z.ZodArray<z.ZodObject<{
     description: z.ZodString;
     is_showed: z.ZodLiteral<1>;
    }, z.core.$strip>>;
    show_question: z.ZodLiteral<0 | 1>;
    question_description: z.ZodNullable<z.ZodString>;
    questions: z.ZodArray<z.ZodObject<{
     id: z.ZodString;
     question: z.ZodString;
     question_options: z.ZodArray<z.ZodObject<{
      code: z.ZodString;
      option: z.ZodString;
     }, z.core.$strip>>;
    }, z.core.$strip>>;
   }, z.core.$strip>;
   product_route: z.ZodObject<{
    id: z.ZodInt;
    full_name: z.ZodString;
    country: z.ZodObject<{
     name: z.ZodString;
    }, z.core.$strip>;
    predeparture_doc: z.ZodNullable<z.ZodString>;
   }, z.core.$strip>;
  }, z.core.$strip>;
  product_class: z.ZodNullable<z.ZodObject<{
   name: z.ZodString;
  }, z.core.$strip>>;
  currency: z.ZodEnum<{
   EUR: "EUR";
   GBP: "GBP";
   USD: "USD";
   AUD: "AUD";
   NZD: "NZD";
   CAD: "CAD";
   ZAR: "ZAR";
   JPY: "JPY";
   KRW: "KRW";
   PHP: "PHP";
   TWD: "TWD";
   CNY: "CNY";
   INR: "INR";
   THB: "THB";
  }>;
  currency_code: z.ZodEnum<{
   EUR: "EUR";
   GBP: "GBP";
   USD: "USD";
   AUD: "AUD";
   NZD: "NZD";
   CAD: "CAD";
   ZAR: "ZAR";
   JPY: "JPY";
   KRW: "KRW";
   PHP: "PHP";
   TWD: "TWD";
   CNY: "CNY";
   INR: "INR";
   THB: "THB";
  }>;
  currency_symbol: z.ZodString;
  total_cost: z.ZodNumber;
  total_payment_calculed: z.ZodNumber;
  amountRemaining: z.ZodNumber;
  paid_by_viewer: z.ZodNumber;
  pending_by_others: z.ZodNumber;
  checking_payment: z.ZodBoolean;
  deposit_min: z.ZodNumber;
  deposit_due: z.ZodString;
  due_date: z.ZodString;
  pay_period: z.ZodInt;
  payment_status: z.ZodInt;
  zero_fee: z.ZodLiteral<0 | 1>;
  total_voucher: z.ZodNumber;
  expire_voucher_date: z.ZodNullable<z.ZodString>;
  is_on_hold: z.ZodLiteral<0 | 1>;
  is_cancelled: z.ZodLiteral<0 | 1>;
  suspended: z.ZodLiteral<0 | 1>;
  hide_extras: z.ZodLiteral<0 | 1>;
  friends_booking: z.ZodLiteral<0 | 1>;
  friends_booking_reference: z.ZodString;
  question_answers: z.ZodNullable<z.ZodRecord<z.ZodString, z.ZodString>>;
  passengers: z.ZodInt;
  booking_passengers: z.ZodArray<z.ZodObject<{
   id: z.ZodInt;
   reserved: z.ZodLiteral<0 | 1>;
   group_leader: z.ZodLiteral<0 | 1>;
   user: z.ZodNullable<z.ZodObject<{
    activated: z.ZodLiteral<0 | 1>;
   }, z.core.$strip>>;
   user_status: z.ZodEnum<{
    HasNotBeenInvited: "HasNotBeenInvited";
    HasBeenInvited: "HasBeenInvited";
    HasLoggedIn: "HasLoggedIn";
   }>;
   invited_email: z.ZodNullable<z.ZodString>;
   is_self: z.ZodLiteral<0 | 1>;
   can_edit: z.ZodLiteral<0 | 1>;
   missing_fields: z.ZodArray<z.ZodString>;
   erased_on: z.ZodNullable<z.ZodString>;
   middle_names: z.ZodOptional<z.ZodNullable<z.ZodString>>;
   email: z.ZodOptional<z.ZodNullable<z.ZodString>>;
   sex: z.ZodOptional<z.ZodNullable<z.ZodEnum<{
    male: "male";
    female: "female";
    x: "x";
   }>>>;
   dob: z.ZodOptional<z.ZodNullable<z.ZodString>>;
   birth_city: z.ZodOptional<z.ZodNullable<z.ZodString>>;
   residence_country: z.ZodOptional<z.ZodNullable<z.ZodString>>;
   nationality: z.ZodOptional<z.ZodNullable<z.ZodString>>;
   passport_no: z.ZodOptional<z.ZodNullable<z.ZodString>>;
   passport_expiry: z.ZodOptional<z.ZodNullable<z.ZodString>>;
   passport_country: z.ZodOptional<z.ZodNullable<z.ZodString>>;
   phone: z.ZodOptional<z.ZodNullable<z.ZodString>>;
   occupation: z.ZodOptional<z.ZodNullable<z.ZodString>>;
   kin_name: z.ZodOptional<z.ZodNullable<z.ZodString>>;
   kin_relationship: z.ZodOptional<z.ZodNullable<z.ZodString>>;
   kin_email: z.ZodOptional<z.ZodNullable<z.ZodString>>;
   kin_mobile: z.ZodOptional<z.ZodNullable<z.ZodString>>;
   have_sailed_before: z.ZodOptional<z.ZodNullable<z.ZodLiteral<0 | 1>>>;
   diets: z.ZodOptional<z.ZodArray<z.ZodEnum<{
    "Lactose Intolerance": "Lactose Intolerance";
    "Gluten Free": "Gluten Free";
    Vegetarian: "Vegetarian";
    Vegan: "Vegan";
   }>>>;
   allergies: z.ZodOptional<z.ZodNullable<z.ZodString>>;
   first_name: z.ZodNullable<z.ZodString>;
   last_name: z.ZodNullable<z.ZodString>;
  }, z.core.$strip>>;
  isGroupLeader: z.ZodBoolean;
  isGuestsDetailsCompleted: z.ZodBoolean;
 }, z.core.$strip>;
 groupLeader: z.ZodLiteral<0 | 1>;
 bankTransferOptions: z.ZodArray<z.ZodObject<{
  id: z.ZodInt;
  code: z.ZodString;
  name: z.ZodString;
  currency_code: z.ZodEnum<{
   EUR: "EUR";
   GBP: "GBP";
   USD: "USD";
   AUD: "AUD";
   NZD: "NZD";
   CAD: "CAD";
   ZAR: "ZAR";
   JPY: "JPY";
   KRW: "KRW";
   PHP: "PHP";
   TWD: "TWD";
   CNY: "CNY";
   INR: "INR";
   THB: "THB";
  }>;
  bank_name: z.ZodString;
  html_template: z.ZodNullable<z.ZodString>;
  countries: z.ZodArray<z.ZodString>;
  account: z.ZodObject<{
   accountName: z.ZodString;
   items: z.ZodArray<z.ZodObject<{
    itemName: z.ZodString;
    value: z.ZodString;
   }, z.core.$strip>>;
  }, z.core.$strip>;
  paymentLink: z.ZodNullable<z.ZodString>;
  qrcode: z.ZodNullable<z.ZodString>;
 }, z.core.$strip>>;
 acceptsCards: z.ZodBoolean;
 survey: z.ZodNullable<z.ZodObject<{
  id: z.ZodInt;
  description: z.ZodString;
  questions: z.ZodArray<z.ZodObject<{
   id: z.ZodInt;
   description: z.ZodString;
   allow_multiple_answers: z.ZodLiteral<0 | 1>;
   options: z.ZodArray<z.ZodObject<{
    id: z.ZodInt;
    display_text: z.ZodString;
    allow_open_answer: z.ZodLiteral<0 | 1>;
   }, z.core.$strip>>;
  }, z.core.$strip>>;
 }, z.core.$strip>>;
}, z.core.$strip>;
export const summarySchema: z.ZodObject<{
 guestBooking: z.ZodObject<{
  booking: z.ZodObject<{
   id: z.ZodInt;
   reference: z.ZodString;
   first_name: z.ZodString;
   last_name: z.ZodString;
   date_string: z.ZodString;
   start_time: z.ZodNullable<z.ZodString>;
   finishDate: z.ZodString;
   end_time: z.ZodNullable<z.ZodString>;
   start_location: z.ZodNullable<z.ZodString>;
   end_location: z.ZodNullable<z.ZodString>;
   boat_schedule: z.ZodObject<{
    id: z.ZodInt;
    trip_duration: z.ZodInt;
    boat: z.ZodNullable<z.ZodString>;
    product: z.ZodObject<{
     id: z.ZodInt;
     abbr: z.ZodString;
     name: z.ZodString;
     product_label: z.ZodString;
     fleet_label: z.ZodString;
     guide_label: z.ZodNullable<z.ZodString>;
     email: z.ZodString;
     tc_link: z.ZodNullable<z.ZodString>;
     advice_link: z.ZodNullable<z.ZodString>;
     time_zone: z.ZodString;
     pay_period: z.ZodInt;
     extras_close_days: z.ZodInt;
     colour: z.ZodString;
     logo: z.ZodNullable<z.ZodString>;
     background: z.ZodNullable<z.ZodString>;
     cc_fee: z.ZodNumber;
     cc_fee_exempt_countries: z.ZodArray<z.ZodString>;
     guestNotes: z.ZodArray<z.ZodObject<{
      description: z.ZodString;
      is_showed: z.ZodLiteral<1>;
     }, z.core.$strip>>;
     show_question: z.ZodLiteral<0 | 1>;
     question_description: z.ZodNullable<z.ZodString>;
     questions: z.ZodArray<z.ZodObject<{
      id: z.ZodString;
      question: z.ZodString;
      question_options: z.ZodArray<z.ZodObject<{
       code: z.ZodString;
       option: z.ZodString;
      }, z.core.$strip>>;
     }, z.core.$strip>>;
    }, z.core.$strip>;
    product_route: z.ZodObject<{
     id: z.ZodInt;
     full_name: z.ZodString;
     country: z.ZodObject<{
      name: z.ZodString;
     }, z.core.$strip>;
     predeparture_doc: z.ZodNullable<z.ZodString>;
    }, z.core.$strip>;
   }, z.core.$strip>;
   product_class: z.ZodNullable<z.ZodObject<{
    name: z.ZodString;
   }, z.core.$strip>>;
   currency: z.ZodEnum<{
    EUR: "EUR";
    GBP: "GBP";
    USD: "USD";
    AUD: "AUD";
    NZD: "NZD";
    CAD: "CAD";
    ZAR: "ZAR";
    JPY: "JPY";
    KRW: "KRW";
    PHP: "PHP";
    TWD: "TWD";
    CNY: "CNY";
    INR: "INR";
    THB: "THB";
   }>;
   currency_code: z.ZodEnum<{
    EUR: "EUR";
    GBP: "GBP";
    USD: "USD";
    AUD: "AUD";
    NZD: "NZD";
    CAD: "CAD";
    ZAR: "ZAR";
    JPY: "JPY";
    KRW: "KRW";
    PHP: "PHP";
    TWD: "TWD";
    CNY: "CNY";
    INR: "INR";
    THB: "THB";
   }>;
   currency_symbol: z.ZodString;
   total_cost: z.ZodNumber;
   total_payment_calculed: z.ZodNumber;
   amountRemaining: z.ZodNumber;
   paid_by_viewer: z.ZodNumber;
   pending_by_others: z.ZodNumber;
   checking_payment: z.ZodBoolean;
   deposit_min: z.ZodNumber;
   deposit_due: z.ZodString;
   due_date: z.ZodString;
   pay_period: z.ZodInt;
   payment_status: z.ZodInt;
   zero_fee: z.ZodLiteral<0 | 1>;
   total_voucher: z.ZodNumber;
   expire_voucher_date: z.ZodNullable<z.ZodString>;
   is_on_hold: z.ZodLiteral<0 | 1>;
   is_cancelled: z.ZodLiteral<0 | 1>;
   suspended: z.ZodLiteral<0 | 1>;
   hide_extras: z.ZodLiteral<0 | 1>;
   friends_booking: z.ZodLiteral<0 | 1>;
   friends_booking_reference: z.ZodString;
   question_answers: z.ZodNullable<z.ZodRecord<z.ZodString, z.ZodString>>;
   passengers: z.ZodInt;
   booking_passengers: z.ZodArray<z.ZodObject<{
    id: z.ZodInt;
    reserved: z.ZodLiteral<0 | 1>;
    group_leader: z.ZodLiteral<0 | 1>;
    user: z.ZodNullable<z.ZodObject<{
     activated: z.ZodLiteral<0 | 1>;
    }, z.core.$strip>>;
    user_status: z.ZodEnum<{
     HasNotBeenInvited: "HasNotBeenInvited";
     HasBeenInvited: "HasBeenInvited";
     HasLoggedIn: "HasLoggedIn";
    }>;
    invited_email: z.ZodNullable<z.ZodString>;
    is_self: z.ZodLiteral<0 | 1>;
    can_edit: z.ZodLiteral<0 | 1>;
    missing_fields: z.ZodArray<z.ZodString>;
    erased_on: z.ZodNullable<z.ZodString>;
    middle_names: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    email: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    sex: z.ZodOptional<z.ZodNullable<z.ZodEnum<{
     male: "male";
     female: "female";
     x: "x";
    }>>>;
    dob: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    birth_city: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    residence_country: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    nationality: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    passport_no: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    passport_expiry: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    passport_country: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    phone: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    occupation: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    kin_name: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    kin_relationship: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    kin_email: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    kin_mobile: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    have_sailed_before: z.ZodOptional<z.ZodNullable<z.ZodLiteral<0 | 1>>>;
    diets: z.ZodOptional<z.ZodArray<z.ZodEnum<{
     "Lactose Intolerance": "Lactose Intolerance";
     "Gluten Free": "Gluten Free";
     Vegetarian: "Vegetarian";
     Vegan: "Vegan";
    }>>>;
    allergies: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    first_name: z.ZodNullable<z.ZodString>;
    last_name: z.ZodNullable<z.ZodString>;
   }, z.core.$strip>>;
   isGroupLeader: z.ZodBoolean;
   isGuestsDetailsCompleted: z.ZodBoolean;
  }, z.core.$strip>;
  groupLeader: z.ZodLiteral<0 | 1>;
  bankTransferOptions: z.ZodArray<z.ZodObject<{
   id: z.ZodInt;
   code: z.ZodString;
   name: z.ZodString;
   currency_code: z.ZodEnum<{
    EUR: "EUR";
    GBP: "GBP";
    USD: "USD";
    AUD: "AUD";
    NZD: "NZD";
    CAD: "CAD";
    ZAR: "ZAR";
    JPY: "JPY";
    KRW: "KRW";
    PHP: "PHP";
    TWD: "TWD";
    CNY: "CNY";
    INR: "INR";
    THB: "THB";
   }>;
   bank_name: z.ZodString;
   html_template: z.ZodNullable<z.ZodString>;
   countries: z.ZodArray<z.ZodString>;
   account: z.ZodObject<{
    accountName: z.ZodString;
    items: z.ZodArray<z.ZodObject<{
     itemName: z.ZodString;
     value: z.ZodString;
    }, z.core.$strip>>;
   }, z.core.$strip>;
   paymentLink: z.ZodNullable<z.ZodString>;
   qrcode: z.ZodNullable<z.ZodString>;
  }, z.core.$strip>>;
  acceptsCards: z.ZodBoolean;
  survey: z.ZodNullable<z.ZodObject<{
   id: z.ZodInt;
   description: z.ZodString;
   questions: z.ZodArray<z.ZodObject<{
    id: z.ZodInt;
    description: z.ZodString;
    allow_multiple_answers: z.ZodLiteral<0 | 1>;
    options: z.ZodArray<z.ZodObject<{
     id: z.ZodInt;
     display_text: z.ZodString;
     allow_open_answer: z.ZodLiteral<0 | 1>;
    }, z.core.$strip>>;
   }, z.core.$strip>>;
  }, z.core.$strip>>;
 }, z.core.$strip>;
 services: z.ZodArray<z.ZodObject<{
  id: z.ZodInt;
  service_date_id: z.ZodInt;
  name: z.ZodString;
  description: z.ZodString;
  cost_per_person: z.ZodNumber;
  currency_code: z.ZodEnum<{
   EUR: "EUR";
   GBP: "GBP";
   USD: "USD";
   AUD: "AUD";
   NZD: "NZD";
   CAD: "CAD";
   ZAR: "ZAR";
   JPY: "JPY";
   KRW: "KRW";
   PHP: "PHP";
   TWD: "TWD";
   CNY: "CNY";
   INR: "INR";
   THB: "THB";
  }>;
  currency_symbol: z.ZodString;
  capacity: z.ZodInt;
  booked: z.ZodInt;
  real_service_date: z.ZodString;
  all_day: z.ZodLiteral<0 | 1>;
  service_time: z.ZodNullable<z.ZodString>;
  booking_time_expired: z.ZodBoolean;
  guest_purchases: z.ZodArray<z.ZodObject<{
   id: z.ZodInt;
   name: z.ZodString;
   last_name: z.ZodString;
  }, z.core.$strip>>;
 }, z.core.$strip>>;
}, z.core.$strip>;
export type WireBankOption = z.infer<typeof bankOptionSchema>;
export type WireSurvey = z.infer<typeof surveySchema>;
export type WireService = z.infer<typeof serviceSchema>;
export type WireSummary = z.infer<typeof summarySchema>;
export {};
}
declare module '~/contract/summary-path' {
export function summaryPath(reference?: string): string;
}
declare module '~/contract/summary-wire' {
import { type BankOption, type BookingSummary, type Extra } from '~/domain';
import type { WireBankOption, WireService, WireSummary } from '~/contract/summary';
export function summaryToWire(summary: BookingSummary, now: Date): WireSummary;
export function summaryFromWire({ guestBooking, services }: WireSummary): BookingSummary;
export function bankOptionToWire(option: BankOption): WireBankOption;
export function bankOptionFromWire(wire: WireBankOption): BankOption;
export function extraToWire(extra: Extra): WireService;
}
declare module '~/domain' {
export * from '~/domain/account';
export * from '~/domain/amount-text';
export * from '~/domain/bank-options';
export * from '~/domain/booking';
export * from '~/domain/brand';
export * from '~/domain/card-fee';
export * from '~/domain/constants';
export * from '~/domain/counted';
export * from '~/domain/countries';
export * from '~/domain/dates';
export * from '~/domain/email';
export * from '~/domain/extras';
export * from '~/domain/money';
export * from '~/domain/passenger-dates';
export * from '~/domain/passenger-words';
export * from '~/domain/passenger';
export * from '~/domain/payment-amount';
export * from '~/domain/phone';
export * from '~/domain/reference';
export * from '~/domain/roles';
export * from '~/domain/survey';
export * from '~/domain/text';
export * from '~/domain/payment-choices';
export * from '~/domain/payment';
export * from '~/domain/refund';
export * from '~/domain/reminders';
export * from '~/domain/readiness';
}
declare module '~/domain/account' {
import { type PlainDate } from '~/domain/dates';
import type { Currency, MinorUnits } from '~/domain/money';
export interface Account {
 currency: Currency;
 total: MinorUnits;
 deposit: MinorUnits;
 paid: MinorUnits;
 depositDue: PlainDate;
 balanceDue: PlainDate;
}
export interface Instalment {
 kind: 'deposit' | 'balance';
 amount: MinorUnits;
 due: PlainDate;
}
export type DepositStatus = 'Paid' | 'Late' | 'Not Paid';
export type BalanceStatus = 'Over Paid' | 'Paid' | 'Late' | 'On time';
export type PaymentStatus = 'full' | 'late' | 'deposit' | 'partial' | 'none';
export const PAYMENT_STATUSES: Record<PaymentStatus, {
 code: number;
 label: string;
}>;
export function amountRemaining(account: Account): MinorUnits;
export function credit(account: Account): MinorUnits;
export function cappedDeposit({ deposit, total }: Pick<Account, 'deposit' | 'total'>): MinorUnits;
export function nextInstalment(account: Account): Instalment | null;
export function completesDeposit({ paid, deposit, total }: Pick<Account, 'paid' | 'deposit' | 'total'>, amount: MinorUnits): boolean;
export function depositStatus(account: Account, today: PlainDate): DepositStatus;
export function balanceStatus(account: Account, today: PlainDate): BalanceStatus;
export function paymentStatus(account: Account, today: PlainDate): PaymentStatus;
export function defaultBalanceDue(startDate: PlainDate, payPeriodWeeks: number): PlainDate;
export function defaultDepositDue(bookedOn: PlainDate, balanceDue: PlainDate): PlainDate;
}
declare module '~/domain/amount-text' {
import { type Currency, type MinorUnits } from '~/domain/money';
export type DecimalMark = '.' | ',';
export type AmountReading = {
 ok: true;
 amount: MinorUnits;
} | {
 ok: false;
 problem: 'unreadable' | 'ambiguous' | 'too-many-decimals';
};
export function parseAmount(input: string, currency: Currency, decimalMark?: DecimalMark): AmountReading;
export function decimalMarkOf(input: string): DecimalMark | null;
export function isSignOf(currency: Currency, sign: string): boolean;
export function splitAmount(text: string): {
 figure: string;
 signs: string[];
};
}
declare module '~/domain/bank-options' {
import type { BrandLook } from '~/domain/brand';
import type { Currency } from '~/domain/money';
export const OTHER_COUNTRIES = "OTHERS";
export const CANARY_ISLANDS = "ESCN";
export interface BankOption {
 id: number;
 code: string;
 name: string;
 currency: Currency;
 bankName: string;
 countries: string[];
 accountName: string;
 accountItems: {
  name: string;
  value: string;
 }[];
 noteHtml: string | null;
 paymentUrl: string | null;
}
export type TransferProvider = BankOption & {
 paymentUrl: string;
};
export interface BankTransfer {
 reference: string;
 brand: BrandLook;
 options: BankOption[];
}
export function transferProviders(options: readonly BankOption[]): TransferProvider[];
export function payableAccounts(options: readonly BankOption[]): BankOption[];
export function selectBankOption(options: readonly BankOption[], country: string | null): BankOption | null;
export function accountFacts(option: BankOption): BankOption['accountItems'];
}
declare module '~/domain/booking' {
import { type Account, type Instalment } from '~/domain/account';
import type { BankOption } from '~/domain/bank-options';
import type { Brand } from '~/domain/brand';
import type { CardFeeRule } from '~/domain/card-fee';
import { type PlainDate } from '~/domain/dates';
import type { Extra } from '~/domain/extras';
import type { MinorUnits } from '~/domain/money';
import { type Passenger } from '~/domain/passenger';
import type { Survey } from '~/domain/survey';
export interface Route {
 id: number;
 name: string;
 country: string;
 guideUrl: string | null;
 startLocation: string | null;
 endLocation: string | null;
 startTime: string | null;
 endTime: string | null;
}
export interface Departure {
 id: number;
 startDate: PlainDate;
 durationDays: number;
 boat: string | null;
}
export interface Booking {
 id: number;
 reference: string;
 firstName: string;
 lastName: string;
 brand: Brand;
 route: Route;
 departure: Departure;
 className: string | null;
 account: Account;
 paidByViewer: MinorUnits;
 pendingByOthers: MinorUnits;
 isCheckingPayment: boolean;
 voucher: {
  amount: MinorUnits;
  expires: PlainDate | null;
 } | null;
 isOnHold: boolean;
 isCancelled: boolean;
 isSuspended: boolean;
 hidesExtras: boolean;
 waivesCardFee: boolean;
 friends: string;
 answers: Record<string, string> | null;
 passengers: Passenger[];
 viewerIsLead: boolean;
}
export interface BookingSummary {
 booking: Booking;
 extras: Extra[];
 bankOptions: BankOption[];
 acceptsCards: boolean;
 survey: Survey | null;
}
export function finishDate(departure: Pick<Departure, 'startDate' | 'durationDays'>): PlainDate;
export function guestDetailsComplete(booking: Booking): boolean;
export function isGoingAhead(booking: Pick<Booking, 'isOnHold' | 'isCancelled'>): boolean;
export function instalmentDue(booking: Booking): Instalment | null;
export function isOverdue(instalment: Instalment, booking: Booking, now: Date): boolean;
export function extrasMenuState(summary: BookingSummary): 'hidden' | 'empty' | 'open';
export function travelAdviceUrl(booking: Booking): string | null;
export function cardFeeRule({ brand, waivesCardFee }: Booking): CardFeeRule | null;
export function openingPage(screenWidth: number): 'summary' | 'landing';
export type OpeningStep = 'questions' | 'survey';
export function openingStep({ booking, survey }: BookingSummary, isAdminView: boolean, passed?: readonly OpeningStep[]): OpeningStep | null;
export function inTripOrder<Trip extends Booking>(bookings: readonly Trip[], now: Date): Trip[];
}
declare module '~/domain/brand' {
import type { CardFeeRule } from '~/domain/card-fee';
export interface BrandLook {
 abbr: string;
 name: string;
 colour: string;
 logoUrl: string | null;
 backgroundUrl: string | null;
}
export interface WelcomeQuestion {
 id: string;
 text: string;
 options: {
  code: string;
  text: string;
 }[];
}
export interface Brand extends BrandLook {
 id: number;
 label: string;
 fleetLabel: string;
 guideLabel: string | null;
 email: string;
 termsUrl: string | null;
 adviceUrl: string | null;
 timeZone: string;
 payPeriodWeeks: number;
 extrasCloseDays: number;
 cardFee: CardFeeRule;
 guestNotes: string[];
 questions: WelcomeQuestion[];
 questionsIntroHtml: string | null;
}
export function offersAnswer(question: WelcomeQuestion, code: string | undefined): boolean;
export function describeErasure(afterDays: number | null): string;
}
declare module '~/domain/card-fee' {
import type { MinorUnits } from '~/domain/money';
export interface CardFeeRule {
 basisPoints: number;
 exemptCountries: readonly string[];
}
export const DEFAULT_FEE_EXEMPT_COUNTRIES: readonly string[];
export function cardFee(amount: MinorUnits, rule: CardFeeRule, cardCountry: string | null): MinorUnits;
}
declare module '~/domain/constants' {
export const DESKTOP_BREAKPOINT_PX = 851;
export const DEFAULT_PAY_PERIOD_WEEKS = 6;
export const DEPOSIT_GRACE_DAYS = 7;
export const DEFAULT_EXTRAS_CLOSE_DAYS = 10;
export const HOLD_MINUTES = 15;
export const MAX_PLACES = 500;
export const MAX_TRIP_DAYS = 366;
export const MAX_TEXT_LENGTH = 500;
export const DEFAULT_MIN_PASSWORD_LENGTH = 6;
export const EARLIEST_BIRTH_YEAR = 1901;
export const PASSPORT_VALIDITY_MONTHS = 6;
export const MAX_ERASE_AFTER_DAYS = 3650;
export const DEFAULT_PHONE_COUNTRY = "GB";
export const VIEW_AS_LINK_SECONDS = 60;
export const VIEW_AS_SESSION_SECONDS = 180;
export const UNKNOWN_CARD_LOCATION = "XX";
}
declare module '~/domain/counted' {
export function figure(count: number): string;
export function counted(count: number, noun: string): string;
}
declare module '~/domain/countries' {
export const COUNTRY_CODES: readonly string[];
export const EEA_AND_UK: readonly string[];
export function countryName(code: string): string;
export function countriesByName(): {
 code: string;
 name: string;
}[];
}
declare module '~/domain/dates' {
export type PlainDate = string;
export const DATE_FORMATS: {
 readonly long: "EEEE d MMMM y";
 readonly medium: "d MMMM yyyy";
 readonly short: "d MMM yyyy";
 readonly wire: "yyyy-MM-dd";
};
export function isPlainDate(text: string): boolean;
export const BOOKING_YEARS: string;
export function isInBookingYears(date: PlainDate): boolean;
export function formatDate(date: PlainDate, style?: keyof typeof DATE_FORMATS): string;
export function plusDays(date: PlainDate, days: number): PlainDate;
export function todayIn(timeZone: string, now: Date): PlainDate;
export function hasPassed(date: PlainDate, today: PlainDate): boolean;
}
declare module '~/domain/email' {
export function normaliseEmail(text: string): string;
export function isEmail(text: string): boolean;
}
declare module '~/domain/extras' {
import { type PlainDate } from '~/domain/dates';
import type { Currency, MinorUnits } from '~/domain/money';
export interface Extra {
 id: number;
 dateId: number;
 name: string;
 description: string;
 price: MinorUnits;
 currency: Currency;
 capacity: number;
 booked: number;
 date: PlainDate;
 time: string | null;
 isClosed: boolean;
 purchases: {
  id: number;
  firstName: string;
  lastName: string;
 }[];
}
export interface SeatHolder {
 firstName: string;
 lastName: string;
 passengerId?: number | null;
}
export function seatsLeft({ capacity, booked }: Pick<Extra, 'capacity' | 'booked'>): number;
export function extraState(extra: Extra): 'book' | 'buy-more' | 'sold-out' | 'closed';
export function extraTotal(price: MinorUnits, people: number): MinorUnits;
export function extrasAreClosed(startDate: PlainDate, closeDays: number, today: PlainDate): boolean;
}
declare module '~/domain/money' {
export type MinorUnits = number;
const CURRENCY_FACTS: {
 readonly EUR: {
  readonly symbol: "€";
  readonly decimals: 2;
 };
 readonly GBP: {
  readonly symbol: "£";
  readonly decimals: 2;
 };
 readonly USD: {
  readonly symbol: "$";
  readonly decimals: 2;
 };
 readonly AUD: {
  readonly symbol: "$";
  readonly decimals: 2;
 };
 readonly NZD: {
  readonly symbol: "$";
  readonly decimals: 2;
 };
 readonly CAD: {
  readonly symbol: "$";
  readonly decimals: 2;
 };
 readonly ZAR: {
  readonly symbol: "R";
  readonly decimals: 2;
 };
 readonly JPY: {
  readonly symbol: "¥";
  readonly decimals: 0;
 };
 readonly KRW: {
  readonly symbol: "₩";
  readonly decimals: 0;
 };
 readonly PHP: {
  readonly symbol: "₱";
  readonly decimals: 2;
 };
 readonly TWD: {
  readonly symbol: "$";
  readonly decimals: 2;
 };
 readonly CNY: {
  readonly symbol: "¥";
  readonly decimals: 2;
 };
 readonly INR: {
  readonly symbol: "₹";
  readonly decimals: 2;
 };
 readonly THB: {
  readonly symbol: "฿";
  readonly decimals: 2;
 };
};
export type Currency = keyof typeof CURRENCY_FACTS;
export const CURRENCIES: [Currency, ...Currency[]];
export function parseCurrency(text: string): Currency | null;
export function currencySymbol(currency: Currency): string;
export function currencyDecimals(currency: Currency): number;
export function toMajorUnits(amount: MinorUnits, currency: Currency): number;
export function toMinorUnits(amount: number, currency: Currency): MinorUnits;
export function formatMoney(amount: MinorUnits, currency: Currency): string;
export function formatMoneyWithCode(amount: MinorUnits, currency: Currency): string;
export function splitEqually(total: MinorUnits, people: number): MinorUnits[];
export {};
}
declare module '~/domain/passenger' {
import type { PlainDate } from '~/domain/dates';
export const SEXES: readonly ["male", "female", "x"];
export type Sex = (typeof SEXES)[number];
export const DIETS: readonly ["Lactose Intolerance", "Gluten Free", "Vegetarian", "Vegan"];
export type Diet = (typeof DIETS)[number];
export interface PassengerDetails {
 firstName: string | null;
 middleNames: string | null;
 lastName: string | null;
 email: string | null;
 sex: Sex | null;
 dateOfBirth: PlainDate | null;
 birthCity: string | null;
 residenceCountry: string | null;
 nationality: string | null;
 passportNumber: string | null;
 passportExpiry: PlainDate | null;
 passportCountry: string | null;
 phone: string | null;
 occupation: string | null;
 kinName: string | null;
 kinRelationship: string | null;
 kinEmail: string | null;
 kinPhone: string | null;
 hasSailedBefore: boolean | null;
 diets: Diet[];
 allergies: string | null;
}
export type PassengerField = keyof PassengerDetails;
export type InvitationStatus = 'not-invited' | 'invited' | 'signed-in';
export interface Passenger {
 id: number;
 firstName: string | null;
 lastName: string | null;
 isLead: boolean;
 isReserved: boolean;
 isViewer: boolean;
 status: InvitationStatus;
 invitedEmail: string | null;
 missingFields: PassengerField[];
 erasedOn: PlainDate | null;
 details: PassengerDetails | null;
}
export const PASSENGER_FIELD_LABELS: Record<PassengerField, string>;
export const PASSENGER_FIELDS: PassengerField[];
export const REQUIRED_PASSENGER_FIELDS: readonly PassengerField[];
export const OPTIONAL_PASSENGER_FIELDS: readonly PassengerField[];
export const ERASED_FIELDS: readonly PassengerField[];
export function missingFields(place: PassengerDetails & Pick<Passenger, 'isReserved' | 'erasedOn'>): PassengerField[];
export function isComplete(passenger: Pick<Passenger, 'missingFields'>): boolean;
export function fullName(person: {
 firstName: string | null;
 lastName: string | null;
}): string;
export function takesInvitations(place: Pick<Passenger, 'isLead' | 'isReserved'>): boolean;
export function mayEditPlace(place: Pick<Passenger, 'isViewer' | 'status'>, viewerIsLead: boolean): boolean;
}
declare module '~/domain/passenger-dates' {
import { type PlainDate } from '~/domain/dates';
export function daysOfferedIn(month: number): number;
export function birthYears(today: PlainDate): number[];
export function isPossibleBirthDate(date: string, today: PlainDate): boolean;
export function passportExpiresTooSoon(expiry: PlainDate, tripEnd: PlainDate): boolean;
}
declare module '~/domain/passenger-words' {
import type { PassengerDetails, PassengerField, Sex } from '~/domain/passenger';
export const SEX_LABELS: Record<Sex, string>;
export const PASSENGER_SECTIONS: Record<string, PassengerField[]>;
export function detailsInWords(details: PassengerDetails): Record<PassengerField, string | null>;
}
declare module '~/domain/payment' {
import type { PlainDate } from '~/domain/dates';
import type { Currency, MinorUnits } from '~/domain/money';
export interface PaymentSelection {
 transaction: string;
 bookingId: number;
 bookingReference: string;
 guestName: string;
 guestEmail: string;
 currency: Currency;
 amount: MinorUnits;
 fee: MinorUnits;
 total: MinorUnits;
 feeDescription: string | null;
 extra: {
  id: number;
  orderId: number;
  description: string;
 } | null;
 stripeKey: string;
 stripeJsUrl: string | null;
}
export type CardOutcome = {
 kind: 'paid';
 fee: MinorUnits;
} | {
 kind: 'checking';
} | {
 kind: 'authenticate';
 clientSecret: string;
 paymentMethodId: string;
} | {
 kind: 'fee-consent';
 fee: MinorUnits;
 total: MinorUnits;
};
export const LEDGER_KINDS: readonly ["opening", "payment", "voucher", "refund", "reversal", "chargeback"];
export const LEDGER_PURPOSES: readonly ["trip", "fee", "extra"];
export interface PaymentRecord {
 id: number;
 kind: (typeof LEDGER_KINDS)[number];
 towards: (typeof LEDGER_PURPOSES)[number];
 amount: MinorUnits;
 currency: Currency;
 paidOn: PlainDate;
 description: string;
 method: string;
 payerId: number | null;
 payerName: string | null;
}
}
declare module '~/domain/payment-amount' {
import { type Account } from '~/domain/account';
import type { Currency, MinorUnits } from '~/domain/money';
export const MAX_CARD_PAYMENT: MinorUnits;
export function minimumCardPayment(currency: Currency): MinorUnits;
export function paymentAmountProblem(amount: MinorUnits, account: Account): 'below-minimum' | 'above-remaining' | 'above-maximum' | null;
}
declare module '~/domain/payment-choices' {
import type { Booking } from '~/domain/booking';
import { type MinorUnits } from '~/domain/money';
export interface PaymentChoice {
 kind: 'deposit' | 'share' | 'everything';
 amount: MinorUnits;
}
export function amountPayable({ account, pendingByOthers }: Booking): MinorUnits;
export function myShare(booking: Booking): MinorUnits;
export function paymentChoices(booking: Booking): PaymentChoice[];
}
declare module '~/domain/phone' {
import { type CountryCode } from 'libphonenumber-js/min';
export function toE164(text: string, country?: CountryCode): string | null;
}
declare module '~/domain/readiness' {
import { type Account } from '~/domain/account';
import { type Departure } from '~/domain/booking';
import { missingFields, type PassengerField } from '~/domain/passenger';
export interface Readiness {
 missingFields: PassengerField[];
 hasExpiringPassport: boolean;
 isReady: boolean;
}
export function readinessOf(place: Parameters<typeof missingFields>[0], account: Account, departure: Departure): Readiness;
}
declare module '~/domain/reference' {
export function isReference(text: string): boolean;
}
declare module '~/domain/refund' {
import type { MinorUnits } from '~/domain/money';
export interface AmountAndFee {
 amount: MinorUnits;
 fee: MinorUnits;
}
export function feeToReturn(paid: AmountAndFee, returned: AmountAndFee, amount: MinorUnits): MinorUnits;
export function splitRefund(paid: AmountAndFee, returned: AmountAndFee, sum: MinorUnits): AmountAndFee;
}
declare module '~/domain/reminders' {
import { type Booking } from '~/domain/booking';
import { type PlainDate } from '~/domain/dates';
export const REMINDER_SLUGS: readonly ["week-predeparture", "deposit-reminder", "payment-reminder", "details-missing", "passenger-details-missing", "predeparture"];
export type ReminderSlug = (typeof REMINDER_SLUGS)[number];
export type Milestone = 'depositDue' | 'balanceDue' | 'departure';
export interface Reminder {
 from: {
  daysBefore: number;
  milestone: Milestone;
 };
 until: {
  daysBefore: number;
  milestone: Milestone;
 };
 readers: 'lead' | 'invited' | 'everyone';
 chases: 'deposit' | 'balance' | 'any-details' | 'own-details' | null;
}
export const REMINDERS: Record<ReminderSlug, Reminder>;
export function isCivilHour(timeZone: string, now: Date): boolean;
export function reminderBounds({ from, until }: Reminder, today: PlainDate): {
 latestFrom: PlainDate;
 earliestUntil: PlainDate;
};
export function isReminderTimely(slug: ReminderSlug, { account, departure, brand }: Booking, about: PlainDate, now: Date): boolean;
export function isReminderOwed(slug: ReminderSlug, booking: Booking, now: Date): boolean;
}
declare module '~/domain/roles' {
export const ROLES: readonly ["guest", "admin", "super", "contractor"];
export type Role = (typeof ROLES)[number];
export function runsTheOffice(role: Role): boolean;
}
declare module '~/domain/survey' {
export interface SurveyQuestion {
 id: number;
 text: string;
 allowsMany: boolean;
 options: {
  id: number;
  text: string;
  isOpen: boolean;
 }[];
}
export interface Survey {
 id: number;
 description: string;
 questions: SurveyQuestion[];
}
export interface SurveyChoice {
 optionId: number;
 text: string;
}
export interface SurveyAnswer {
 questionId: number;
 choices: SurveyChoice[];
}
export function answersQuestion(question: SurveyQuestion, choices: readonly SurveyChoice[]): boolean;
}
declare module '~/domain/text' {
export function normaliseText(text: string): string;
export function normaliseLines(text: string): string;
}
declare module '~/platform' {
export { api } from '~/platform/api';
export { ApiError, describeFailure } from '~/platform/api-error';
export { bus, toast, type DialogRequest, type Events } from '~/platform/bus';
export { CheckoutContext, useCheckout, type OpenCheckout } from '~/platform/checkout';
export { DialogContext, useDialog, type OpenDialog } from '~/platform/dialog';
export { drafts } from '~/platform/drafts';
export { connectHost, type Host } from '~/platform/host';
export { loadBooking } from '~/platform/load-booking';
export { Link, RouteParamsContext, navigate, useRouteParams, type RouteParams } from '~/platform/navigation';
export { sessionStore, useSession, useSummary, type Session, type Viewer } from '~/platform/session';
}
declare module '~/platform/api' {
export const api: {
 get: <Answer>(path: string) => Promise<Answer>;
 post: <Answer>(path: string, body: object, headers?: Record<string, string>) => Promise<Answer>;
 put: <Answer>(path: string, body: object, headers?: Record<string, string>) => Promise<Answer>;
 upload<Answer, Progress>(path: string, file: Blob, { signal, onProgress }: {
  signal?: AbortSignal;
  onProgress: (progress: Progress) => void;
 }): Promise<Answer>;
 download(path: string, fileName: string): Promise<void>;
};
}
declare module '~/platform/api-error' {
import { type Failure } from '~/contract';
export class ApiError extends Error {
 readonly status: number;
 readonly failure?: (Partial<Failure> | null) | undefined;
 readonly code: string | undefined;
 readonly details: Failure['messages'];
 constructor(status: number, failure?: (Partial<Failure> | null) | undefined);
 get isTemporary(): boolean;
}
export function describeFailure(error: unknown): string;
}
declare module '~/platform/bus' {
import type { BrandLook, PaymentSelection } from '~/domain';
export type DialogRequest = {
 dialog: 'profile';
} | {
 dialog: 'contact';
} | {
 dialog: 'invite';
 passengerId: number;
};
export interface Events {
 'booking:changed': void;
 'brand:identified': {
  brand: BrandLook | null;
 };
 'checkout:requested': {
  selection: PaymentSelection;
 };
 'payment:completed': {
  selection: PaymentSelection;
  success: boolean;
 };
 'dialog:requested': DialogRequest;
 'toast:requested': {
  tone: 'success' | 'error';
  text: string;
 };
 'sign-out:requested': void;
 'session:ended': void;
}
export const bus: {
 emit<Name extends keyof Events>(name: Name, ...[detail]: Events[Name] extends void ? [] : [Events[Name]]): void;
 on<Name extends keyof Events>(name: Name, listener: (detail: Events[Name]) => void): () => void;
};
export const toast: {
 success: (text: string) => void;
 error: (text: string) => void;
};
}
declare module '~/platform/checkout' {
import { type Context } from 'react';
import type { PaymentSelection } from '~/domain';
export interface OpenCheckout {
 selection: PaymentSelection;
 isResumed: boolean;
 close: () => void;
 isStillOpen: () => boolean;
}
export const CheckoutContext: Context<OpenCheckout | null>;
export function useCheckout(): OpenCheckout;
}
declare module '~/platform/dialog' {
import type { DialogRequest } from '~/platform/bus';
export interface OpenDialog {
 request: DialogRequest | null;
 minPasswordLength: number;
 close: () => void;
}
export const DialogContext: import("react").Context<OpenDialog | null>;
export function useDialog(): OpenDialog;
}
declare module '~/platform/drafts' {
export const drafts: {
 keys(): string[];
 read(key: string): unknown;
 write(key: string, value: unknown): boolean;
 discard(key: string): void;
};
}
declare module '~/platform/host' {
export interface Host {
 send: (path: string, init: RequestInit) => Promise<Response>;
 navigate: (path: string, options?: {
  replace?: boolean;
 }) => void;
}
export function connectHost(shell: Host): void;
export function theHost(): Host;
}
declare module '~/platform/load-booking' {
import type { BookingSummary } from '~/domain';
export function loadBooking(reference?: string, signal?: AbortSignal): Promise<BookingSummary>;
}
declare module '~/platform/navigation' {
import { type ComponentProps, type ReactNode } from 'react';
import { type Host } from '~/platform/host';
export type RouteParams = Readonly<Record<string, string | undefined>>;
export const RouteParamsContext: import("react").Context<Readonly<Record<string, string | undefined>>>;
export function useRouteParams(): RouteParams;
export const navigate: Host['navigate'];
export function Link({ to, ...anchor }: Omit<ComponentProps<'a'>, 'href'> & {
 to: string;
}): ReactNode;
}
declare module '~/platform/read-lines' {
export function readJsonLines({ body }: Response): AsyncGenerator<object>;
}
declare module '~/platform/session' {
import { type StoreApi } from 'zustand/vanilla';
import type { Booking, BookingSummary, Role } from '~/domain';
export interface Viewer {
 id: number;
 role: Role;
 isAdminView: boolean;
}
export interface Session {
 viewer: Viewer | null;
 summary: BookingSummary | null;
 trips: Booking[];
}
export const sessionStore: StoreApi<Session>;
export function useSession<Slice>(select: (session: Session) => Slice): Slice;
export function useSummary(): BookingSummary;
}
declare module '~/ui' {
export { Badge } from '~/ui/badge';
export { Button, buttonClass } from '~/ui/button';
export { Card } from '~/ui/card';
export { Dialog } from '~/ui/dialog';
export { EmptyState } from '~/ui/empty-state';
export { EmailLink, ExternalLink } from '~/ui/external-link';
export { Fact, Facts } from '~/ui/facts';
export { Choice, Field, FieldGroup, SelectField, TextField, controlClass } from '~/ui/field';
export { InstalmentNotice } from '~/ui/instalment-notice';
export { Money } from '~/ui/money';
export { Notice } from '~/ui/notice';
export { PageHeading } from '~/ui/page-heading';
export { Skeleton } from '~/ui/skeleton';
export { Spinner } from '~/ui/spinner';
export { Stack } from '~/ui/stack';
export type { Tone } from '~/ui/tone';
}
declare module '~/ui/badge' {
import type { ReactNode } from 'react';
import { type Tone } from '~/ui/tone';
export function Badge({ tone, children }: {
 tone: Tone;
 children: ReactNode;
}): ReactNode;
}
declare module '~/ui/button' {
import type { ComponentProps, ReactNode } from 'react';
export type ButtonLook = 'primary' | 'secondary' | 'plain';
export function buttonClass(look: ButtonLook): string;
interface ButtonProps extends ComponentProps<'button'> {
 look?: ButtonLook;
 isLoading?: boolean;
}
export function Button({ look, isLoading, ...button }: ButtonProps): ReactNode;
export {};
}
declare module '~/ui/card' {
import { type ReactNode } from 'react';
export function Card(props: {
 title?: string;
 className?: string;
 children: ReactNode;
}): ReactNode;
}
declare module '~/ui/dialog' {
import { type ReactNode } from 'react';
interface DialogProps {
 title: string;
 onClose: () => void;
 isBusy?: boolean;
 children: ReactNode;
}
export function Dialog({ title, onClose, isBusy, children }: DialogProps): ReactNode;
export {};
}
declare module '~/ui/empty-state' {
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
export function EmptyState(props: {
 icon: LucideIcon;
 title: string;
 children: ReactNode;
}): ReactNode;
}
declare module '~/ui/external-link' {
import type { ComponentProps, ReactNode } from 'react';
export function ExternalLink(anchor: ComponentProps<'a'>): ReactNode;
export function EmailLink({ address }: {
 address: string;
}): ReactNode;
}
declare module '~/ui/facts' {
import type { ReactNode } from 'react';
export function Facts({ children }: {
 children: ReactNode;
}): ReactNode;
export function Fact({ label, children }: {
 label: string;
 children: ReactNode;
}): ReactNode;
}
declare module '~/ui/field' {
import { type ComponentProps, type ReactNode } from 'react';
export interface FieldProps {
 label: string;
 hint?: ReactNode;
 error?: string;
 isOptional?: boolean;
 className?: string;
}
export const controlClass: string | undefined;
export interface ControlProps {
 id: string;
 className: string | undefined;
 'aria-describedby': string | undefined;
 'aria-invalid': true | undefined;
}
export function Field(props: FieldProps & {
 children: (control: ControlProps) => ReactNode;
}): ReactNode;
export function FieldGroup(props: FieldProps & {
 children: ReactNode;
}): ReactNode;
export function TextField(props: FieldProps & ComponentProps<'input'>): ReactNode;
export function SelectField(props: FieldProps & ComponentProps<'select'>): ReactNode;
export function Choice({ label, ...input }: ComponentProps<'input'> & {
 label: string;
 type: 'radio' | 'checkbox';
}): ReactNode;
}
declare module '~/ui/instalment-notice' {
import type { ReactNode } from 'react';
import { type Booking } from '~/domain';
interface InstalmentNoticeProps {
 booking: Booking;
 dateStyle: 'long' | 'medium';
 action?: ReactNode;
}
export function InstalmentNotice({ booking, dateStyle, action }: InstalmentNoticeProps): ReactNode;
export {};
}
declare module '~/ui/money' {
import type { ReactNode } from 'react';
import { type Currency, type MinorUnits } from '~/domain';
export function Money({ amount, currency }: {
 amount: MinorUnits;
 currency: Currency;
}): ReactNode;
}
declare module '~/ui/notice' {
import type { ReactNode } from 'react';
import { type Tone } from '~/ui/tone';
interface NoticeProps {
 tone: Tone;
 role?: 'alert' | 'status';
 action?: ReactNode;
 children: ReactNode;
}
export function Notice({ tone, role, action, children }: NoticeProps): ReactNode;
export {};
}
declare module '~/ui/page-heading' {
import type { ReactNode } from 'react';
import type { Route } from '~/domain';
interface PageHeadingProps {
 title: string;
 route: Pick<Route, 'country' | 'name'>;
 aside?: ReactNode;
}
export function PageHeading({ title, route, aside }: PageHeadingProps): ReactNode;
export {};
}
declare module '~/ui/skeleton' {
import type { ReactNode } from 'react';
export function Skeleton(): ReactNode;
}
declare module '~/ui/spinner' {
import type { ReactNode } from 'react';
export function Spinner(): ReactNode;
}
declare module '~/ui/stack' {
import type { ReactNode } from 'react';
export function Stack({ children }: {
 children: ReactNode;
}): ReactNode;
}
declare module '~/ui/tone' {
export type Tone = 'info' | 'success' | 'warning' | 'danger';
export function toneClass(tone: Tone): string | undefined;
}
declare module '~/ui/wrap-focus' {
export function wrapFocus(event: KeyboardEvent): void;
}
