//! The operator's settings: read, checked and explained before anything starts.

mod env_file;
mod token;

use std::collections::HashMap;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use reqwest::Url;
use tracing_subscriber::EnvFilter;

pub use env_file::EnvFile;
pub use token::Token;

use crate::ids::Shards;
use crate::store::Database;

/// Every setting that parlor reads.
const NAMES: [&str; 11] = [
    "DISCORD_TOKEN",
    "DATABASE_URL",
    "DISCORD_API_URL",
    "PARLOR_BACKUP_DIR",
    "PARLOR_EMOJI",
    "PARLOR_HTTP",
    "PARLOR_IN_IMAGE",
    "PARLOR_PRIVACY_URL",
    "PARLOR_SHARDS",
    "PORT",
    "RUST_LOG",
];
/// What Notepad makes of a file that is saved as `.env`.
const MISNAMED_FILE: &str = ".env.txt";

/// All that the bot needs in order to run.
pub struct Config {
    pub token: Token,
    pub database: Database,
    /// An origin to use in place of Discord's.
    pub api_url: Option<String>,
    pub shards: Option<Shards>,
    pub http: Option<SocketAddr>,
    /// Where a hosting platform looks for signs of life.
    pub port: Option<u16>,
    pub privacy_url: Option<Url>,
    pub backup_folder: Option<PathBuf>,
    /// Whether to upload parlor's own emoji, and draw boards with them.
    pub has_own_emoji: bool,
}

/// Settings as text. Each is checked when it is asked for, so a command needs only its own.
#[derive(Default)]
pub struct Settings {
    file: Values,
    /// Wins over the file.
    environment: Values,
    has_misnamed_file: bool,
}

type Values = HashMap<String, String>;

/// A later value wins, unless it is blank.
fn values<K: Into<String>>(pairs: impl IntoIterator<Item = (K, String)>) -> Values {
    let pairs = pairs.into_iter().map(|(name, value)| (name.into(), unquoted(&value).to_owned()));
    pairs.filter(|(_, value)| !value.is_empty()).collect()
}

impl<K: Into<String>> FromIterator<(K, String)> for Settings {
    fn from_iter<I: IntoIterator<Item = (K, String)>>(pairs: I) -> Self {
        Self { file: values(pairs), ..Self::default() }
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
        Self::with_file(&EnvFile::read()?)
    }

    pub fn with_file(file: &EnvFile) -> Result<Self> {
        let environment = NAMES.into_iter().filter_map(|name| {
            Some((name, std::env::var_os(name)?.to_string_lossy().into_owned()))
        });
        Ok(Self {
            file: values(env_file::parse(&file.0)?),
            environment: values(environment),
            has_misnamed_file: Path::new(MISNAMED_FILE).exists(),
        })
    }

    pub fn bot(&self) -> Result<Config> {
        Ok(Config {
            token: self.token()?,
            database: self.database()?,
            api_url: self.api_url()?,
            shards: self.shards()?,
            http: self.http()?,
            port: self.port()?,
            privacy_url: self.privacy_url()?,
            backup_folder: self.backup_folder()?,
            has_own_emoji: self.has_own_emoji()?,
        })
    }

    /// What looks like a slip, but need not stop the bot.
    pub fn doubts(&self) -> Vec<String> {
        let misspelt = self.file.keys().filter_map(|written| {
            let meant = NAMES.into_iter().find(|name| {
                let slips = strsim::osa_distance(name, &written.to_uppercase());
                // Two slips away from a short name is another word.
                (1..=2.min(name.len() / 4)).contains(&slips)
            })?;
            Some(format!(
                "{written} in .env is not one of parlor's settings. Did you mean {meant}?"
            ))
        });
        let hidden = NAMES.into_iter().filter(|name| self.is_hidden(name)).map(|name| {
            format!("{name} is set in the environment, which hides the different value in .env. Remove one of them.")
        });
        let misnamed = self
            .has_misnamed_file
            .then(|| format!("{MISNAMED_FILE} is not read. Rename it to .env."));
        misspelt.chain(hidden).chain(misnamed).collect()
    }

    /// Whether the operator has yet to give a token, as against having given a bad one.
    pub fn lacks_token(&self) -> bool {
        matches!(self.parsed("DISCORD_TOKEN", |_| Ok(())), Ok(None)) && !self.has_misnamed_file
    }

    /// The Dockerfile sets this.
    pub fn is_in_image(&self) -> bool {
        self.environment.contains_key("PARLOR_IN_IMAGE")
    }

    pub fn token(&self) -> Result<Token> {
        match self.parsed("DISCORD_TOKEN", str::parse::<Token>)? {
            Some(token) => Ok(token.hiding_another(self.is_hidden("DISCORD_TOKEN"))),
            None if self.has_misnamed_file => bail!(
                "DISCORD_TOKEN is not set, because {MISNAMED_FILE} is not read. Rename it to .env."
            ),
            None => bail!(token::MISSING),
        }
    }

    pub fn api_url(&self) -> Result<Option<String>> {
        self.parsed("DISCORD_API_URL", origin)
    }

    pub fn shards(&self) -> Result<Option<Shards>> {
        self.parsed("PARLOR_SHARDS", shards)
    }

    pub fn has_own_emoji(&self) -> Result<bool> {
        let chosen = self.parsed("PARLOR_EMOJI", |text| match text.to_lowercase().as_str() {
            "own" => Ok(true),
            "standard" => Ok(false),
            _ => Err("should be own or standard"),
        })?;
        Ok(chosen.unwrap_or(true))
    }

    pub fn privacy_url(&self) -> Result<Option<Url>> {
        self.parsed("PARLOR_PRIVACY_URL", |text| {
            web_address(text).ok_or("should be like https://example.org/privacy")
        })
    }

    pub fn backup_folder(&self) -> Result<Option<PathBuf>> {
        let folder = self.parsed("PARLOR_BACKUP_DIR", |text| literal_path(text.into()))?;
        ensure!(
            folder.is_none() || !matches!(self.database(), Ok(Database::Postgres(_))),
            "PARLOR_BACKUP_DIR is for SQLite. Leave it out, and back PostgreSQL up with pg_dump."
        );
        Ok(folder)
    }

    pub fn database(&self) -> Result<Database> {
        let database = self.parsed("DATABASE_URL", |text| match text.parse()? {
            Database::Sqlite(path) => literal_path(path).map(Database::Sqlite),
            postgres => Ok(postgres),
        })?;
        Ok(database.unwrap_or_else(|| Database::Sqlite("parlor.db".into())))
    }

    pub fn http(&self) -> Result<Option<SocketAddr>> {
        self.parsed("PARLOR_HTTP", socket_address)
    }

    pub fn port(&self) -> Result<Option<u16>> {
        self.parsed("PORT", |text| text.parse().map_err(|_| "should be a number, such as 8080"))
    }

    pub fn log_filter(&self) -> Result<EnvFilter> {
        let filter = self.parsed("RUST_LOG", |text| {
            // Any unknown word is taken for a module's name, and alone would silence the rest.
            EnvFilter::try_new(format!("info,{text}"))
                .map_err(|_| "should be like info or info,parlor=debug")
        })?;
        Ok(filter.unwrap_or_else(|| EnvFilter::new("info")))
    }

    fn is_hidden(&self, name: &str) -> bool {
        self.environment
            .get(name)
            .zip(self.file.get(name))
            .is_some_and(|(used, hidden)| used != hidden)
    }

    /// An error names the setting and the fix, but never the value: it may be a secret in the wrong place.
    fn parsed<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, &'static str>,
    ) -> Result<Option<T>> {
        let from_environment = self.environment.get(name);
        let Some(text) = from_environment.or(self.file.get(name)) else {
            ensure!(
                !self.file.keys().any(|written| written.eq_ignore_ascii_case(name)),
                "{name} must be written in capitals in .env."
            );
            return Ok(None);
        };
        ensure!(
            from_environment.is_none_or(|text| !text.contains(" #") && !text.contains("\t#")),
            "{name} ends in a # comment, which Docker and systemd take as part of the value. Move the comment to a line of its own."
        );
        ensure!(
            !text.contains(char::REPLACEMENT_CHARACTER),
            "{name} is not in UTF-8. Save the file that sets it as UTF-8."
        );
        parse(text).map(Some).map_err(|why| anyhow!("{name} {why}."))
    }
}

fn literal_path(path: PathBuf) -> Result<PathBuf, &'static str> {
    if path.starts_with("~") || path.starts_with("/~") {
        return Err("has a ~, which only a shell understands. Write the whole path");
    }
    Ok(path)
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
