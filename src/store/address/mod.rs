//! One reading of a database URL for both drivers, which would otherwise disagree about it.

mod pooler;

use std::fmt;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use deadpool_postgres::{ClientWrapper, Manager, Pool};
use percent_encoding::percent_decode_str;
use sqlx::postgres::{PgConnectOptions, PgConnection};
use sqlx::{Connection, Executor};
use tokio::sync::OnceCell;
use tokio_postgres::config::{Config, Host};

use super::tls::Tls;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const EXAMPLE: &str = "postgres://USER:PASSWORD@HOST:5432/DATABASE";
/// For every connection. A role's or a database's own time limits are meant for its users' queries. With the
/// keepalives, a process whose machine has vanished loses its locks in a minute or two, and not in two hours.
pub(super) const SESSION_SETTINGS: &str = "SET statement_timeout = 0; SET lock_timeout = 0; \
     SET idle_in_transaction_session_timeout = 0; SET idle_session_timeout = 0; \
     SELECT set_config('transaction_timeout', '0', false) WHERE current_setting('transaction_timeout', true) <> '0'; \
     SET jit = off; SET extra_float_digits = 2; \
     SET tcp_keepalives_idle = 60; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 6";

#[derive(Clone)]
pub struct Address {
    config: Config,
    /// What sqlx starts from: libpq's variables, and `options`.
    defaults: Arc<PgConnectOptions>,
    tls: Tls,
    has_sessions: Arc<OnceCell<bool>>,
}

impl Address {
    pub fn database(&self) -> &str {
        self.config.get_dbname().unwrap_or_default()
    }

    /// Whether this was meant to name a database, and so may hold a password that no message should repeat.
    pub fn resembles_url(text: &str) -> bool {
        let signs = ["://", "postgres:", "postgresql:", "password="];
        signs.iter().any(|sign| text.contains(sign)) && !Path::new(text).exists()
    }

    /// Reads a libpq URL. What it leaves out comes from libpq's variables, such as `PGPASSWORD`.
    pub fn parse(url: &str) -> Result<Self> {
        let (base, query) = split_query(url)?;
        let mut tls = Tls::from_environment()?;
        let mut others = Vec::new();
        for pair in query.split('&').filter(|pair| !pair.is_empty()) {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            if !tls.set(name, &percent_decode_str(value).decode_utf8_lossy())? {
                // The driver would take all that comes before it for a user and a password.
                others.push(pair.replace('@', "%40"));
            }
        }
        tls.check()?;
        let mut config: Config = format!("{base}?{}", others.join("&"))
            .parse()
            .with_context(|| format!("cannot read the database URL, which should have the form {EXAMPLE}"))?;
        if config.get_hosts().len() > 1 {
            bail!("the database URL names several hosts; give one");
        }
        let defaults = Arc::new(sqlx_defaults(config.get_options())?);
        fill_from_environment(&mut config, &defaults);
        tls.negotiate(&mut config);
        Ok(Self { config, defaults, tls, has_sessions: Arc::default() })
    }

    pub fn sqlx_options(&self) -> PgConnectOptions {
        let config = &self.config;
        let mut options = PgConnectOptions::clone(&self.defaults)
            // PgBouncer refuses a client that sets this as it connects.
            .extra_float_digits(None)
            .port(self.port())
            .username(config.get_user().unwrap_or_default())
            .database(config.get_dbname().unwrap_or_default())
            .application_name(config.get_application_name().unwrap_or_default());
        if let Some(password) = config.get_password() {
            options = options.password(&String::from_utf8_lossy(password));
        }
        if let Some(&address) = config.get_hostaddrs().first() {
            options = options.hostaddr(address);
        }
        match &config.get_hosts()[0] {
            Host::Tcp(host) => self.tls.apply_to(options.host(host)),
            Host::Unix(folder) => options.socket(folder).ssl_mode(sqlx::postgres::PgSslMode::Disable),
        }
    }

    /// A connection of its own, with no time limits, for migrations and long reads.
    pub async fn connect(&self) -> Result<PgConnection> {
        if self.tls.asks_more_than_sqlx_checks() {
            self.open_for_copy().await?;
        }
        let options = self.sqlx_options();
        let connecting = tokio::time::timeout(self.connect_timeout(), PgConnection::connect_with(&options));
        let mut connection = connecting
            .await
            .with_context(|| format!("PostgreSQL at {self} does not answer"))?
            .map_err(|error| match error.as_database_error() {
                // sqlx would add the line of PostgreSQL's own source.
                Some(refusal) => self.cannot_connect(refusal.message()),
                None => self.cannot_connect(&error.to_string()),
            })?;
        connection.execute(SESSION_SETTINGS).await?;
        Ok(connection)
    }

    /// A connection that can COPY, with no time limits. It closes when dropped, which ends its locks.
    pub async fn connect_for_copy(&self) -> Result<ClientWrapper> {
        // A source may be read through any pooler, whose other clients must not be left with our settings.
        let has_sessions = self.has_sessions().await?;
        let client = self.open_for_copy().await?;
        if has_sessions {
            client.batch_execute(SESSION_SETTINGS).await?;
        }
        Ok(client)
    }

    /// A warehouse's locks, settings, prepared statements and temporary tables all outlast a transaction.
    pub async fn require_sessions(&self) -> Result<()> {
        if !self.has_sessions().await? {
            bail!(
                "{self} is a pooler that shares each connection among its clients (transaction pooling), and Lotka \
                 needs one to itself. Give the URL of PostgreSQL itself, or of a pool in session mode: in PgBouncer, \
                 add a line for this database with pool_mode=session"
            );
        }
        Ok(())
    }

    /// For our own server, which need not be asked.
    pub fn without_pooler(self) -> Self {
        Self { has_sessions: Arc::new(true.into()), ..self }
    }

    async fn has_sessions(&self) -> Result<bool> {
        let ask = || pooler::has_sessions(|| self.open_for_copy(), self.connect_timeout());
        self.has_sessions.get_or_try_init(ask).await.copied()
    }

    async fn open_for_copy(&self) -> Result<ClientWrapper> {
        let pool = Pool::builder(Manager::new(self.config.clone(), self.tls.connector()?)).max_size(1).build()?;
        // The driver's own limit ends once the socket is open, before the server has said a word.
        let client = tokio::time::timeout(self.connect_timeout(), pool.get()).await;
        let client =
            client.with_context(|| format!("PostgreSQL at {self} does not answer"))?.map_err(|error| match error {
                deadpool_postgres::PoolError::Backend(cause) => anyhow::Error::new(cause),
                other => anyhow::Error::new(other),
            });
        let client = client.map_err(|error| self.cannot_connect(&format!("{error:#}")))?;
        Ok(deadpool_postgres::Object::take(client))
    }

    fn cannot_connect(&self, cause: &str) -> anyhow::Error {
        let advice = match cause.contains("unsupported startup parameter") {
            true => " (the pooler takes no options= or PGOPTIONS; set them with ALTER ROLE … SET)",
            false => self.tls.advice(cause),
        };
        anyhow::anyhow!("cannot connect to PostgreSQL at {self}: {cause}{advice}")
    }

    fn connect_timeout(&self) -> Duration {
        self.config.get_connect_timeout().copied().unwrap_or(CONNECT_TIMEOUT)
    }

    fn port(&self) -> u16 {
        self.config.get_ports()[0]
    }
}

/// Refuses a URL in which part of a password could pass for a host or a database, which messages name.
fn split_query(url: &str) -> Result<(&str, &str)> {
    if !["postgres://", "postgresql://"].iter().any(|scheme| url.starts_with(scheme)) {
        bail!("the database URL must have the form {EXAMPLE}");
    }
    let is_in_query = |at: usize| url[..at].split_once('?').is_some_and(|(_, query)| query.contains('='));
    let place = url.find('@').filter(|&at| !is_in_query(at)).map_or(0, |at| at + 1);
    let (base, query) = url.split_at(url[place..].find('?').map_or(url.len(), |at| place + at));
    let mut names = query.split('&').filter_map(|pair| pair.split('=').next());
    if base[place..].contains('@') || names.any(|name| name.contains('@')) {
        bail!("the database URL has a stray @; in a name or a password, write @ as %40, ? as %3F and & as %26");
    }
    Ok((base, query.strip_prefix('?').unwrap_or(query)))
}

/// sqlx takes `options` as they are written only from a URL. The empty password keeps it from reading `.pgpass`.
fn sqlx_defaults(options: Option<&str>) -> Result<PgConnectOptions> {
    let Some(options) = options else { return Ok(PgConnectOptions::new_without_pgpass()) };
    Ok(format!("postgres:///?{}", serde_urlencoded::to_string([("password", ""), ("options", options)])?).parse()?)
}

fn fill_from_environment(config: &mut Config, defaults: &PgConnectOptions) {
    if let Some(options) = defaults.get_options().filter(|options| !options.is_empty()) {
        config.options(options);
    }
    if config.get_hosts().is_empty() {
        config.host(defaults.get_host());
    }
    if let ([Host::Tcp(_)], []) = (config.get_hosts(), config.get_hostaddrs())
        && let Some(address) = std::env::var("PGHOSTADDR").ok().and_then(|address| address.parse().ok())
    {
        config.hostaddr(address);
    }
    if config.get_ports().is_empty() {
        config.port(defaults.get_port());
    }
    let user = config.get_user().unwrap_or(defaults.get_username()).to_owned();
    let database = config.get_dbname().or(defaults.get_database()).unwrap_or(&user).to_owned();
    config.user(user).dbname(database);
    if let (None, Ok(password)) = (config.get_password(), std::env::var("PGPASSWORD")) {
        config.password(password);
    }
    if config.get_application_name().is_none() {
        config.application_name("lotka");
    }
    if config.get_connect_timeout().is_none() {
        config.connect_timeout(CONNECT_TIMEOUT);
    }
}

/// Names the place without the password.
impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let database = self.database();
        match &self.config.get_hosts()[0] {
            Host::Tcp(host) => write!(f, "{host}:{}/{database}", self.port()),
            Host::Unix(folder) => write!(f, "{} (database {database})", folder.display()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_drivers_get_the_same_place_and_the_password_stays_hidden() {
        let address = Address::parse("postgres://orla:s%40lt@127.0.0.1:6543/kelp?sslmode=verify-full").unwrap();
        let options = address.sqlx_options();
        assert_eq!((options.get_host(), options.get_port(), options.get_username()), ("127.0.0.1", 6543, "orla"));
        assert_eq!(address.config.get_password(), Some(&b"s@lt"[..]));
        assert_eq!(address.to_string(), "127.0.0.1:6543/kelp");
    }

    #[test]
    fn a_password_may_be_a_parameter_or_hold_marks_that_end_no_part() {
        for (url, password) in [
            ("postgres://127.0.0.1:6543/kelp?user=orla&password=s@lt", "s@lt"),
            ("postgres://orla:s?l/t@127.0.0.1:6543/kelp?sslmode=disable", "s?l/t"),
        ] {
            let address = Address::parse(url).unwrap();
            assert_eq!(address.config.get_password(), Some(password.as_bytes()));
            assert_eq!(address.to_string(), "127.0.0.1:6543/kelp");
        }
    }

    #[test]
    fn a_bad_url_is_refused_without_echoing_its_password() {
        for url in ["mysql://orla:salt@h/d", "postgres://orla:salt@h/d?sslmode=yes", "postgres://orla:salt@h:x/d"] {
            let error = format!("{:#}", Address::parse(url).err().unwrap());
            assert!(!error.contains("salt"), "{error}");
        }
    }
}
