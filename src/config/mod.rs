//! The operator's settings: read, checked and explained before anything starts.

mod env_file;
mod token;

use std::collections::HashMap;
use std::net::SocketAddr;
use std::path::Path;

use anyhow::{Result, anyhow};
use reqwest::Url;
use tracing_subscriber::EnvFilter;

pub use token::Token;

use crate::ids::Shards;
use crate::store::Database;

/// All that the bot needs in order to run.
pub struct Config {
    pub token: Token,
    pub database: Database,
    /// An origin to use in place of Discord's.
    pub api_url: Option<String>,
    pub shards: Option<Shards>,
    pub http: Option<SocketAddr>,
    pub privacy_url: Option<Url>,
}

/// Settings as text. Each is checked when it is asked for, so a command needs only its own.
pub struct Settings(HashMap<String, String>);

impl<K: Into<String>> FromIterator<(K, String)> for Settings {
    /// A later value wins, unless it is blank.
    fn from_iter<I: IntoIterator<Item = (K, String)>>(pairs: I) -> Self {
        let pairs =
            pairs.into_iter().map(|(name, value)| (name.into(), unquoted(&value).to_owned()));
        Self(pairs.filter(|(_, value)| !value.is_empty()).collect())
    }
}

/// `docker run --env-file` and copy-and-paste both leave quotes on.
fn unquoted(value: &str) -> &str {
    value.trim_matches(|symbol: char| {
        symbol.is_whitespace() || "\"'`“”‘’\u{200b}\u{feff}".contains(symbol)
    })
}

impl Settings {
    /// From `.env` in the current folder only, overridden by the environment.
    pub fn load() -> Result<Self> {
        let environment = std::env::vars_os().filter_map(|(name, value)| {
            Some((name.into_string().ok()?, value.into_string().ok()?))
        });
        Ok(env_file::read(Path::new(".env"))?.into_iter().chain(environment).collect())
    }

    pub fn bot(&self) -> Result<Config> {
        Ok(Config {
            token: self
                .parsed("DISCORD_TOKEN", str::parse)?
                .ok_or_else(|| anyhow!(token::MISSING))?,
            database: self.database()?,
            api_url: self.parsed("DISCORD_API_URL", origin)?,
            shards: self.parsed("PARLOR_SHARDS", shards)?,
            http: self.http()?,
            privacy_url: self.parsed("PARLOR_PRIVACY_URL", |text| {
                web_address(text).ok_or("should be like https://example.org/privacy")
            })?,
        })
    }

    pub fn database(&self) -> Result<Database> {
        Ok(self
            .parsed("DATABASE_URL", str::parse)?
            .unwrap_or_else(|| Database::Sqlite("parlor.db".into())))
    }

    pub fn http(&self) -> Result<Option<SocketAddr>> {
        self.parsed("PARLOR_HTTP", socket_address)
    }

    pub fn log_filter(&self) -> Result<EnvFilter> {
        let filter = self.parsed("RUST_LOG", |text| {
            EnvFilter::try_new(text).map_err(|_| "should be like info or info,parlor=debug")
        })?;
        Ok(filter.unwrap_or_else(|| EnvFilter::new("info,serenity=warn")))
    }

    /// An error names the setting and the fix, but never the value: it may be a secret in the wrong place.
    fn parsed<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, &'static str>,
    ) -> Result<Option<T>> {
        self.0.get(name).map(|text| parse(text).map_err(|why| anyhow!("{name} {why}."))).transpose()
    }
}

fn web_address(text: &str) -> Option<Url> {
    // Longer ones would not fit in a message beside the help.
    Url::parse(text)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https") && url.as_str().len() <= 512)
}

fn origin(text: &str) -> Result<String, &'static str> {
    let url = web_address(text)
        .filter(|url| matches!(url.path().trim_end_matches('/'), "" | "/api" | "/api/v10"));
    let url = url
        .ok_or("should be an origin such as http://127.0.0.1:8080. Leave it out to use Discord")?;
    Ok(url.origin().ascii_serialization())
}

fn shards(text: &str) -> Result<Shards, &'static str> {
    let parse = || {
        let (range, count) = text.split_once('/')?;
        let (first, last) = range.split_once(['-', '–']).unwrap_or((range, range));
        let [first, last, count] =
            [first, last, count].map(|number| number.trim().parse::<u16>().ok().map(u32::from));
        Some(Shards { first: first?, last: last?, count: count? })
    };
    match parse() {
        Some(shards) if shards.first <= shards.last && shards.last < shards.count => Ok(shards),
        Some(_) => Err("is out of range: shards count from 0, so the last of 8 is 7, as in 4-7/8"),
        None => Err("should be like 0-3/8, which runs shards 0 to 3 of 8"),
    }
}

fn socket_address(text: &str) -> Result<SocketAddr, &'static str> {
    let text = text.trim_start_matches("http://").trim_end_matches('/');
    let port_alone = text.trim_start_matches("localhost").trim_start_matches(':').parse::<u16>();
    let address =
        port_alone.map(|port| SocketAddr::from(([127, 0, 0, 1], port))).or_else(|_| text.parse());
    address.map_err(|_| "should be an address and a port, such as 127.0.0.1:9100")
}

#[cfg(test)]
mod tests;
