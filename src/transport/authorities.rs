//! The certificate authorities of this machine, and the cryptography that checks them.

use rustls::RootCertStore;
use rustls::crypto::{CryptoProvider, ring};
use rustls::pki_types::CertificateDer;

#[expect(deprecated, reason = "ring has no post-quantum key exchange, but builds much sooner")]
pub fn cryptography() -> CryptoProvider {
    ring::default_provider()
}

pub fn system_authorities() -> Vec<CertificateDer<'static>> {
    usable(rustls_native_certs::load_native_certs().certs)
}

/// `lettre` gives up on the whole list if one certificate is odd.
pub fn usable(mut certificates: Vec<CertificateDer<'static>>) -> Vec<CertificateDer<'static>> {
    certificates.retain(|certificate| RootCertStore::empty().add(certificate.clone()).is_ok());
    certificates
}
