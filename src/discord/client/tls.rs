//! One TLS configuration, for both HTTPS and the gateway's socket.

use rustls::{ClientConfig, RootCertStore};

/// Mozilla's, built in, so that parlor needs nothing of the system.
pub fn public_roots() -> RootCertStore {
    RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() }
}

#[allow(
    deprecated,
    reason = "serenity and sqlx are built on ring too, and a second library would double the build"
)]
pub fn config(roots: RootCertStore) -> Result<ClientConfig, rustls::Error> {
    let builder =
        ClientConfig::builder_with_provider(rustls::crypto::ring::default_provider().into());
    Ok(builder
        .with_safe_default_protocol_versions()?
        .with_root_certificates(roots)
        .with_no_client_auth())
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use futures_util::{SinkExt, StreamExt};
    use rustls::ServerConfig;
    use rustls::pki_types::PrivateKeyDer;
    use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
    use tokio::net::TcpListener;
    use tokio_rustls::TlsAcceptor;

    use super::super::gateway::connect;
    use super::super::rest::{Call, Method, Rest};
    use super::*;

    /// Serves one greeting to each connection, as HTTP or on a WebSocket. Returns the port, and a
    /// root that vouches for it.
    async fn serve(is_socket: bool) -> (u16, RootCertStore) {
        let made = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
        let key = PrivateKeyDer::Pkcs8(made.signing_key.serialize_der().into());
        let provider = Arc::clone(config(public_roots()).unwrap().crypto_provider());
        let server = ServerConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth();
        let acceptor = TlsAcceptor::from(Arc::new(
            server.with_single_cert(vec![made.cert.der().clone()], key).unwrap(),
        ));
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let port = listener.local_addr().unwrap().port();
        tokio::spawn(async move {
            loop {
                let Ok(mut stream) = acceptor.accept(listener.accept().await.unwrap().0).await
                else {
                    continue;
                };
                if is_socket {
                    let mut socket = tokio_tungstenite::accept_async(stream).await.unwrap();
                    socket.send("hello".into()).await.unwrap();
                    continue;
                }
                let mut lines = BufReader::new(&mut stream).lines();
                while lines.next_line().await.unwrap().is_some_and(|line| !line.is_empty()) {}
                stream
                    .write_all(b"HTTP/1.1 200 OK\r\ncontent-length: 5\r\n\r\nhello")
                    .await
                    .unwrap();
                stream.shutdown().await.unwrap();
            }
        });
        let mut roots = RootCertStore::empty();
        roots.add(made.cert.der().clone()).unwrap();
        (port, roots)
    }

    #[tokio::test]
    async fn https_works_with_a_trusted_certificate_and_no_other() {
        let (port, own_root) = serve(false).await;
        let get = async |roots| {
            let origin = Some(format!("https://127.0.0.1:{port}"));
            let (token, tls) = ("token".parse().unwrap(), config(roots).unwrap());
            let rest = Rest::new(origin, &token, tls, Arc::default()).unwrap();
            rest.send(&Call::as_bot(Method::GET, "/gateway".into())).await
        };
        assert_eq!(get(own_root).await.unwrap(), "hello");
        assert!(get(public_roots()).await.unwrap_err().to_string().contains("UnknownIssuer"));
    }

    #[tokio::test]
    async fn wss_works_with_a_trusted_certificate_and_no_other() {
        let (port, own_root) = serve(true).await;
        let url = format!("wss://127.0.0.1:{port}");
        let mut socket = connect(&url, Arc::new(config(own_root).unwrap())).await.unwrap();
        assert_eq!(socket.next().await.unwrap().unwrap().to_text().unwrap(), "hello");
        let refusal = connect(&url, Arc::new(config(public_roots()).unwrap())).await.unwrap_err();
        assert!(refusal.contains("UnknownIssuer"));
    }
}
