//! Web servers on loopback that answer each request as a test says.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::thread;

use doublepost::internals::transport::cryptography;
use rustls::pki_types::PrivatePkcs8KeyDer;
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use url::{Url, form_urlencoded};

pub struct Request {
    pub path: String,
    /// Those of the query and of the form.
    pub fields: HashMap<String, String>,
}

impl Request {
    pub fn field(&self, name: &str) -> &str {
        self.fields.get(name).map_or("", String::as_str)
    }
}

/// A status, and the body or, for a redirect, where it leads.
pub type Response = (u16, String);

/// Returns the port.
pub fn serve(answer: impl Fn(&Request) -> Response + Send + Sync + 'static) -> u16 {
    accept(move |client| exchange(client, &answer))
}

/// Returns the port, and the certificate that a client must trust.
pub fn serve_with_tls(
    answer: impl Fn(&Request) -> Response + Send + Sync + 'static,
) -> (u16, String) {
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    let key = PrivatePkcs8KeyDer::from(made.signing_key.serialize_der());
    let config = ServerConfig::builder_with_provider(cryptography().into());
    let config = config.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
    let config =
        Arc::new(config.with_single_cert(vec![made.cert.der().clone()], key.into()).unwrap());
    let port = accept(move |client| {
        exchange(StreamOwned::new(ServerConnection::new(config.clone()).unwrap(), client), &answer)
    });
    (port, made.cert.pem())
}

fn accept(serve: impl Fn(TcpStream) -> io::Result<()> + Send + Sync + 'static) -> u16 {
    let (listener, serve) = (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::new(serve));
    let port = listener.local_addr().unwrap().port();
    thread::spawn(move || {
        for client in listener.incoming().flatten() {
            let serve = serve.clone();
            thread::spawn(move || serve(client));
        }
    });
    port
}

fn exchange(client: impl Read + Write, answer: &impl Fn(&Request) -> Response) -> io::Result<()> {
    let mut client = BufReader::new(client);
    let head =
        client.by_ref().lines().take_while(|line| !line.as_ref().is_ok_and(String::is_empty));
    let head = head.collect::<io::Result<Vec<_>>>()?;
    let Some(target) = head.first().and_then(|line| line.split(' ').nth(1)) else { return Ok(()) };
    let length = |line: &String| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok();
    let mut form = vec![0; head.iter().find_map(length).unwrap_or(0)];
    client.read_exact(&mut form)?;
    let url = Url::parse(&format!("http://127.0.0.1{target}")).unwrap();
    let fields = url.query_pairs().chain(form_urlencoded::parse(&form));
    let fields = fields.map(|(name, value)| (name.into(), value.into())).collect();
    let (status, body) = answer(&Request { path: url.path().into(), fields });
    let header = if status == 302 {
        format!("Location: {body}")
    } else {
        "Content-Type: application/json".into()
    };
    let head = format!("HTTP/1.1 {status} Status\r\n{header}\r\nConnection: close");
    write!(client.get_mut(), "{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len())?;
    client.get_mut().flush()
}

/// Asks for a page on loopback as a browser would, and returns the whole response.
pub fn browse(url: &str) -> String {
    let url = Url::parse(url).unwrap();
    assert!(["localhost", "127.0.0.1"].contains(&url.host_str().unwrap()));
    let mut server = TcpStream::connect(("127.0.0.1", url.port().unwrap())).unwrap();
    write!(server, "GET {} HTTP/1.1\r\nHost: localhost\r\n\r\n", &url[url::Position::BeforePath..])
        .unwrap();
    io::read_to_string(server).unwrap()
}
