//! The demo page in headless Chromium, at a phone's width.
//!
//! With `PARLOR_TEST_SCREENSHOTS` set to a folder, it also saves each stage there, at both widths.

use base64::prelude::*;
use reqwest::Method;
use serde_json::{Value, json};
use tokio::process::Command;

use crate::support::ear::{Sound, transcribe, typed};
use crate::support::plays::{PADS, lit};
use crate::support::*;

const PHONE: (u32, u32) = (390, 720);
const DESKTOP: (u32, u32) = (1200, 900);
const NEWEST: &str = "article:last-child";

/// WebDriver's code for that key.
const ENTER: &str = "\u{e007}";

/// One request of the WebDriver protocol.
async fn web_driver(method: Method, url: &str, body: Value) -> Value {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let response = client.request(method, url).body(body.to_string()).send().await.unwrap();
    let (status, text) = (response.status(), response.text().await.unwrap());
    assert!(status.is_success(), "{url} {body}: {text}");
    text.parse::<Value>().unwrap()["value"].take()
}

struct Page {
    /// The address of its WebDriver session.
    session: String,
}

impl Page {
    async fn post(&self, path: &str, body: Value) -> Value {
        web_driver(Method::POST, &format!("{}/{path}", self.session), body).await
    }

    /// The WebDriver path of the first element that matches.
    async fn find(&self, using: &str, value: &str) -> String {
        let found = self.post("element", json!({ "using": using, "value": value })).await;
        format!("element/{}", found.as_object().unwrap().values().next().unwrap().as_str().unwrap())
    }

    async fn run(&self, script: &str) -> Value {
        let script = format!("const newest = document.querySelector('{NEWEST}'); {script}");
        self.post("execute/sync", json!({ "script": script, "args": [] })).await
    }

    async fn wait(&self, condition: &str) {
        eventually(condition, async || {
            self.run(&format!("return Boolean({condition})")).await == true
        })
        .await;
    }

    async fn text(&self) -> String {
        self.run("return newest.innerText").await.as_str().unwrap().into()
    }

    /// Does something, and waits for the newest message to change.
    async fn changing(&self, action: impl Future<Output = ()>) -> String {
        let version = "`${newest?.id} ${newest?.dataset.revision}`";
        let before = self.run(&format!("return {version}")).await;
        action.await;
        self.wait(&format!("{version} !== {before} && !newest?.innerText.includes('Thinking…')"))
            .await;
        self.text().await
    }

    async fn click(&self, path: &str) {
        self.post(&format!("{}/click", self.find("xpath", path).await), json!({})).await;
    }

    async fn keys(&self, selector: &str, keys: &str) {
        let element = self.find("css selector", selector).await;
        self.post(&format!("{element}/value"), json!({ "text": keys })).await;
    }

    async fn be(&self, player: &str) {
        self.click(&format!("//header//button[starts-with(., '{player}')]")).await;
        self.wait(&format!(
            "document.querySelector('[aria-pressed=true]').innerText.startsWith('{player}')"
        ))
        .await;
    }

    /// By keyboard alone.
    async fn command(&self, name: &str, options: &[(&str, &str)]) -> String {
        self.changing(async {
            self.keys("#command", &format!("/{name}{ENTER}")).await;
            for (option, value) in options {
                self.keys(&format!("[name={option}]"), value).await;
            }
            if self.run("return document.querySelector('#options label') !== null").await == true {
                self.keys("#command", ENTER).await;
            }
        })
        .await
    }

    async fn press(&self, face: &str) -> String {
        // Any sooner after the last press, and it would be taken for a double tap.
        tokio::time::sleep(std::time::Duration::from_millis(400)).await;
        self.changing(self.click(&format!("//article[last()]//button[starts-with(., '{face}')]")))
            .await
    }

    async fn type_in(&self, text: &str) -> String {
        self.click("//article[last()]//button[starts-with(., '⌨')]").await;
        self.wait("document.querySelector('dialog').open").await;
        self.changing(self.keys("dialog input", &format!("{text}{ENTER}"))).await
    }

    async fn dismiss(&self) {
        self.press("Dismiss").await;
    }

    /// The tune in the newest message, as the browser decodes it.
    async fn listen(&self, columns: usize) -> Vec<usize> {
        let decode = "return Promise.all([...newest.querySelectorAll('audio')].map(async (audio) => {
            const file = await (await fetch(audio.src)).arrayBuffer();
            return [...(await new OfflineAudioContext(1, 1, 44100).decodeAudioData(file)).getChannelData(0)];
        }))";
        let [tune, scale]: [Vec<f64>; 2] = serde_json::from_value(self.run(decode).await).unwrap();
        transcribe(
            &Sound { samples: tune, rate: 44_100 },
            &Sound { samples: scale, rate: 44_100 },
            columns,
        )
    }

    async fn resize(&self, (width, height): (u32, u32)) {
        let metrics =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        let command = json!({ "cmd": "Emulation.setDeviceMetricsOverride", "params": metrics });
        self.post("goog/cdp/execute", command).await;
        self.run("newest?.scrollIntoView(false)").await;
    }

    async fn screenshot(&self) -> Vec<u8> {
        let command = json!({ "cmd": "Page.captureScreenshot", "params": {} });
        let png = self.post("goog/cdp/execute", command).await;
        BASE64_STANDARD.decode(png["data"].as_str().unwrap()).unwrap()
    }

    /// As [`Self::look`], for a message that must be in view all at once.
    async fn look_whole(&self, name: &str) {
        self.look(name).await;
        let spare = self
            .run("return document.querySelector('main').clientHeight - newest.offsetHeight")
            .await;
        assert!(spare.as_i64().unwrap() >= 0, "{name} has {spare} px to spare");
    }

    /// Checks that nothing is too wide for a phone and that no row of buttons wraps.
    async fn look(&self, name: &str) {
        let fits = "const channel = document.querySelector('main');
            return innerWidth === 390 && document.body.scrollWidth <= 390 && channel.scrollWidth <= channel.clientWidth
                && [...newest.querySelectorAll('.row')].every((row) => row.firstChild.offsetTop === row.lastChild.offsetTop)";
        assert_eq!(self.run(fits).await, true, "{name}");
        if let Ok(folder) = std::env::var("PARLOR_TEST_SCREENSHOTS") {
            for size in [DESKTOP, PHONE] {
                self.resize(size).await;
                std::fs::write(format!("{folder}/{}-{name}.png", size.0), self.screenshot().await)
                    .unwrap();
            }
        }
    }
}

async fn connect_four(page: &Page) {
    page.command("connect4", &[("opponent", "Ben")]).await;
    page.look("connect4-1-challenge").await;
    page.be("Ben").await;
    let mut text = page.press("✅").await;
    page.look("connect4-2-start").await;
    for (count, column) in "43545563667".chars().enumerate() {
        page.be(if text.contains("Ada to move") { "Ada" } else { "Ben" }).await;
        text = page.press(&column.to_string()).await;
        if count == 7 {
            page.look("connect4-3-middle").await;
            page.be("Cleo").await;
            assert!(page.press("1").await.contains("isn't your game"));
            page.be("Ada").await;
            page.wait("!document.body.innerText.includes(\"isn't your game\")").await;
        }
    }
    assert!(text.contains("🏆"), "{text}");
    page.look("connect4-4-end").await;
    page.press("🔍").await;
    page.wait("!newest.innerText.includes('⏳')").await;
    page.look("connect4-5-review").await;
    page.dismiss().await;
    // The winner was drawn by lot, and what follows is for Ada, the admin.
    page.be("Ada").await;
}

async fn simon(page: &Page) {
    page.command("simon", &[]).await;
    page.look("simon-1-start").await;
    let mut text = page.press("▶").await;
    let mut sequence = Vec::new();
    for _ in 0..3 {
        sequence.push(lit(&text).unwrap());
        for pad in &sequence {
            text = page.press(pad).await;
        }
    }
    assert!(text.contains("Level 4"));
    page.look("simon-2-middle").await;
    assert!(
        page.press(PADS.into_iter().find(|&pad| pad != sequence[0]).unwrap()).await.contains("💥")
    );
    page.look("simon-3-end").await;
}

async fn tune_sleuth(page: &Page) {
    page.command("tunesleuth", &[]).await;
    page.wait("newest.querySelector('audio').duration === 2").await;
    page.look("tune-1-start").await;
    for (column, row) in page.listen(4).await.into_iter().enumerate() {
        page.changing(page.click(&format!(
            "//article[last()]//div[@class='row'][{}]/button[{}]",
            6 - row,
            column + 1
        )))
        .await;
    }
    assert!(page.text().await.contains("Level 2"));
    for columns in [4, 4, 8, 8, 8] {
        page.type_in(&typed(&page.listen(columns).await)).await;
    }
    page.type_in(&typed(&page.listen(16).await[..7])).await;
    assert!(page.press("➡").await.contains("Level 7"));
    page.look("tune-2-middle").await;
    page.press("🔊").await;
    page.press("💡").await;
    page.look("tune-3-aid").await;
    page.dismiss().await;
    page.press("🏳").await;
    page.look("tune-4-armed").await;
    assert!(page.press("🏳").await.contains("6 levels"));
    page.look("tune-5-end").await;
    for (mode, level) in ["Classic", "Melody"]
        .into_iter()
        .flat_map(|mode| ["1", "4", "7", "12"].map(|level| (mode, level)))
    {
        page.be(if mode == "Classic" { "Ben" } else { "Cleo" }).await;
        page.command("tunesleuth", &[("mode", mode), ("level", level)]).await;
        page.look_whole(&format!("tune-6-{mode}-{level}")).await;
    }
    page.type_in(&"1234".repeat(4)).await;
    page.press("✔").await;
    page.look_whole("tune-7-checked").await;
    page.be("Ada").await;
}

async fn everything_else(page: &Page) {
    assert!(page.command("leaderboard", &[]).await.contains("Ada · 6 levels"));
    page.look("more-1-leaderboard").await;
    page.command("preferences", &[("discs", "Shapes")]).await;
    assert!(page.command("daily", &[("game", "Connect Four")]).await.contains("🔷"));
    page.look("more-2-daily-connect4").await;
    page.command("daily", &[("game", "Tune Sleuth")]).await;
    let tune = typed(&page.listen(8).await);
    page.type_in(&format!("{}111", &tune[..5])).await;
    page.press("✔").await;
    page.look_whole("more-3-daily-tune").await;
    page.type_in(&tune).await;
    page.press("✔").await;
    assert!(page.press("📣").await.contains("2 of 4 checks"));
    page.command("stats", &[]).await;
    page.look("more-4-stats").await;

    page.command("connect4", &[("computer", "Hard")]).await;
    page.wait("newest.innerText.includes('to move')").await;
    page.press("4").await;
    page.look("more-5-computer").await;
    page.command("simon", &[("mode", "Reverse")]).await;
    page.command("simon", &[("mode", "Replay")]).await;
    page.press("▶").await;
    page.wait("newest.innerText.includes('Your turn')").await;
    page.command("games", &[]).await;
    page.look("more-6-games").await;
    page.command("help", &[]).await;
    page.look("more-7-help").await;

    page.command("scores export", &[]).await;
    page.wait("newest.querySelector('a[download$=csv]')").await;
    let markup = "<img src=x> **b** `c`";
    assert!(
        page.command("scores remove", &[("name", markup)]).await.contains(markup),
        "text stays text"
    );
    page.command("scores reset", &[("game", "Tune Sleuth")]).await;
    assert!(page.press("✅").await.contains("starts afresh"));
    page.command("forget-me", &[]).await;
    page.look("more-8-forget").await;
    assert!(page.press("✅").await.contains("Nothing about you"));
}

#[tokio::test]
#[ignore = "needs chromium, chromedriver and an emoji font"]
async fn every_game_can_be_played_on_the_demo_page() {
    let folder = tempfile::tempdir().unwrap();
    let demo = Process::spawn(binary(folder.path(), &["demo"]));
    let mut chromedriver = Command::new("chromedriver");
    chromedriver.arg("--port=0");
    let chromedriver = Process::spawn(chromedriver);
    let started = chromedriver.logged("successfully on port").await;
    let driver =
        format!("http://127.0.0.1:{}", started.trim_end_matches('.').rsplit(' ').next().unwrap());

    let quiet = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync";
    let mut arguments: Vec<&str> = quiet.split(' ').collect();
    arguments.push("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    // Chromium refuses to start its own sandbox as root.
    arguments.extend(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
    let wishes = json!({ "capabilities": { "alwaysMatch": { "goog:chromeOptions": { "args": arguments } } } });
    let opened = web_driver(Method::POST, &format!("{driver}/session"), wishes).await;

    let page =
        Page { session: format!("{driver}/session/{}", opened["sessionId"].as_str().unwrap()) };
    let address = demo.address("Open").await;
    // The browser is closed even if the play fails.
    let played = futures_util::FutureExt::catch_unwind(std::panic::AssertUnwindSafe(async {
        page.post("url", json!({ "url": address })).await;
        page.resize(PHONE).await;
        page.wait("document.querySelector('[aria-pressed=true]')").await;
        connect_four(&page).await;
        simon(&page).await;
        tune_sleuth(&page).await;
        everything_else(&page).await;
    }))
    .await;
    web_driver(Method::DELETE, &page.session, json!({})).await;
    let ended = demo.terminate().await;
    played.unwrap();
    assert_eq!(ended.output.lines().count(), 1, "{}", ended.output);
}
