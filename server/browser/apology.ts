import { listContactsCall, type ResponseOf } from '@gangway/shared/contract';

type Contacts = ResponseOf<typeof listContactsCall>;

async function findContacts(): Promise<Contacts['data']> {
  const brand = JSON.parse(localStorage.getItem('productContext') ?? '{}') as Contacts['data'][0];
  return brand.email
    ? [brand]
    : ((await (await fetch(listContactsCall.path)).json()) as Contacts).data;
}

/** Styled by itself, since the shell's stylesheet may be what is broken. */
export async function apologise(root: HTMLElement): Promise<void> {
  const main = document.createElement('main');
  main.style.cssText = 'display:grid;gap:1rem;max-width:30rem;margin:12vh auto;padding:1.5rem';
  main.innerHTML =
    '<h1>We could not load this page</h1><p role=alert>Sorry. Your booking is safe. Please check your connection, or try again later.</p><p><a href="">Try again</a></p>';
  root.replaceWith(main);
  for (const { name, email } of await findContacts().catch(() => [])) {
    const link = Object.assign(document.createElement('a'), {
      href: `mailto:${email}`,
      text: email,
    });
    main.appendChild(document.createElement('p')).append(`You can write to ${name} at `, link);
  }
}
