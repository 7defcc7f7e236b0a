//! OAuth 2.0 for a mail account: one sign-in by a person, and after it access tokens that renew themselves.

mod authority;
mod browser;
mod device;
mod token_file;

pub use authority::OAuth;
pub use browser::BrowserSignIn;
pub use device::DeviceSignIn;
pub(super) use token_file::access_token;
pub use token_file::renew_tokens;
