// Runs while the main bundle is still downloading, so keep it free of React and the platform.
import './old-browser';
import { lastBrand, applyBrand } from './layout/brand-look';
import { startEarlyRequest } from './session/early-request';

applyBrand(lastBrand());
startEarlyRequest();
