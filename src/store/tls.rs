//! libpq's `ssl…` and `channel_binding` settings, with libpq's meaning, for both drivers.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{CryptoProvider, WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme};
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use tokio_postgres::config::{ChannelBinding, Config, Host, SslMode};
use tokio_postgres_rustls::MakeRustlsConnect;

#[derive(Clone, Default)]
pub struct Tls {
    mode: Option<PgSslMode>,
    channel_binding: Option<ChannelBinding>,
    system_roots: bool,
    root_certificate: Option<PathBuf>,
    client_certificate: Option<PathBuf>,
    client_key: Option<PathBuf>,
}

impl Tls {
    pub fn from_environment() -> Result<Self> {
        let mut tls = Self::default();
        for name in ["sslmode", "sslrootcert", "sslcert", "sslkey", "channel_binding"] {
            if let Ok(value) = std::env::var(format!("PG{}", name.to_uppercase().replace('_', ""))) {
                tls.set(name, &value)?;
            }
        }
        Ok(tls)
    }

    /// Takes a URL parameter, and says whether it was one of ours.
    pub fn set(&mut self, name: &str, value: &str) -> Result<bool> {
        let file = (!value.is_empty()).then(|| PathBuf::from(value));
        match name {
            "sslmode" => {
                let modes = "disable, allow, prefer, require, verify-ca or verify-full";
                self.mode = Some(value.parse().map_err(|_| anyhow!("sslmode is \"{value}\"; use {modes}"))?);
            }
            "sslrootcert" => {
                self.system_roots = value == "system";
                self.root_certificate = file.filter(|_| !self.system_roots);
            }
            "channel_binding" => {
                self.channel_binding = Some(match value {
                    "disable" => ChannelBinding::Disable,
                    "prefer" | "" => ChannelBinding::Prefer,
                    "require" => ChannelBinding::Require,
                    _ => bail!("channel_binding is \"{value}\"; use disable, prefer or require"),
                });
            }
            "sslcert" => self.client_certificate = file,
            "sslkey" => self.client_key = file,
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// For when every setting has been taken, since they come in any order.
    pub fn check(&self) -> Result<()> {
        if self.system_roots && !matches!(self.mode(), PgSslMode::VerifyFull) {
            bail!("sslrootcert=system needs sslmode=verify-full, since anyone can get a certificate for some name");
        }
        Ok(())
    }

    /// sqlx adds the system's authorities to the named ones, and binds no channel. The other driver must then go first.
    pub fn asks_more_than_sqlx_checks(&self) -> bool {
        let verifies = matches!(self.mode(), PgSslMode::VerifyCa | PgSslMode::VerifyFull);
        (self.root_certificate.is_some() && verifies) || self.requires_binding()
    }

    fn requires_binding(&self) -> bool {
        self.channel_binding == Some(ChannelBinding::Require)
    }

    fn mode(&self) -> PgSslMode {
        match self.mode.unwrap_or(if self.system_roots { PgSslMode::VerifyFull } else { PgSslMode::Prefer }) {
            PgSslMode::Require if self.root_certificate.is_some() => PgSslMode::VerifyCa,
            PgSslMode::Allow => PgSslMode::Prefer,
            other => other,
        }
    }

    pub fn apply_to(&self, mut options: PgConnectOptions) -> PgConnectOptions {
        if let Some(path) = &self.root_certificate {
            options = options.ssl_root_cert(path);
        }
        if let (Some(certificate), Some(key)) = (&self.client_certificate, &self.client_key) {
            options = options.ssl_client_cert(certificate).ssl_client_key(key);
        }
        // Binding proves who the server is, which sqlx can learn only from its certificate.
        options.ssl_mode(if self.requires_binding() { PgSslMode::VerifyFull } else { self.mode() })
    }

    /// Nothing is encrypted on a Unix socket.
    pub fn negotiate(&self, config: &mut Config) {
        if matches!(config.get_hosts(), [Host::Unix(_)]) {
            config.ssl_mode(SslMode::Disable);
            return;
        }
        config.channel_binding(self.channel_binding.unwrap_or(ChannelBinding::Prefer)).ssl_mode(match self.mode() {
            PgSslMode::Disable => SslMode::Disable,
            PgSslMode::Prefer => SslMode::Prefer,
            _ => SslMode::Require,
        });
    }

    pub fn connector(&self) -> Result<MakeRustlsConnect> {
        let provider = CryptoProvider::get_default().context("no TLS provider")?;
        let builder = ClientConfig::builder_with_provider(provider.clone()).with_safe_default_protocol_versions()?;
        let algorithms = provider.signature_verification_algorithms;
        let without_name = |roots| Arc::new(IgnoreHostName { roots, algorithms });
        let builder = match self.mode() {
            PgSslMode::VerifyFull => builder.with_root_certificates(self.roots()?),
            PgSslMode::VerifyCa => {
                builder.dangerous().with_custom_certificate_verifier(without_name(Some(self.roots()?)))
            }
            _ => builder.dangerous().with_custom_certificate_verifier(without_name(None)),
        };
        Ok(MakeRustlsConnect::new(match (&self.client_certificate, &self.client_key) {
            (Some(certificate), Some(key)) => {
                let key =
                    PrivateKeyDer::from_pem_file(key).with_context(|| format!("cannot read {}", key.display()))?;
                builder.with_client_auth_cert(certificates(certificate)?, key)?
            }
            _ => builder.with_no_client_auth(),
        }))
    }

    fn roots(&self) -> Result<RootCertStore> {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(match &self.root_certificate {
            Some(path) => certificates(path)?,
            None => rustls_native_certs::load_native_certs().certs,
        });
        Ok(roots)
    }

    /// The way out, for the certificates that libpq takes and we do not. The drivers give only the error's text.
    pub fn advice(&self, error: &str) -> &'static str {
        if error.contains("UnsupportedCertVersion") {
            " (its certificate is X.509 version 1; reissue it with a subjectAltName, or go unencrypted with sslmode=disable)"
        } else if error.contains("CaUsedAsEndEntity") {
            " (its certificate is marked as an authority's; reissue it with basicConstraints=CA:FALSE)"
        } else if self.requires_binding() && error.contains("invalid peer certificate") {
            " (with channel_binding=require, the certificate must pass sslmode=verify-full; name its authority in sslrootcert)"
        } else {
            ""
        }
    }
}

fn certificates(path: &PathBuf) -> Result<Vec<CertificateDer<'static>>> {
    CertificateDer::pem_file_iter(path)
        .and_then(Iterator::collect)
        .with_context(|| format!("cannot read the certificates in {}", path.display()))
}

/// The modes below `verify-full`: `verify-ca` checks the chain, and the others only encrypt.
#[derive(Debug)]
struct IgnoreHostName {
    roots: Option<RootCertStore>,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for IgnoreHostName {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        _name: &ServerName<'_>,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        if let Some(roots) = &self.roots {
            let parsed = ParsedCertificate::try_from(certificate)?;
            let algorithms = self.algorithms.all;
            rustls::client::verify_server_cert_signed_by_trust_anchor(&parsed, roots, intermediates, now, algorithms)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
