// Starts the thread from source. In the bundle, this name is that of the compiled `draw-jobs.ts`.
import { register } from 'tsx/esm/api';

register();
await import('./draw-jobs.ts');
