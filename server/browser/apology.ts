import {
  listContactsCall,
  SITE_CONFIG_ID,
  type ResponseOf,
  type SiteConfig,
} from '@gangway/shared/contract';

type Contacts = ResponseOf<typeof listContactsCall>;

async function findContacts(): Promise<Contacts['data']> {
  const brand = JSON.parse(localStorage.getItem('productContext') ?? '{}') as Contacts['data'][0];
  return brand.email
    ? [brand]
    : ((await (await fetch(listContactsCall.path)).json()) as Contacts).data;
}

/** As the server sent it. The shell may have changed it since. */
const { lang } = document.documentElement;

/** No catalogue can be relied on, so the page brings these texts translated. */
function say(text: string): string {
  const config = JSON.parse(
    document.getElementById(SITE_CONFIG_ID)?.textContent ?? '{}',
  ) as SiteConfig;
  return config.words?.[text] ?? text;
}

/** Styled by itself, since the shell's stylesheet may be what is broken. */
export async function apologise(root: HTMLElement): Promise<void> {
  const main = Object.assign(document.createElement('main'), { lang });
  main.style.cssText = 'display:grid;gap:1rem;max-width:30rem;margin:12vh auto;padding:1.5rem';
  const add = (tag: string, ...content: (string | Node)[]) => {
    const element = main.appendChild(document.createElement(tag));
    element.append(...content);
    return element;
  };
  const link = (href: string, text: string) =>
    Object.assign(document.createElement('a'), { href, text });

  add('h1', say('We could not load this page'));
  add(
    'p',
    say('Sorry. Your booking is safe. Please check your connection, or try again later.'),
  ).setAttribute('role', 'alert');
  add('p', link('', say('Try again')));
  root.replaceWith(main);
  const [before = '', after = ''] = say('You can write to {name} at {email}').split('{email}');
  for (const { name, email } of await findContacts().catch(() => [])) {
    const named = (text: string) => text.replace('{name}', () => name);
    add('p', named(before), link(`mailto:${email}`, email), named(after));
  }
}
