//! Checks a database's certificate. PostgreSQL's manual has people make certificates that libpq takes
//! and rustls does not: of X.509 version 1, their own roots, and with the host as Common Name alone.
//! Those pass here too, but never under the system's roots.

use super::tls::Roots;
use super::tls::provider;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{WebPkiSupportedAlgorithms, verify_tls13_signature_with_raw_key};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{CertificateError, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use x509_parser::prelude::{GeneralName, X509Certificate, X509Version};

type Verdict<T> = Result<T, Error>;

#[derive(Debug)]
pub(super) struct Verifier {
    roots: Roots,
    checks_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

impl Verifier {
    pub(super) fn new(roots: Roots, checks_name: bool) -> Self {
        Self { roots, checks_name, algorithms: provider().signature_verification_algorithms }
    }

    fn check_chain(
        &self,
        own: &CertificateDer,
        chain: &[CertificateDer],
        roots: &[CertificateDer],
        now: UnixTime,
    ) -> Verdict<()> {
        let mut anchors = RootCertStore::empty();
        // rustls does not look at a root's dates.
        let is_valid =
            |root: &&CertificateDer| parse(root).is_ok_and(|root| check_dates(&root, now).is_ok());
        anchors.add_parsable_certificates(roots.iter().filter(is_valid).cloned());
        verify_server_cert_signed_by_trust_anchor(
            &ParsedCertificate::try_from(own)?,
            &anchors,
            chain,
            now,
            self.algorithms.all,
        )
    }
}

fn parse<'a>(certificate: &'a CertificateDer) -> Verdict<X509Certificate<'a>> {
    let parsed = x509_parser::parse_x509_certificate(certificate);
    Ok(parsed.map_err(|_| CertificateError::BadEncoding)?.1)
}

fn check_dates(certificate: &X509Certificate, now: UnixTime) -> Verdict<()> {
    let (validity, now) = (certificate.validity(), now.as_secs() as i64);
    if now > validity.not_after.timestamp() {
        Err(CertificateError::Expired.into())
    } else if now < validity.not_before.timestamp() {
        Err(CertificateError::NotValidYet.into())
    } else {
        Ok(())
    }
}

/// For one that is a root itself, or that a root has signed with no other between.
fn check_directly(own: &X509Certificate, roots: &[CertificateDer], now: UnixTime) -> Verdict<()> {
    let has_signed = |root: &X509Certificate| {
        let may_sign =
            (root.is_ca() || root.version() == X509Version::V1) && check_dates(root, now).is_ok();
        may_sign
            && root.subject() == own.issuer()
            && own.verify_signature(Some(root.public_key())).is_ok()
    };
    match roots.iter().flat_map(parse).any(|root| root == *own || has_signed(&root)) {
        true => check_dates(own, now),
        false => Err(CertificateError::UnknownIssuer.into()),
    }
}

/// If it has an alternative name of the host's kind, its Common Name does not count.
fn has_name_like(own: &X509Certificate, host: &ServerName) -> bool {
    let is_alike = |name: &GeneralName| match host {
        ServerName::IpAddress(_) => matches!(name, GeneralName::IPAddress(_)),
        _ => matches!(name, GeneralName::DNSName(_)),
    };
    let names = own.subject_alternative_name();
    names.map_or(true, |names| {
        names.is_some_and(|names| names.value.general_names.iter().any(is_alike))
    })
}

fn check_common_name(own: &X509Certificate, name: &ServerName) -> Verdict<()> {
    let (common_name, host) = (own.subject().iter_common_name().next(), name.to_str());
    let common_name = common_name.and_then(|name| name.as_str().ok()).unwrap_or_default();
    let fits = match common_name.strip_prefix("*.").zip(host.split_once('.')) {
        Some((domain, (_, rest))) => domain.eq_ignore_ascii_case(rest),
        None => common_name.eq_ignore_ascii_case(&host),
    };
    fits.then_some(()).ok_or(CertificateError::NotValidForName.into())
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        own: &CertificateDer,
        chain: &[CertificateDer],
        name: &ServerName,
        _: &[u8],
        now: UnixTime,
    ) -> Verdict<ServerCertVerified> {
        let parsed = parse(own)?;
        let is_version_1 = parsed.version() == X509Version::V1;
        match &self.roots {
            Roots::None => {}
            Roots::File(roots) if is_version_1 || parsed.is_ca() || roots.contains(own) => {
                check_directly(&parsed, roots, now)?
            }
            Roots::System(_) if is_version_1 => return Err(CertificateError::UnknownIssuer.into()),
            Roots::File(roots) | Roots::System(roots) => {
                self.check_chain(own, chain, roots, now)?
            }
        }
        match &self.roots {
            _ if !self.checks_name => {}
            Roots::File(_) if !has_name_like(&parsed, name) => check_common_name(&parsed, name)?,
            _ => verify_server_name(&ParsedCertificate::try_from(own)?, name)?,
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        own: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Verdict<HandshakeSignatureValid> {
        let own = parse(own)?;
        let key = &own.public_key().subject_public_key.data;
        let of_scheme =
            self.algorithms.mapping.iter().filter(|(scheme, _)| *scheme == signed.scheme);
        let mut algorithms = of_scheme.flat_map(|(_, algorithms)| *algorithms);
        let is_valid = algorithms
            .any(|algorithm| algorithm.verify_signature(key, message, signed.signature()).is_ok());
        is_valid
            .then(HandshakeSignatureValid::assertion)
            .ok_or(CertificateError::BadSignature.into())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        own: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Verdict<HandshakeSignatureValid> {
        verify_tls13_signature_with_raw_key(
            message,
            &parse(own)?.public_key().raw.into(),
            signed,
            &self.algorithms,
        )
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

/// Why a certificate was refused, and what to do.
pub(super) fn explain(cause: &CertificateError) -> &'static str {
    use CertificateError as Cause;
    match cause {
        Cause::Expired | Cause::ExpiredContext { .. } => "it has expired; renew it",
        Cause::NotValidYet | Cause::NotValidYetContext { .. } => {
            "it is not valid yet; check this machine's clock"
        }
        Cause::NotValidForName | Cause::NotValidForNameContext { .. } => {
            "it is for another name; put a name that it has in the URL, or make one with this host as its subjectAltName"
        }
        Cause::UnknownIssuer | Cause::BadSignature => {
            "no trusted issuer that is still valid has signed it; add ?sslrootcert=FILE to the URL, with the certificate that signed it, or its own if it is self-signed"
        }
        _ => {
            "it is not fit for a server; make one with openssl req -addext subjectAltName=DNS:HOST, and name its issuer with sslrootcert=FILE"
        }
    }
}
