// The pages that a link leads to. They load together, and only when one is opened.
export { ConfirmEmailPage } from './confirm-email-page';
export { NewPasswordPage } from './new-password-page';
export { ViewAsPage } from './view-as-page';
export { ForgottenPasswordPage } from './forgotten-password-page';
export { SignInLinkPage } from './sign-in-link-page';
