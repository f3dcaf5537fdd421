/**
 * React Router gives its components a `displayName`, which makes webpack keep those that nobody
 * uses, with the prefetching and the forms behind them. Without the names it can drop them.
 */
export default function routerLoader(source) {
  return source
    .replace(/^\w+\.displayName = "\w+";$/gm, '')
    .replace(/^var \w+ = (?=React\d*\.(forwardRef|memo|createContext)\()/gm, '$&/* @__PURE__ */ ');
}
