import {
  combinedVoucher,
  currencySymbol,
  finishDate,
  guestDetailsComplete,
  hasExpired,
  PAYMENT_STATUSES,
  paymentStatus,
  todayIn,
  toMajorUnits,
  toMinorUnits,
  vouchersOf,
  type Booking,
} from '../../domain';
import { brandFromWire, brandToWire } from '../brands/product-wire';
import { flag } from '../flag';
import { passengerFromWire, passengerToWire } from '../passengers/passenger-wire';
import { cardPaymentFromWire, cardPaymentToWire } from '../payments/payments-wire';
import { splitsFromWire, splitsToWire } from '../prices/splits-wire';
import type { WireBooking, WireFriends } from './schemas';

export function bookingToWire(booking: Booking, now: Date): WireBooking {
  const { account, brand, departure, route } = booking;
  const today = todayIn(brand.timeZone, now);
  const usable = vouchersOf(booking).filter((each) => !hasExpired(each, today));
  const voucher = combinedVoucher(usable) ?? booking.voucher;
  const major = (amount: number) => toMajorUnits(amount, account.currency);
  return {
    id: booking.id,
    reference: booking.reference,
    first_name: booking.firstName,
    last_name: booking.lastName,
    date_string: departure.startDate,
    start_time: route.startTime,
    finishDate: finishDate(departure),
    end_time: route.endTime,
    start_location: route.startLocation,
    end_location: route.endLocation,
    boat_schedule: {
      id: departure.id,
      trip_duration: departure.durationDays,
      boat: departure.boat,
      notices: departure.notices,
      product: brandToWire(brand),
      product_route: {
        id: route.id,
        full_name: route.name,
        country: { name: route.country },
        predeparture_doc: route.guideUrl,
        time_zone: route.timeZone,
        picture: route.pictureUrl,
        meeting_point: route.meetingPoint,
        map_link: route.mapUrl,
        base_phone: route.basePhone,
        notes: route.notes,
        days: route.days,
      },
    },
    product_class: booking.className ? { name: booking.className } : null,
    currency: account.currency,
    currency_code: account.currency,
    currency_symbol: currencySymbol(account.currency),
    total_cost: major(account.total),
    total_payment_calculed: major(account.paid),
    amountRemaining: major(account.total - account.paid),
    paid_by_viewer: major(booking.paidByViewer),
    pending_by_others: major(booking.pendingByOthers),
    checking_payment: booking.isCheckingPayment,
    card_payments: booking.cardPayments?.map(cardPaymentToWire),
    deposit_min: major(account.deposit),
    deposit_due: account.depositDue,
    due_date: account.balanceDue,
    ...splitsToWire(booking),
    pay_period: brand.payPeriodWeeks,
    payment_status: PAYMENT_STATUSES[paymentStatus(account, today)].code,
    zero_fee: flag(booking.waivesCardFee),
    total_voucher: major(voucher?.amount ?? 0),
    expire_voucher_date: voucher?.expires ?? null,
    vouchers: booking.vouchers?.map(({ amount, expires }) => ({ amount: major(amount), expires })),
    is_on_hold: flag(booking.isOnHold),
    is_cancelled: flag(booking.isCancelled),
    suspended: flag(booking.isSuspended),
    hide_extras: flag(booking.hidesExtras),
    friends_booking: flag(booking.friends !== ''),
    friends_booking_reference: booking.friends,
    question_answers: booking.answers,
    passengers: booking.passengers.length,
    booking_passengers: booking.passengers.map(passengerToWire),
    isGroupLeader: booking.viewerIsLead,
    isGuestsDetailsCompleted: guestDetailsComplete(booking),
  };
}

export function bookingFromWire(wire: WireBooking): Booking {
  const { boat_schedule: schedule, currency_code: currency } = wire;
  const route = schedule.product_route;
  const minor = (amount: number) => toMinorUnits(amount, currency);
  const { instalments, ...splits } = splitsFromWire(wire, currency);
  return {
    id: wire.id,
    reference: wire.reference,
    firstName: wire.first_name,
    lastName: wire.last_name,
    brand: brandFromWire(schedule.product),
    route: {
      id: route.id,
      name: route.full_name,
      country: route.country.name,
      guideUrl: route.predeparture_doc,
      startLocation: wire.start_location,
      endLocation: wire.end_location,
      startTime: wire.start_time,
      endTime: wire.end_time,
      timeZone: route.time_zone,
      pictureUrl: route.picture,
      meetingPoint: route.meeting_point,
      mapUrl: route.map_link,
      basePhone: route.base_phone,
      notes: route.notes,
      days: route.days,
    },
    departure: {
      id: schedule.id,
      startDate: wire.date_string,
      durationDays: schedule.trip_duration,
      boat: schedule.boat,
      notices: schedule.notices,
    },
    className: wire.product_class?.name ?? null,
    account: {
      currency,
      total: minor(wire.total_cost),
      deposit: minor(wire.deposit_min),
      paid: minor(wire.total_payment_calculed),
      depositDue: wire.deposit_due,
      balanceDue: wire.due_date,
      instalments,
    },
    ...splits,
    paidByViewer: minor(wire.paid_by_viewer),
    pendingByOthers: minor(wire.pending_by_others),
    isCheckingPayment: wire.checking_payment,
    cardPayments: wire.card_payments?.map(cardPaymentFromWire),
    voucher:
      wire.total_voucher > 0
        ? { amount: minor(wire.total_voucher), expires: wire.expire_voucher_date }
        : null,
    vouchers: wire.vouchers?.map(({ amount, expires }) => ({ amount: minor(amount), expires })),
    isOnHold: wire.is_on_hold === 1,
    isCancelled: wire.is_cancelled === 1,
    isSuspended: wire.suspended === 1,
    hidesExtras: wire.hide_extras === 1,
    waivesCardFee: wire.zero_fee === 1,
    friends: wire.friends_booking_reference,
    answers: wire.question_answers,
    passengers: wire.booking_passengers.map(passengerFromWire),
    viewerIsLead: wire.isGroupLeader,
  };
}

export function friendsToWire(bookingId: number, friends: string): WireFriends {
  return { bookingId, friends_booking: flag(friends !== ''), friends_booking_reference: friends };
}
