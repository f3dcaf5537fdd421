// The demo catalogue in German, by default text.
import { KAURI_WINDS_WAIVER } from './routes';

const BOTH_BRANDS = { 'Account number': 'Kontonummer', SWIFT: 'SWIFT-Code' };

const AZURE_WAKE_WORDS = {
  'Azure Wake Sailing': 'Azure Wake Segelreisen',
  Yacht: 'Yacht',
  'Route Guide': 'Törnführer',
  'Anyone on the booking can pay, in as many parts as you like.':
    'Jeder Gast der Buchung kann zahlen, in beliebig vielen Teilbeträgen.',
  'A bank transfer shows here once our office has received it.':
    'Eine Überweisung sehen Sie hier, sobald sie bei uns eingegangen ist.',
  '<p><strong>Welcome aboard!</strong> Two quick questions help us match your crew with the right skipper.</p>':
    '<p><strong>Willkommen an Bord!</strong> Zwei kurze Fragen helfen uns, den passenden Skipper für Ihre Crew zu finden.</p>',
  'What kind of week are you hoping for?': 'Wie stellen Sie sich Ihre Woche vor?',
  'Quiet bays and long swims': 'Stille Buchten und viel Zeit zum Baden',
  'Harbour towns and late nights': 'Hafenstädte und lange Abende',
  'A bit of both': 'Von beidem etwas',
  'Would your crew like to help sail?': 'Möchte Ihre Crew beim Segeln mit anpacken?',
  'Yes, put us to work': 'Ja, sehr gern',
  'Now and then': 'Ab und zu',
  'No, we are here to relax': 'Nein, wir möchten uns erholen',
  'Tell us a little about your trip. It takes less than a minute.':
    'Erzählen Sie uns ein wenig über Ihre Reise. Es dauert keine Minute.',
  'How did you hear about us?': 'Wie sind Sie auf uns aufmerksam geworden?',
  'From a friend': 'Durch Freunde',
  'A web search': 'Über eine Suchmaschine',
  'Social media': 'In sozialen Medien',
  'Somewhere else': 'Auf anderem Weg',
  'What are you most looking forward to?': 'Worauf freuen Sie sich am meisten?',
  Sailing: 'Segeln',
  Swimming: 'Baden',
  'Food and wine': 'Essen und Wein',
  'Old towns': 'Altstädte',
  'Something else': 'Etwas anderes',
};

const DALMATIA = {
  'Split to Dubrovnik': 'Von Split nach Dubrovnik',
  'West Quay, Split': 'Westkai, Split',
  'Gruž Harbour, Dubrovnik': 'Hafen Gruž, Dubrovnik',
  'At the blue flag halfway along the quay. You can leave bags with us from 11:00.':
    'An der blauen Flagge in der Mitte des Kais. Ihr Gepäck können Sie ab 11:00 Uhr bei uns abgeben.',
  'Bring a soft bag: there is nowhere on board for a suitcase.':
    'Bitte packen Sie eine weiche Reisetasche: Für Koffer ist an Bord kein Platz.',
  'Towels, bedding and snorkels are waiting in your cabin.':
    'Handtücher, Bettwäsche und Schnorchel liegen in Ihrer Kabine bereit.',
  'Split to Šolta': 'Von Split nach Šolta',
  'Meet your skipper, cast off, and swim before supper.':
    'Skipper kennenlernen, Leinen los und vor dem Abendessen noch ins Meer.',
  Hvar: 'Hvar',
  'A morning among the Pakleni islands, and an evening in town.':
    'Ein Vormittag zwischen den Pakleni-Inseln, ein Abend in der Stadt.',
  Vis: 'Vis',
  'The longest sail of the week, to the quietest island.':
    'Der längste Schlag der Woche führt zur stillsten Insel.',
  Korčula: 'Korčula',
  'Tie up below the walls of the old town.': 'Wir machen unter den Mauern der Altstadt fest.',
  Mljet: 'Mljet',
  'Pine woods, salt lakes and a night at anchor.':
    'Pinienwälder, Salzseen und eine Nacht vor Anker.',
  'The Elaphiti islands': 'Die Elaphiten',
  'Short hops, and a sandy bay for lunch.': 'Kurze Etappen und mittags eine Sandbucht.',
  Dubrovnik: 'Dubrovnik',
  'Sail in past the city walls for a last dinner together.':
    'An der Stadtmauer vorbei segeln wir zum letzten gemeinsamen Abendessen.',
  Farewell: 'Abschied',
  'Breakfast on board, and ashore by nine.': 'Frühstück an Bord, bis neun Uhr geht es an Land.',
  'Sunset wine tasting on Hvar': 'Weinprobe bei Sonnenuntergang auf Hvar',
  'Five island wines and a table of small dishes, in a vineyard above the sea.':
    'Fünf Inselweine und kleine Köstlichkeiten in einem Weinberg über dem Meer.',
  'Blue Cave by speedboat': 'Mit dem Schnellboot zur Blauen Grotte',
  'An early run to Biševo, to reach the cave while the light is at its bluest.':
    'Früh am Morgen nach Biševo, wenn die Grotte am blauesten leuchtet.',
  'Mljet National Park by bike': 'Radtour im Nationalpark Mljet',
  'A bike, a park ticket and a picnic. Ride round the salt lakes at your own pace.':
    'Mit Fahrrad, Eintrittskarte und Picknick umrunden Sie die Salzseen in Ihrem eigenen Tempo.',
  'Dubrovnik city walls walk': 'Rundgang auf Dubrovniks Stadtmauer',
  'Two hours on the ramparts with a local guide, after the day-trippers have left.':
    'Zwei Stunden auf den Wehrgängen mit ortskundiger Führung, wenn die Tagesgäste fort sind.',
};

const SARONIC = {
  'Saronic Islands': 'Saronische Inseln',
  'Alimos Marina, Athens': 'Marina Alimos, Athen',
  'At the gate of pier 4.': 'Am Tor zu Steg 4.',
  'Hydra has no cars, so bring shoes that you can climb steps in.':
    'Hydra ist autofrei. Bringen Sie also Schuhe mit, in denen Sie gut Treppen steigen können.',
  'Athens to Aegina': 'Von Athen nach Ägina',
  'An afternoon sail, and pistachios on the quay.':
    'Ein Nachmittag unter Segeln, danach Pistazien am Kai.',
  Poros: 'Poros',
  'Through the narrow strait, past the clock tower.': 'Durch die Meerenge, am Uhrturm vorbei.',
  Hydra: 'Hydra',
  'Stone mansions around a harbour full of donkeys.':
    'Steinerne Herrenhäuser rund um einen Hafen voller Esel.',
};

export function azureWakeGerman(providerUrl: string): Record<string, string> {
  return {
    ...BOTH_BRANDS,
    ...AZURE_WAKE_WORDS,
    ...DALMATIA,
    ...SARONIC,
    'Euro account': 'Eurokonto',
    'United Kingdom account': 'Britisches Konto',
    'Australian account': 'Australisches Konto',
    'International account': 'Internationales Konto',
    Tidepay: 'Tidepay',
    IBAN: 'IBAN',
    BIC: 'BIC',
    BSB: 'BSB',
    'Sort code': 'Bankleitzahl (Sort Code)',
    'Bank address': 'Anschrift der Bank',
    '<p>A SEPA transfer usually reaches us <strong>within two working days</strong>.</p>':
      '<p>Eine SEPA-Überweisung erreicht uns meist <strong>innerhalb von zwei Werktagen</strong>.</p>',
    '<p>We convert pounds to euros on the day that they arrive.</p>':
      '<p>Pfund rechnen wir am Tag des Eingangs in Euro um.</p>',
    [`<p>Please send euros, and cover your own bank's charges. <a href="${providerUrl}">Compare them with Tidepay's</a>.</p>`]: `<p>Bitte überweisen Sie in Euro und übernehmen Sie die Gebühren Ihrer Bank. <a href="${providerUrl}">Mit den Gebühren von Tidepay vergleichen</a>.</p>`,
  };
}

export const KAURI_WINDS_GERMAN = {
  ...BOTH_BRANDS,
  'Kauri Winds Cruises': 'Kauri Winds Segeltörns',
  Catamaran: 'Katamaran',
  'Tour Guide': 'Reiseführer',
  'All prices are in New Zealand dollars and include GST.':
    'Alle Preise verstehen sich in Neuseeland-Dollar und enthalten die Mehrwertsteuer (GST).',
  'Hauraki Gulf Explorer': 'Entdeckertörn im Hauraki-Golf',
  'Westhaven Marina, Auckland': 'Westhaven Marina, Auckland',
  'At the top of the ramp to pier Z.': 'Oben an der Rampe zu Steg Z.',
  'Auckland to Rangitoto': 'Von Auckland nach Rangitoto',
  'Sail out under the skyline, and walk up the volcano.':
    'Vor der Skyline hinaussegeln und auf den Vulkan wandern.',
  Waiheke: 'Waiheke',
  'Anchor in a quiet bay below the vineyards.':
    'Wir ankern in einer stillen Bucht unterhalb der Weinberge.',
  'New Zealand account': 'Neuseeländisches Konto',
  'Safety waiver': 'Sicherheitserklärung',
  [KAURI_WINDS_WAIVER.text]: [
    'Mir ist bewusst, dass Segeln mit Risiken verbunden ist und sich die Route je nach Wetter ändern kann.',
    'Ich befolge die Anweisungen des Skippers und trage auf Aufforderung eine Rettungsweste.',
    'Ich habe Kauri Winds über alle gesundheitlichen Einschränkungen informiert, die auf See von Bedeutung sein könnten.',
  ].join('\n\n'),
};
