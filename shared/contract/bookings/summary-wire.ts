import {
  currencySymbol,
  toMajorUnits,
  toMinorUnits,
  type BankOption,
  type BookingSummary,
  type Extra,
  type Survey,
} from '../../domain';
import { bookingFromWire, bookingToWire } from './booking-wire';
import { flag } from '../flag';
import { paths } from '../paths';
import type { WireBankOption, WireService, WireSummary, WireSurvey } from './summary-schemas';

export function summaryToWire(summary: BookingSummary, now: Date): WireSummary {
  return {
    guestBooking: {
      booking: bookingToWire(summary.booking, now),
      groupLeader: flag(summary.booking.viewerIsLead),
      bankTransferOptions: summary.bankOptions.map(bankOptionToWire),
      acceptsCards: summary.acceptsCards,
      survey: summary.survey && surveyToWire(summary.survey),
    },
    services: summary.extras.map(extraToWire),
    language: summary.language,
  };
}

export function summaryFromWire({ guestBooking, services, language }: WireSummary): BookingSummary {
  return {
    booking: bookingFromWire(guestBooking.booking),
    bankOptions: guestBooking.bankTransferOptions.map(bankOptionFromWire),
    acceptsCards: guestBooking.acceptsCards,
    survey: guestBooking.survey && surveyFromWire(guestBooking.survey),
    extras: services.map(extraFromWire),
    language,
  };
}

export function bankOptionToWire(option: BankOption): WireBankOption {
  return {
    id: option.id,
    code: option.code,
    name: option.name,
    currency_code: option.currency,
    bank_name: option.bankName,
    html_template: option.noteHtml,
    countries: option.countries,
    account: {
      accountName: option.accountName,
      items: option.accountItems.map(({ name, value }) => ({ itemName: name, value })),
    },
    paymentLink: option.paymentUrl,
    qrcode: option.paymentUrl && paths.paymentQrCode(option.id),
  };
}

export function bankOptionFromWire(wire: WireBankOption): BankOption {
  return {
    id: wire.id,
    code: wire.code,
    name: wire.name,
    currency: wire.currency_code,
    bankName: wire.bank_name,
    noteHtml: wire.html_template,
    countries: wire.countries,
    accountName: wire.account.accountName,
    accountItems: wire.account.items.map(({ itemName, value }) => ({ name: itemName, value })),
    paymentUrl: wire.paymentLink,
  };
}

function surveyToWire({ id, description, questions }: Survey): WireSurvey {
  return {
    id,
    description,
    questions: questions.map((question) => ({
      id: question.id,
      description: question.text,
      allow_multiple_answers: flag(question.allowsMany),
      options: question.options.map((option) => ({
        id: option.id,
        display_text: option.text,
        allow_open_answer: flag(option.isOpen),
      })),
    })),
  };
}

function surveyFromWire({ id, description, questions }: WireSurvey): Survey {
  return {
    id,
    description,
    questions: questions.map((question) => ({
      id: question.id,
      text: question.description,
      allowsMany: question.allow_multiple_answers === 1,
      options: question.options.map((option) => ({
        id: option.id,
        text: option.display_text,
        isOpen: option.allow_open_answer === 1,
      })),
    })),
  };
}

export function extraToWire(extra: Extra): WireService {
  return {
    id: extra.id,
    service_date_id: extra.dateId,
    name: extra.name,
    description: extra.description,
    picture: extra.pictureUrl,
    cost_per_person: toMajorUnits(extra.price, extra.currency),
    currency_code: extra.currency,
    currency_symbol: currencySymbol(extra.currency),
    capacity: extra.capacity,
    booked: extra.booked,
    held: extra.held,
    real_service_date: extra.date,
    all_day: flag(extra.time === null),
    service_time: extra.time,
    booking_time_expired: extra.isClosed,
    guest_purchases: extra.purchases.map(({ id, firstName, lastName }) => ({
      id,
      name: firstName,
      last_name: lastName,
    })),
  };
}

function extraFromWire(wire: WireService): Extra {
  return {
    id: wire.id,
    dateId: wire.service_date_id,
    name: wire.name,
    description: wire.description,
    pictureUrl: wire.picture,
    price: toMinorUnits(wire.cost_per_person, wire.currency_code),
    currency: wire.currency_code,
    capacity: wire.capacity,
    booked: wire.booked,
    held: wire.held,
    date: wire.real_service_date,
    time: wire.service_time,
    isClosed: wire.booking_time_expired,
    purchases: wire.guest_purchases.map(({ id, name, last_name }) => ({
      id,
      firstName: name,
      lastName: last_name,
    })),
  };
}
