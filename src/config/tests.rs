use proptest::prelude::*;

use super::*;

fn config(env_file: impl AsRef<[u8]>) -> Result<Config> {
    env_file::parse(env_file.as_ref())?.into_iter().collect::<Settings>().bot()
}

fn problem(env_file: &str) -> String {
    config(env_file).err().expect("it was accepted").to_string()
}

#[test]
fn a_token_works_however_it_was_pasted() {
    for file in [
        "DISCORD_TOKEN=a.b-c.d_e",
        "\u{feff}DISCORD_TOKEN=a.b-c.d_e\r\n\r\n",
        "# it's a comment\rDISCORD_TOKEN=a.b-c.d_e\r",
        "export DISCORD_TOKEN = a.b-c.d_e  # mine",
        "DISCORD_TOKEN=\" a.b-c.d_e \"",
        "DISCORD_TOKEN='bot a.b-c.d_e'",
        "DISCORD_TOKEN=\"Bot a.b-c.d_e\"",
        "DISCORD_TOKEN=“a.b-c.d_e”\u{a0}",
        "DISCORD_TOKEN=\nDISCORD_TOKEN=a.b-c.d_e\nDATABASE_URL=\n",
    ] {
        assert_eq!(config(file).unwrap().token.secret(), "a.b-c.d_e", "{file:?}");
    }
    let utf16: Vec<u8> =
        "\u{feff}DISCORD_TOKEN=a.b.c\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(config(utf16).unwrap().token.secret(), "a.b.c");
    assert_eq!(format!("{:?}", config("DISCORD_TOKEN=secret").unwrap().token), "Token(hidden)");
}

#[test]
fn a_bad_line_is_named_by_number_and_never_quoted() {
    for line in [
        "secret",
        "DISCORD_TOKEN: secret",
        "DISCORD_TOKEN=\"secret",
        "my token=secret",
        "DISCORD_TOKEN=Bot secret",
        "DISCORD_TOKEN=se$cret secret",
    ] {
        let problem = problem(&format!("# first\r\n\r\n{line}\r\nRUST_LOG=\"info\""));
        assert!(problem.contains("line 3") && !problem.contains("secret"), "{problem}");
    }
}

#[test]
fn a_bad_setting_is_named_and_its_value_is_not() {
    for (name, value) in [
        ("DISCORD_TOKEN", "half secret"),
        ("DATABASE_URL", "mysql://user:secret@host/db"),
        ("DATABASE_URL", "postgres://user:secret@host:port/db"),
        ("DATABASE_URL", "sqlite::memory:"),
        ("DATABASE_URL", "postgres://user:1234/secret@host/db"),
        ("DATABASE_URL", "postgres://user:1234?secret@host/db"),
        ("DATABASE_URL", "postgres://user:1234?secret=a@host/db"),
        ("DATABASE_URL", "postgres://user:1234#secret@host/db"),
        ("DATABASE_URL", "postgres://user:a@b/secret@host/db"),
        ("DATABASE_URL", "sqlite://~/secret.db"),
        ("PARLOR_BACKUP_DIR", "~/secret"),
        ("DISCORD_API_URL", "127.0.0.1:8080"),
        ("PARLOR_SHARDS", "0-8/8"),
        ("PARLOR_SHARDS", "3-1/8"),
        ("PARLOR_SHARDS", "4"),
        ("PARLOR_EMOJI", "off"),
        ("PARLOR_HTTP", "127.0.0.1"),
        ("PARLOR_PRIVACY_URL", "privacy.html"),
    ] {
        let problem = problem(&format!("DISCORD_TOKEN=a.b.c\n{name}='{value}'"));
        assert!(problem.starts_with(name) && !problem.contains("secret"), "{problem}");
    }
}

#[test]
fn other_settings_are_read_as_meant() {
    let config = config("DISCORD_TOKEN=t\nPARLOR_SHARDS='2 - 3 / 8'\nPARLOR_HTTP=localhost:9100\nDISCORD_API_URL=http://127.0.0.1:8080/\nDATABASE_URL='sqlite:///my games/p.db'").unwrap();
    assert_eq!(config.shards, Some(Shards { first: 2, last: 3, count: 8 }));
    assert_eq!(config.http.unwrap().to_string(), "127.0.0.1:9100");
    assert_eq!(config.api_url.unwrap(), "http://127.0.0.1:8080");
    assert!(
        matches!(config.database, Database::Sqlite(path) if path == Path::new("/my games/p.db"))
    );
}

#[test]
fn a_value_is_taken_as_written_or_refused_with_the_cure() {
    let file = |value: &str| format!("DISCORD_TOKEN=t\nOTHER=pa$s\nPARLOR_BACKUP_DIR={value}");
    for (value, path) in [
        ("'pa$s'", "pa$s"),
        (r"'C:\new\games'", r"C:\new\games"),
        ("games # costs $5", "games"),
        ("\"a #1\"", "a #1"),
        ("\"Ada's\"", "Ada's"),
        ("a#1=2", "a#1=2"),
    ] {
        assert_eq!(config(file(value)).unwrap().backup_folder.unwrap(), Path::new(path));
    }
    for value in [
        "pa$s",
        "pa$",
        "$OTHER",
        "a${UNSET}b",
        "\"pa$$word\"",
        "$PATH",
        r"C:\new",
        r"C:\games",
        r#""C:\new""#,
        r"\\server\new",
        r"pa\$s",
        "a'b'c",
        "Ada's",
        "my games",
    ] {
        let problem = problem(&file(value));
        let has_cure = problem.contains("single quotes") || problem.contains("='value'");
        assert!(problem.contains("line 3") && has_cure, "{value}");
    }
}

#[test]
fn a_setting_that_would_be_missed_or_misread_stops_the_bot() {
    assert!(
        problem("DISCORD_TOKEN=t\ndatabase_url=sqlite://a.db")
            .contains("DATABASE_URL must be written in capitals")
    );
    assert!(problem("DISCORD_TOKEN=t\nA\0=\0b\0").contains("line 2 of .env"));
    let latin =
        config(b"# caf\xe9\nDISCORD_TOKEN=t\nDATABASE_URL=sqlite://caf\xe9.db").err().unwrap();
    assert!(latin.to_string().starts_with("DATABASE_URL is not in UTF-8"));
    assert!(
        problem("DISCORD_TOKEN=t\nDATABASE_URL=postgres://h/db\nPARLOR_BACKUP_DIR=b")
            .contains("pg_dump")
    );
    for url in
        ["postgres://u:a%2Fb@h/db", "postgres://u:a@b@h/db", "postgres://h/db?user=me@example.org"]
    {
        assert!(config(format!("DISCORD_TOKEN=t\nDATABASE_URL={url}")).is_ok(), "{url}");
    }
    let doubts =
        Settings::from_iter([("DATABASE_URI", "a".into()), ("EDITOR", "b".into())]).doubts();
    assert!(doubts.len() == 1 && doubts[0].ends_with("Did you mean DATABASE_URL?"));
}

#[test]
fn the_example_file_needs_only_a_token() {
    let example = include_str!("../../.env.example");
    assert!(problem(example).starts_with("DISCORD_TOKEN is not set"));
    let everything = example
        .replace("DISCORD_TOKEN=", "DISCORD_TOKEN=t")
        .replace("\n#D", "\nD")
        .replace("\n#P", "\nP");
    assert!(config(everything).unwrap().privacy_url.is_some());
}

proptest! {
    #![proptest_config(crate::engine::testing::seeded())]

    #[test]
    fn any_value_is_accepted_or_its_setting_is_named(
        name in "DISCORD_TOKEN|DATABASE_URL|DISCORD_API_URL|PARLOR_SHARDS|PARLOR_HTTP|PARLOR_PRIVACY_URL|RUST_LOG",
        value in "(sqlite:|postgres://|http://)?\\PC{1,30}|[-0-9/:. ]{1,12}",
    ) {
        let settings = Settings::from_iter([("DISCORD_TOKEN", "t".into()), (name.as_str(), value)]);
        if let Err(problem) = settings.bot().and(settings.log_filter()) {
            prop_assert!(problem.to_string().starts_with(&name));
        }
    }

    #[test]
    fn any_file_is_read_or_a_line_is_named(text in "((A|export B)=)?[\\PC\n\r\"'$\\\\{} #=]{0,40}", bytes: Vec<u8>) {
        for file in [text.into_bytes(), bytes] {
            if let Err(problem) = env_file::parse(&file) {
                prop_assert!(problem.to_string().starts_with("cannot read line "));
            }
        }
    }
}
