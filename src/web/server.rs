//! HTTP, on a thread of its own. One request is worked on at a time, so the site never takes more than one core.

use std::convert::Infallible;
use std::error::Error;
use std::io;
use std::net::{IpAddr, Ipv6Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use http_body_util::{BodyExt, Limited};
use hyper::body::Body;
use hyper::header::{self, HeaderMap, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use jiff::Timestamp;
use tokio::sync::{Mutex, Semaphore};
use tokio::time::timeout;

use super::connections::{Connection, Connections};
use super::page::{Fields, POLICY};
use super::rate::Rates;
use super::route::Route;
use super::site::{Reply, Site};

const MOST_BYTES: usize = 32 * 1024;
/// How many visitors may wait for their turn, and how many of them for the house.
const PLACES: usize = 32;
const PLACES_FOR_THE_HOUSE: usize = 4;
/// For a request's head, and again for its body.
const PATIENCE: Duration = Duration::from_secs(10);
const LONGEST_CONNECTION: Duration = Duration::from_secs(120);

/// The body of a request.
trait Form: Body<Error: Into<Box<dyn Error + Send + Sync>>> {}
impl<T: Body<Error: Into<Box<dyn Error + Send + Sync>>>> Form for T {}

struct Shared {
    site: Arc<Mutex<Site>>,
    rates: Mutex<Rates>,
    places: Semaphore,
    house: Semaphore,
    index: bool,
}

impl Shared {
    /// With so many places: in all, and for the house.
    fn new(site: Site, places: [usize; 2], index: bool) -> Shared {
        let [places, house] = places.map(Semaphore::new);
        Shared { site: Arc::new(Mutex::new(site)), rates: Mutex::default(), places, house, index }
    }
}

/// Serves until the process ends. Returns the address, which tells the port if any was asked for.
pub fn serve(site: Site, address: SocketAddr, index: bool) -> io::Result<SocketAddr> {
    let listener = TcpListener::bind(address)?;
    listener.set_nonblocking(true)?;
    let (address, runtime) = (
        listener.local_addr()?,
        tokio::runtime::Builder::new_current_thread().enable_all().build()?,
    );
    let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
    let shared = Shared::new(site, [PLACES, PLACES_FOR_THE_HOUSE], index);
    std::thread::Builder::new()
        .name("web".into())
        .spawn(move || runtime.block_on(accept(listener, Arc::new(shared))))?;
    Ok(address)
}

async fn accept(listener: tokio::net::TcpListener, shared: Arc<Shared>) {
    let mut connections = Connections::default();
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Most likely there is no file descriptor left.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let (peer, is_owed) = (household(peer.ip()), Arc::<AtomicBool>::default());
        let (shared, owes) = (Arc::clone(&shared), Arc::clone(&is_owed));
        let task = tokio::spawn(async move {
            let service = service_fn(|request| async {
                Ok::<_, Infallible>(answer(&shared, peer, &owes, request).await)
            });
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(MOST_BYTES);
            let connection = http.serve_connection(TokioIo::new(stream), service);
            timeout(LONGEST_CONNECTION, connection).await.ok();
        });
        connections.add(Connection { peer, is_owed, task });
        // It gets to read its request before a flood can push it out.
        tokio::task::yield_now().await;
    }
}

async fn answer(
    shared: &Shared,
    peer: IpAddr,
    is_owed: &AtomicBool,
    request: Request<impl Form>,
) -> Response<String> {
    let is_asset = request.uri().path().starts_with("/assets/");
    let refusal = |status: StatusCode| Reply {
        status: status.as_u16(),
        content_type: "text/plain; charset=utf-8",
        body: status.to_string(),
    };
    let Reply { status, content_type, body } =
        reply(shared, peer, is_owed, request).await.unwrap_or_else(refusal);
    is_owed.store(false, Ordering::Relaxed);
    let mut response = Response::new(body);
    *response.status_mut() =
        StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    let is_asset = is_asset && response.status().is_success();
    // A black piece is the white one with a style of its own.
    let policy = if is_asset { "default-src 'none'; style-src 'unsafe-inline'" } else { POLICY };
    let fixed = [
        ("content-type", content_type),
        ("x-content-type-options", "nosniff"),
        ("vary", "accept-language"),
        ("referrer-policy", "no-referrer"),
        ("cache-control", if is_asset { "max-age=3600" } else { "no-cache" }),
        ("content-security-policy", policy),
    ];
    let robots = (!shared.index).then_some(("x-robots-tag", "noindex"));
    let retry = (status == StatusCode::TOO_MANY_REQUESTS).then_some(("retry-after", "2"));
    for (name, value) in fixed.into_iter().chain(robots).chain(retry) {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn reply(
    shared: &Shared,
    peer: IpAddr,
    is_owed: &AtomicBool,
    request: Request<impl Form>,
) -> Result<Reply, StatusCode> {
    let (head, body) = request.into_parts();
    let gate = shared.rates.lock().await.admit(visitor(peer, &head.headers), Instant::now());
    let gate = gate.ok_or(StatusCode::TOO_MANY_REQUESTS)?;
    let form = match head.method {
        Method::GET | Method::HEAD => None,
        Method::POST => Some(read(body).await?),
        _ => return Err(StatusCode::METHOD_NOT_ALLOWED),
    };
    is_owed.store(true, Ordering::Relaxed);
    let _turn = gate.lock().await;
    let is_puzzle = matches!(Route::parse(head.uri.path()), Some(Route::Puzzle(_)));
    let asks_house =
        form.as_ref().is_some_and(|form| is_puzzle || !Fields::parse(form).get("house").is_empty());
    let _house = asks_house
        .then(|| shared.house.try_acquire())
        .transpose()
        .map_err(|_| StatusCode::TOO_MANY_REQUESTS)?;
    let _place = shared.places.try_acquire().map_err(|_| StatusCode::TOO_MANY_REQUESTS)?;
    let mut site = Arc::clone(&shared.site).lock_owned().await;
    site.speak(
        head.headers
            .get(header::ACCEPT_LANGUAGE)
            .and_then(|it| it.to_str().ok())
            .unwrap_or_default(),
    );
    let work = move || match form {
        Some(form) => site.post(head.uri.path(), &form, Timestamp::now()),
        None => site.get(head.uri.path(), head.uri.query().unwrap_or_default()),
    };
    tokio::task::spawn_blocking(work).await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
}

async fn read(body: impl Form) -> Result<Vec<u8>, StatusCode> {
    let bytes = timeout(PATIENCE, Limited::new(body, MOST_BYTES).collect())
        .await
        .map_err(|_| StatusCode::REQUEST_TIMEOUT)?;
    bytes.map(|all| all.to_bytes().into()).map_err(|_| StatusCode::PAYLOAD_TOO_LARGE)
}

/// A reverse proxy on this machine adds the visitor's address at the end of `X-Forwarded-For`.
fn visitor(peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let forwarded = || {
        headers
            .get_all("x-forwarded-for")
            .iter()
            .next_back()?
            .to_str()
            .ok()?
            .rsplit(',')
            .next()?
            .trim()
            .parse()
            .ok()
    };
    peer.is_loopback().then(forwarded).flatten().map_or(peer, household)
}

/// With IPv6, one line has a whole /64.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(all) if !all.is_loopback() => Ipv6Addr::from(all.to_bits() >> 64 << 64).into(),
        single => single,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::phrases::Languages;
    use crate::web::{Outlet, Settings};

    fn shared(places: [usize; 2]) -> Arc<Shared> {
        let settings = Settings {
            listen: None,
            index: false,
            club_name: "Club".into(),
            address: "bot@club.test".parse().unwrap(),
            plus_addressing: true,
            has_house: true,
            is_members_only: false,
            timezone: jiff::tz::TimeZone::UTC,
            language: Default::default(),
            letters: Default::default(),
        };
        let db = rusqlite::Connection::open_in_memory().unwrap();
        let site = Site::new(db, settings, Languages::built_in(), Outlet::Server);
        Arc::new(Shared::new(site, places, false))
    }

    async fn post(shared: Arc<Shared>, visitor: u8, form: &str) -> StatusCode {
        let request = Request::post("/try/chess").body(form.to_owned()).unwrap();
        answer(&shared, [10, 0, 0, visitor].into(), &AtomicBool::default(), request).await.status()
    }

    fn run<T>(work: impl Future<Output = T>) -> T {
        tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(work)
    }

    fn status(form: &str, places: [usize; 2]) -> StatusCode {
        run(post(shared(places), 1, form))
    }

    #[test]
    fn a_visitor_with_many_requests_open_takes_one_place_and_is_served_in_turn() {
        run(async {
            let shared = shared([2, 2]);
            let busy = shared.site.lock().await;
            let ask =
                |visitor| tokio::spawn(post(Arc::clone(&shared), visitor, "step=e2e4&house=1"));
            let (flood, other) = ([1; 70].map(ask), ask(2));
            while !flood[69].is_finished() {
                tokio::task::yield_now().await;
            }
            tokio::task::yield_now().await;
            drop(busy);
            assert_eq!(other.await.unwrap(), 200);
            assert!(!flood[63].is_finished());
            assert_eq!(flood.into_iter().nth(64).unwrap().await.unwrap(), 429);
        });
    }

    #[test]
    fn the_addresses_of_one_line_are_one_visitor() {
        let of = |address: &str| household(address.parse().unwrap());
        assert_eq!(of("2001:db8:0:1::5"), of("2001:db8:0:1:ffff::"));
        assert_ne!(of("2001:db8:0:1::5"), of("2001:db8:0:2::5"));
        assert_ne!(of("::ffff:192.0.2.1"), of("::ffff:192.0.2.2"));
    }

    #[test]
    fn a_full_queue_refuses_at_once_and_that_of_the_house_only_its_own() {
        assert_eq!(status("step=e2e4", [0, 1]), 429);
        assert_eq!(status("step=e2e4&house=1", [1, 0]), 429);
        assert_eq!(status("step=e2e4", [1, 0]), 200);
        assert_eq!(status("step=e2e4&house=1", [1, 1]), 200);
    }
}
