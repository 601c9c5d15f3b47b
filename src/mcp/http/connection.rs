//! One client's connection: TLS, HTTP/1.1, and how long it may take over each step.

use std::convert::Infallible;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use http_body_util::Full;
use hyper::header::CONNECTION;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};
use tokio_rustls::TlsAcceptor;

use super::endpoint::Endpoint;
use super::reply;

/// From connecting to the end of the first request's headers.
const GREETING: Duration = Duration::from_secs(10);
/// From a request's headers to the end of its body.
const BODY: Duration = Duration::from_secs(30);
/// From an answer to the next request's headers. Load balancers commonly reuse a connection for up
/// to 60 s, and would lose a request if the server closed first.
const IDLE: Duration = Duration::from_secs(75);
/// How long an idle connection stays open after a stop, for a request that is already on its way.
const LAST_CALL: Duration = Duration::from_millis(500);
const LINGER: Duration = Duration::from_secs(1);
const MAX_HEADER_BYTES: usize = 64 * 1024;

/// What all connections share.
pub struct Server {
    pub endpoint: Endpoint,
    pub tls: Option<TlsAcceptor>,
    pub stopping: watch::Sender<bool>,
}

/// What the listener knows of a connection, to decide when to close it.
pub struct Client {
    /// The server's end.
    pub local: IpAddr,
    standing: Mutex<Standing>,
}

#[derive(Clone, Copy)]
pub struct Standing {
    /// Whether it has ever passed the access checks.
    pub known: bool,
    /// When its current step began. Trickling bytes does not move this.
    pub since: Instant,
    pub allowed: Duration,
}

impl Client {
    pub fn new(local: IpAddr) -> Self {
        let standing = Standing { known: false, since: Instant::now(), allowed: GREETING };
        Self { local, standing: Mutex::new(standing) }
    }

    pub fn standing(&self) -> MutexGuard<'_, Standing> {
        self.standing.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn admitted(&self) {
        *self.standing() = Standing { known: true, since: Instant::now(), allowed: BODY };
    }

    fn answered(&self) {
        let mut standing = self.standing();
        (standing.since, standing.allowed) = (Instant::now(), IDLE);
    }
}

/// A client that breaks off or speaks nonsense is no event worth a log line.
pub async fn serve(server: Arc<Server>, stream: TcpStream, client: Arc<Client>) {
    let _ = stream.set_nodelay(true);
    // Until it speaks, a connection has no buffers.
    let spoke = tokio::select! {
        ready = stream.readable() => ready.is_ok(),
        () = server.closing() => false,
    };
    match &server.tls {
        _ if !spoke => {}
        None => Box::pin(server.exchange(stream, &client)).await,
        Some(tls) => {
            if let Ok(stream) = Box::pin(tls.accept(stream)).await {
                Box::pin(server.exchange(stream, &client)).await;
            }
        }
    }
}

impl Server {
    async fn exchange(&self, mut stream: impl AsyncRead + AsyncWrite + Unpin, client: &Client) {
        let service = service_fn(|request| async {
            let mut reply = self.endpoint.answer(request, client).await;
            if *self.stopping.borrow() {
                reply = reply::with_header(reply, CONNECTION, "close");
            }
            client.answered();
            Ok::<_, Infallible>(reply.map(Full::new))
        });
        {
            let mut http = http1::Builder::new();
            // With `half_close`, a client that has sent all it will still gets its answer.
            http.half_close(true).max_buf_size(MAX_HEADER_BYTES);
            let mut connection = pin!(http.serve_connection(TokioIo::new(&mut stream), service));
            tokio::select! {
                biased;
                _ = &mut connection => {}
                () = self.closing() => {
                    connection.as_mut().graceful_shutdown();
                    let _ = connection.await;
                    return;
                }
            }
        }
        // Closing with a refused body unread would reset the connection, and the client would see
        // that instead of the refusal.
        let _ = timeout(LINGER, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await;
    }

    async fn closing(&self) {
        let _ = self.stopping.subscribe().wait_for(|&stopping| stopping).await;
        sleep(LAST_CALL).await;
    }
}
