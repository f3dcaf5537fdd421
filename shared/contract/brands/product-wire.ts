import type { Brand } from '../../domain';
import { flag } from '../flag';
import type { WireProduct } from './schemas';

export function brandToWire(brand: Brand): WireProduct {
  return {
    id: brand.id,
    abbr: brand.abbr,
    name: brand.name,
    product_label: brand.label,
    fleet_label: brand.fleetLabel,
    guide_label: brand.guideLabel,
    email: brand.email,
    tc_link: brand.termsUrl,
    advice_link: brand.adviceUrl,
    time_zone: brand.timeZone,
    pay_period: brand.payPeriodWeeks,
    extras_close_days: brand.extrasCloseDays,
    colour: brand.colour,
    logo: brand.logoUrl,
    background: brand.backgroundUrl,
    cc_fee: brand.cardFee.basisPoints / 10_000,
    cc_fee_exempt_countries: [...brand.cardFee.exemptCountries],
    guestNotes: brand.guestNotes.map((description) => ({ description, is_showed: 1 })),
    show_question: flag(brand.questions.length > 0),
    question_description: brand.questionsIntroHtml,
    questions: brand.questions.map(({ id, text, options }) => ({
      id,
      question: text,
      question_options: options.map(({ code, text }) => ({ code, option: text })),
    })),
  };
}

export function brandFromWire(wire: WireProduct): Brand {
  return {
    id: wire.id,
    abbr: wire.abbr,
    name: wire.name,
    label: wire.product_label,
    fleetLabel: wire.fleet_label,
    guideLabel: wire.guide_label,
    email: wire.email,
    termsUrl: wire.tc_link,
    adviceUrl: wire.advice_link,
    timeZone: wire.time_zone,
    payPeriodWeeks: wire.pay_period,
    extrasCloseDays: wire.extras_close_days,
    colour: wire.colour,
    logoUrl: wire.logo,
    backgroundUrl: wire.background,
    cardFee: {
      basisPoints: Math.round(wire.cc_fee * 10_000),
      exemptCountries: wire.cc_fee_exempt_countries,
    },
    guestNotes: wire.guestNotes.map((note) => note.description),
    questionsIntroHtml: wire.question_description,
    questions: wire.questions.map(({ id, question, question_options }) => ({
      id,
      text: question,
      options: question_options.map(({ code, option }) => ({ code, text: option })),
    })),
  };
}
