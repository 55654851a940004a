//! `DATABASE_URL`, once it is understood.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use reqwest::Url;
use sqlx::ConnectOptions;
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;

/// Where the data lives.
#[derive(Clone)]
pub enum Database {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

impl FromStr for Database {
    type Err = &'static str;

    /// An error never repeats the URL, which may hold a password.
    fn from_str(url: &str) -> Result<Self, Self::Err> {
        if url.starts_with("postgres://") || url.starts_with("postgresql://") {
            let misformed = "should look like postgres://user:password@host/name. In a password, write / as %2F, ? as %3F, # as %23, @ as %40 and % as %25";
            if url.parse().is_ok_and(|url| has_spilt_password(&url)) {
                return Err(misformed);
            }
            let options = url.parse::<PgConnectOptions>().map_err(|_| misformed)?;
            // PgBouncer refuses `extra_float_digits`, and numbers travel as binary anyway.
            return Ok(Self::Postgres(Box::new(
                options.extra_float_digits(None).disable_statement_logging(),
            )));
        }
        let Some(rest) = url.strip_prefix("sqlite:") else {
            return Err("should be like sqlite://parlor.db or postgres://user:password@host/name");
        };
        if matches!(rest.trim_start_matches('/'), "" | ":memory:") || rest.contains("mode=memory") {
            return Err(
                "must name a file, such as sqlite://parlor.db, or games would not survive a restart",
            );
        }
        let options = url
            .parse::<SqliteConnectOptions>()
            .map_err(|_| "should look like sqlite://parlor.db")?;
        Ok(Self::Sqlite(options.get_filename().into()))
    }
}

/// A `/`, `?` or `#` in a password ends the host early, and leaves the `@` in a later part.
fn has_spilt_password(url: &Url) -> bool {
    let is_spilt = |name: &str, value: &str| {
        name.contains('@')
            || (url.path().is_empty()
                && value.contains('@')
                && !matches!(name, "user" | "password"))
    };
    url.path().contains('@')
        || url.fragment().is_some_and(|rest| rest.contains('@'))
        || url.query_pairs().any(|(name, value)| is_spilt(&name, &value))
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => {
                let whole = std::path::absolute(path).unwrap_or_else(|_| path.clone());
                write!(f, "the SQLite database {}", whole.display())
            }
            Self::Postgres(options) => {
                let name = options.get_database().unwrap_or(options.get_username());
                let (host, port) = (options.get_host(), options.get_port());
                write!(f, "the PostgreSQL database {name} at {host}:{port}")
            }
        }
    }
}
