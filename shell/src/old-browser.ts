// Built as ES5 and run before anything else, so that it works where nothing else does.
import { siteConfig } from './site-config';

/* eslint-disable words/bare -- No catalogue can load here, so the server's page brings these translated. */
const NOTICE = [
  ['h1', 'This browser is too old'],
  ['p', 'Please update it, or open this page on another phone or computer.'],
  [
    'p',
    'On an iPhone or iPad you need iOS 15.4 or later. Elsewhere you need at least Safari 15.4, Chrome 105, Edge 105, Firefox 121 or Samsung Internet 20.',
  ],
] as const;
/* eslint-enable words/bare */

// Each of those versions is the first with :has().
const isNewEnough =
  'CSS' in window &&
  CSS.supports('selector(:has(a))') &&
  'HTMLDialogElement' in window &&
  'BroadcastChannel' in window;

// Without its root, the shell does not start.
const root = document.getElementById('root');
if (root && !isNewEnough) {
  const main = document.createElement('main');
  main.className = 'old-browser';
  NOTICE.forEach((line) => {
    main.appendChild(document.createElement(line[0])).textContent =
      siteConfig.words?.[line[1]] ?? line[1];
  });
  document.body.replaceChild(main, root);
}
