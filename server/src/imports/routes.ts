import type { Api } from '../http/api';
import type { Portal } from '../portal';

export function importRoutes(_api: Api, _portal: Portal): void {}
