//! The demo page in headless Chromium, at a phone's width.
//!
//! With `PARLOR_TEST_SCREENSHOTS` set to a folder, it also saves each stage there, at both widths.

use base64::prelude::*;
use reqwest::Method;
use serde_json::{Value, json};
use tokio::process::Command;

use super::ear::{Sound, transcribe};
use super::{Process, eventually};

pub const PHONE: (u32, u32) = (390, 720);
const DESKTOP: (u32, u32) = (1200, 900);
const NEWEST: &str = "article:last-child";

/// WebDriver's code for that key.
pub const ENTER: &str = "\u{e007}";

/// How the name of the emoji on one of Simon's buttons starts. Any other face is left as it is.
pub fn pad_name(face: &str) -> &str {
    let names = ["pad_red", "pad_yellow", "pad_green", "pad_purple"];
    super::plays::PADS.iter().position(|&pad| pad == face).map_or(face, |pad| names[pad])
}

/// One request of the WebDriver protocol.
async fn web_driver(method: Method, url: &str, body: Value) -> Value {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let response = client.request(method, url).body(body.to_string()).send().await.unwrap();
    let (status, text) = (response.status(), response.text().await.unwrap());
    assert!(status.is_success(), "{url} {body}: {text}");
    text.parse::<Value>().unwrap()["value"].take()
}

pub struct Page {
    /// The address of its WebDriver session.
    session: String,
}

impl Page {
    pub async fn post(&self, path: &str, body: Value) -> Value {
        web_driver(Method::POST, &format!("{}/{path}", self.session), body).await
    }

    /// The WebDriver path of the first element that matches.
    pub async fn find(&self, using: &str, value: &str) -> String {
        let found = self.post("element", json!({ "using": using, "value": value })).await;
        format!("element/{}", found.as_object().unwrap().values().next().unwrap().as_str().unwrap())
    }

    pub async fn run(&self, script: &str) -> Value {
        let script = format!("const newest = document.querySelector('{NEWEST}'); {script}");
        self.post("execute/sync", json!({ "script": script, "args": [] })).await
    }

    pub async fn wait(&self, condition: &str) {
        eventually(condition, async || {
            self.run(&format!("return Boolean({condition})")).await == true
        })
        .await;
    }

    /// The newest message, with standard emoji in place of parlor's own.
    pub async fn text(&self) -> String {
        let read = "const names = [...newest.querySelectorAll('img.emoji')].map((piece) =>
                piece.parentNode.insertBefore(new Text(`<:${piece.alt}:0>`), piece));
            const text = newest.innerText;
            names.forEach((name) => name.remove());
            return text";
        parlor::sandbox::standard::text(self.run(read).await.as_str().unwrap())
    }

    /// Does something, and waits for the newest message to change.
    pub async fn changing(&self, action: impl Future<Output = ()>) -> String {
        let version = "`${newest?.id} ${newest?.dataset.revision}`";
        let before = self.run(&format!("return {version}")).await;
        action.await;
        self.wait(&format!("{version} !== {before} && !newest?.innerText.includes('Thinking…')"))
            .await;
        self.text().await
    }

    pub async fn click(&self, path: &str) {
        self.post(&format!("{}/click", self.find("xpath", path).await), json!({})).await;
    }

    pub async fn keys(&self, selector: &str, keys: &str) {
        let element = self.find("css selector", selector).await;
        self.post(&format!("{element}/value"), json!({ "text": keys })).await;
    }

    pub async fn be(&self, player: &str) {
        self.click(&format!("//header//button[starts-with(., '{player}')]")).await;
        self.wait(&format!(
            "document.querySelector('[aria-pressed=true]').innerText.startsWith('{player}')"
        ))
        .await;
    }

    /// By keyboard alone.
    pub async fn command(&self, name: &str, options: &[(&str, &str)]) -> String {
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

    /// Any sooner after the last press, and the next would be dropped, or taken for a double tap.
    pub async fn pause(&self) {
        self.wait("!document.querySelector('.pending')").await;
        if self.run("return slow.checked").await != true {
            tokio::time::sleep(std::time::Duration::from_millis(400)).await;
        }
    }

    pub async fn press(&self, face: &str) -> String {
        self.pause().await;
        let is_wanted =
            format!("starts-with(., '{face}') or img[starts-with(@alt, '{}')]", pad_name(face));
        self.changing(self.click(&format!("//article[last()]//button[{is_wanted}]"))).await
    }

    pub async fn type_in(&self, text: &str) -> String {
        self.pause().await;
        self.click("//article[last()]//button[starts-with(., '⌨')]").await;
        self.wait("document.querySelector('dialog').open").await;
        self.changing(self.keys("dialog input", &format!("{text}{ENTER}"))).await
    }

    /// Types a whole line, and sends it.
    pub async fn line(&self, line: &str) -> String {
        self.changing(self.keys("#command", &format!("{line}{ENTER}"))).await
    }

    /// Chooses from one of the header's lists.
    pub async fn choose(&self, list: &str, label: &str) {
        self.run(&format!(
            "const list = document.getElementById('{list}');
            list.selectedIndex = [...list.options].findIndex((each) => each.text.startsWith('{label}'));
            list.dispatchEvent(new Event('change'))"
        )).await;
    }

    pub async fn dismiss(&self) {
        self.press("Dismiss").await;
    }

    /// The tune in the newest message, as the browser decodes it.
    pub async fn listen(&self, columns: usize) -> Vec<usize> {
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

    pub async fn resize(&self, (width, height): (u32, u32)) {
        let metrics =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        let command = json!({ "cmd": "Emulation.setDeviceMetricsOverride", "params": metrics });
        self.post("goog/cdp/execute", command).await;
        self.run("newest?.scrollIntoView(newest.offsetHeight > innerHeight - 110)").await;
    }

    pub async fn screenshot(&self) -> Vec<u8> {
        let command = json!({ "cmd": "Page.captureScreenshot", "params": {} });
        let png = self.post("goog/cdp/execute", command).await;
        BASE64_STANDARD.decode(png["data"].as_str().unwrap()).unwrap()
    }

    /// Saves the page as it is, if screenshots are wanted.
    pub async fn save(&self, name: &str) {
        if let Ok(folder) = std::env::var("PARLOR_TEST_SCREENSHOTS") {
            std::fs::write(format!("{folder}/{name}.png"), self.screenshot().await).unwrap();
        }
    }

    /// As [`Self::look`], for a message that must be in view all at once.
    pub async fn look_whole(&self, name: &str) {
        self.look(name).await;
        let spare = self
            .run("return document.querySelector('main').clientHeight - newest.offsetHeight")
            .await;
        assert!(spare.as_i64().unwrap() >= 0, "{name} has {spare} px to spare");
    }

    /// If screenshots are wanted, saves the messages at `places` side by side, in light and in dark.
    pub async fn contact_sheets(&self, name: &str, places: &[usize]) {
        if std::env::var("PARLOR_TEST_SCREENSHOTS").is_err() {
            return;
        }
        self.run(
            "window.articles = [...messages.children];
            document.body.replaceChildren(window.sheet = document.createElement('div'));
            document.body.style = 'display: block; max-width: none; overflow: hidden';
            sheet.style = 'columns: 366px; column-gap: 24px; column-fill: auto; width: 1926px; box-sizing: content-box; height: 1500px; padding: 0 12px'",
        )
        .await;
        self.resize((1950, 1500)).await;
        self.run(&format!("sheet.append(...{places:?}.map((at) => articles[at]))")).await;
        for number in 1.. {
            self.run("for (const each of sheet.children) each.style.breakInside = 'avoid'").await;
            for scheme in ["light", "dark"] {
                self.run(&format!("document.documentElement.style.colorScheme = '{scheme}'")).await;
                self.save(&format!("{name}-{scheme}-{number}")).await;
            }
            let next = "[...sheet.children].filter((each) => each.offsetLeft < 1900).forEach((each) => each.remove());
                return sheet.children.length";
            if self.run(next).await == 0 {
                break;
            }
        }
    }

    /// Checks that nothing is too wide for a phone.
    pub async fn look(&self, name: &str) {
        let fits = "const channel = document.querySelector('main');
            return innerWidth <= 390 && document.body.scrollWidth <= innerWidth && channel.scrollWidth <= channel.clientWidth
                && [...document.querySelectorAll('article .row')].every((row) => row.scrollWidth <= row.clientWidth)";
        assert_eq!(self.run(fits).await, true, "{name}");
        if std::env::var("PARLOR_TEST_SCREENSHOTS").is_ok() {
            for size in [DESKTOP, PHONE] {
                self.resize(size).await;
                self.save(&format!("{}-{name}", size.0)).await;
            }
        }
    }
}

/// Opens the page at `address` for `play`, and closes the browser even if that fails.
pub async fn browse(address: &str, play: impl AsyncFnOnce(&Page)) {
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
    let played = futures_util::FutureExt::catch_unwind(std::panic::AssertUnwindSafe(async {
        page.post("url", json!({ "url": address })).await;
        page.resize(PHONE).await;
        page.wait("document.querySelector('[aria-pressed=true]')").await;
        play(&page).await;
    }))
    .await;
    if played.is_err() {
        eprintln!(
            "the page:\n{}",
            page.run("return document.body.innerText").await.as_str().unwrap()
        );
    }
    web_driver(Method::DELETE, &page.session, json!({})).await;
    played.unwrap();
}
