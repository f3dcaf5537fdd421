import { SITE_CONFIG_ID, type SiteConfig } from '@gangway/shared/contract';

export const siteConfig = JSON.parse(
  document.getElementById(SITE_CONFIG_ID)?.textContent ?? '',
) as SiteConfig;
