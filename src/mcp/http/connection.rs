//! One client's connection: TLS, HTTP/1.1, and how long it may take over each step.

use std::convert::Infallible;
use std::future::poll_fn;
use std::net::IpAddr;
use std::pin::{Pin, pin};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::Poll;
use std::time::{Duration, Instant};

use http_body_util::Full;
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::CONNECTION;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response};
use hyper_util::rt::TokioIo;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};
use tokio_rustls::TlsAcceptor;

use super::endpoint::Endpoint;
use super::reply;
use super::wire::{Progress, Wire};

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
    // Here and below, boxes keep large futures out of the task, which an idle client holds on to.
    let Some(tls) = &server.tls else { return server.converse(stream, &client).await };
    let greeted = tokio::select! {
        greeted = Box::pin(tls.accept(stream)) => greeted.map(Box::new),
        () = server.closing() => return,
    };
    if let Ok(stream) = greeted {
        server.converse(stream, &client).await;
    }
}

/// Why hyper has left a connection.
enum Pause {
    /// It is between requests, and had read this much of the next.
    Rest(Bytes),
    Closed,
    Stopped,
}

impl Server {
    async fn converse(&self, stream: impl AsyncRead + AsyncWrite + Unpin, client: &Client) {
        let progress = Progress::default();
        let mut wire = Wire::new(stream, &progress);
        let mut closing = pin!(self.closing());
        loop {
            tokio::select! {
                biased;
                has_input = wire.has_input() => if !has_input { return },
                () = &mut closing => return,
            }
            let answer = |request| {
                let unanswered = progress.begin_request();
                Box::pin(self.answer(request, client, &progress, unanswered))
            };
            match Box::pin(run_hyper(&mut wire, answer, &progress, closing.as_mut())).await {
                Pause::Rest(next) => wire.put_back(&next),
                Pause::Closed => break,
                Pause::Stopped => return,
            }
        }
        // Closing with a refused body unread would reset the connection, and the client would see
        // that instead of the refusal.
        let _ = Box::pin(timeout(LINGER, tokio::io::copy(&mut wire, &mut tokio::io::sink()))).await;
    }

    async fn answer(
        &self,
        request: Request<Incoming>,
        client: &Client,
        progress: &Progress,
        unanswered: Arc<()>,
    ) -> Answer {
        let (head, mut body) = request.into_parts();
        let mut reply = self.endpoint.answer(head, &mut body, client).await;
        if !body.is_end_stream() {
            progress.leave_body_unread();
        }
        if *self.stopping.borrow() {
            reply = reply::with_header(reply, CONNECTION, "close");
        }
        client.answered();
        Ok(reply::holding(reply, unanswered).map(Full::new))
    }

    async fn closing(&self) {
        let _ = self.stopping.subscribe().wait_for(|&stopping| stopping).await;
        sleep(LAST_CALL).await;
    }
}

type Answer = Result<Response<Full<Bytes>>, Infallible>;

async fn run_hyper<F: Future<Output = Answer>>(
    wire: impl AsyncRead + AsyncWrite + Unpin,
    answer: impl Fn(Request<Incoming>) -> F + Unpin,
    progress: &Progress,
    closing: impl Future<Output = ()>,
) -> Pause {
    let mut http = http1::Builder::new();
    // With `half_close`, a client that has sent all it will still gets its answer.
    http.half_close(true).max_buf_size(MAX_HEADER_BYTES);
    let mut connection = http.serve_connection(TokioIo::new(wire), service_fn(answer));
    let resting = poll_fn(|context| match Pin::new(&mut connection).poll(context) {
        Poll::Ready(_) => Poll::Ready(false),
        Poll::Pending if progress.take_rest() => Poll::Ready(true),
        Poll::Pending => Poll::Pending,
    });
    tokio::select! {
        biased;
        resting = resting => if resting { Pause::Rest(connection.into_parts().read_buf) } else { Pause::Closed },
        () = closing => {
            Pin::new(&mut connection).graceful_shutdown();
            let _ = connection.await;
            Pause::Stopped
        }
    }
}
