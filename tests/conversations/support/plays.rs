//! Stretches of play that many tests need, using only what the messages show.

use super::ear::{listen, typed};
use super::eye::{goal, pads_to_remember, right_and_wrong, winning_column};
use super::{Looks, MINUTE, Message, Parlor, Player, eventually};

pub const PADS: [&str; 4] = ["🔴", "🟡", "🟢", "🟣"];

/// An accepted game of Connect Four.
pub struct Duel {
    pub board: Message,
    pub red: Player,
    pub yellow: Player,
}

impl Duel {
    pub async fn start(host: &Player, guest: &Player, options: &[(&str, &str)]) -> Self {
        let challenge = host.challenge(guest, options).await.public();
        let board = guest.press(&challenge, "✅").await.redrawn();
        let host_is_red =
            board.text().replace('\\', "").contains(&format!("🔴 **{}**", host.person.name));
        let (red, yellow) = if host_is_red { (host, guest) } else { (guest, host) };
        Self { board, red: red.clone(), yellow: yellow.clone() }
    }

    /// A game in which both have moved.
    pub async fn under_way(host: &Player, guest: &Player) -> Self {
        let mut duel = Self::start(host, guest, &[]).await;
        duel.play("12").await;
        duel
    }

    pub fn mover(&self) -> &Player {
        if self.board.discs().is_multiple_of(2) { &self.red } else { &self.yellow }
    }

    pub async fn play(&mut self, columns: &str) -> &Message {
        for column in columns.chars() {
            self.board = self.mover().press(&self.board, &column.to_string()).await.redrawn();
        }
        &self.board
    }
}

pub async fn give_up(player: &Player, board: &Message) -> Message {
    let armed = player.press(board, "🏳️").await.redrawn();
    player.press(&armed, "🏳️").await.redrawn()
}

pub async fn beat(winner: &Player, loser: &Player) -> Message {
    give_up(loser, Duel::start(winner, loser, &[]).await.play("12312312").await).await
}

/// The pad on the line that holds 💡.
pub fn lit(text: &str) -> Option<&'static str> {
    PADS.into_iter().find(|pad| text.contains(&format!("💡 {pad}")))
}

/// A run of Simon in a mode that lights only the new pad.
pub struct Simon {
    pub player: Player,
    pub board: Message,
    pub sequence: Vec<&'static str>,
    reverse: bool,
}

impl Simon {
    pub async fn start(player: &Player, mode: &str) -> Self {
        Self::from(player, player.command("simon", &[("mode", mode)]).await.public(), mode).await
    }

    /// Presses ▶️ on a run that is `ready`.
    pub async fn from(player: &Player, ready: Message, mode: &str) -> Self {
        let board = player.press(&ready, "▶️").await.redrawn();
        Self {
            player: player.clone(),
            sequence: vec![lit(&board.text()).unwrap()],
            board,
            reverse: mode == "Reverse",
        }
    }

    pub async fn clear(&mut self, levels: usize) {
        for _ in 0..levels {
            for pad in &self.sequence {
                self.board = self.player.press(&self.board, pad).await.redrawn();
            }
            self.sequence.insert(
                if self.reverse { 0 } else { self.sequence.len() },
                lit(&self.board.text()).unwrap(),
            );
        }
    }

    /// Presses a wrong pad, and again if that was taken for a lost tap.
    pub async fn miss(&self) -> Message {
        let wrong = PADS.into_iter().find(|&pad| pad != self.sequence[0]).unwrap();
        let board = self.player.press(&self.board, wrong).await.redrawn();
        if !board.text().contains('🐢') {
            return board;
        }
        self.player.press(&self.player.press(&board, "▶️").await.redrawn(), wrong).await.redrawn()
    }
}

pub async fn score_in_simon(player: &Player, score: usize) -> Message {
    let mut run = Simon::start(player, "Flash").await;
    run.clear(score - 1).await;
    run.miss().await
}

/// Enters a tune cell by cell, turning pages as needed.
pub async fn tap_in(player: &Player, mut board: Message, rows: &[usize]) -> Message {
    let last = rows.iter().rposition(|&row| row > 0).unwrap();
    for (column, &row) in rows[..=last].iter().enumerate() {
        if column > 0 && column % 4 == 0 {
            board = player.press(&board, "➡️").await.redrawn();
        }
        if row > 0 {
            let cell = board.rows()[5 - row][column % 4]["custom_id"].take();
            board =
                player.full_answer(player.tap_id(&board, cell.as_str().unwrap())).await.redrawn();
        }
    }
    board
}

/// Solves today's tune at the first check.
pub async fn solve_daily(player: &Player) -> Message {
    let board = player.command("daily", &[("game", "Tune Sleuth")]).await.private();
    let board = player.type_in(&board, &typed(&listen(&board, 8))).await.redrawn();
    player.press(&board, "✔️").await.redrawn()
}

/// Waits for a party's round or a training question whose text holds `heading`, and lets any time to
/// remember pass. Returns the question, and the faces of its right button and of a wrong one.
pub async fn question(parlor: &Parlor, board: &Message, heading: &str) -> (Message, [String; 2]) {
    let is_ready =
        |now: &&Message| now.text().contains(heading) && now.text().contains(['❓', '👀']);
    let mut board = parlor
        .until(heading, |world| world.messages.get(&board.id).filter(is_ready).cloned())
        .await;
    let pads = pads_to_remember(&board);
    if !pads.is_empty() {
        eventually("the pads to go", async || {
            parlor.pass(MINUTE / 20).await;
            parlor.message(board.id).content.is_empty()
        })
        .await;
        board = parlor.shows(&board, "❓").await;
    }
    let faces = right_and_wrong(&board, &pads);
    (board, faces)
}

/// Plays a whole session of training, rightly except at the questions in `mistakes`.
pub async fn train(parlor: &Parlor, player: &Player, game: &str, mistakes: &[usize]) -> Message {
    let board = player.command("train", &[("game", game)]).await.private();
    answer_all(parlor, player, board, 10, mistakes).await.0
}

/// Answers the `count` questions of a session. Returns its end, and each question.
pub async fn answer_all(
    parlor: &Parlor,
    player: &Player,
    mut board: Message,
    count: usize,
    mistakes: &[usize],
) -> (Message, Vec<Message>) {
    let mut questions = Vec::new();
    for number in 1..=count {
        let is_next = |now: &&Message| {
            let asks = |action: &str| now.components.to_string().contains(action);
            asks(&format!("answer\\\":[{},", number - 1))
                || (!now.content.is_empty() && asks(&format!("ready\\\":{}", number - 1)))
        };
        board = parlor
            .until("a question", |world| world.messages.get(&board.id).filter(is_next).cloned())
            .await;
        let pads = pads_to_remember(&board);
        if !pads.is_empty() {
            board = player.press(&board, "➡️").await.redrawn();
        }
        let [right, wrong] = right_and_wrong(&board, &pads);
        questions.push(board.clone());
        board = if mistakes.contains(&number) {
            let correction = player.press(&board, &wrong).await.redrawn();
            player.press(correction.has("💥").has("✅"), "➡️").await.redrawn()
        } else {
            player.press(&board, &right).await.redrawn()
        };
    }
    (board, questions)
}

/// Makes the manager's channel that of the daily post, and returns today's.
pub async fn post_dailies(parlor: &Parlor, manager: &Player) -> Message {
    set_up(manager, &[("channel", &manager.channel.to_string())]).await;
    let post = parlor.posted("☀️ Daily puzzles").await;
    parlor.outbox_done().await;
    post
}

/// Answers the question on a daily post, and returns the private reply.
pub async fn answer_question(player: &Player, post: &Message, is_right: bool) -> Message {
    player.press(post, &right_and_wrong(post, &[])[usize::from(!is_right)]).await.private()
}

/// Writes `notes` with ⌨️, and returns the private board.
pub async fn compose(player: &Player, notes: &str) -> Message {
    let board = player.command("compose", &[("notes", &notes.len().to_string())]).await.private();
    player.type_in(&board, notes).await.redrawn()
}

/// Plays a dare of Simon to a mistake at `level`. Returns the sequence, and the end of the attempt.
pub async fn dare_to_level(player: &Player, card: &Message, level: usize) -> (String, Message) {
    let mut run = Simon::from(player, player.take_up(card).await, "Flash").await;
    run.clear(level - 1).await;
    (run.sequence.concat(), run.miss().await)
}

pub async fn forget(player: &Player) {
    player.press(&player.command("forget-me", &[]).await.private(), "✅").await.redrawn();
}

pub async fn set_up(manager: &Player, options: &[(&str, &str)]) -> Message {
    manager.as_admin().command("setup", options).await.private()
}

/// Presses 🙈 or ⛔ on the card of `member`, which imposes that measure or lifts it.
pub async fn moderate(moderator: &Player, member: &Player, face: &str) -> Message {
    let moderator = moderator.as_moderator();
    let card = moderator.command_on("moderate", ("player", &member.person), &[]).await.private();
    moderator.press(&card, face).await.redrawn()
}

/// Presses these of the switches behind 🎛️.
pub async fn flip(manager: &Player, faces: &[&str]) -> Message {
    let manager = manager.as_admin();
    let mut switches = manager.press(&set_up(&manager, &[]).await, "🎛️").await.redrawn();
    for face in faces {
        switches = manager.press(&switches, face).await.redrawn();
    }
    switches
}

/// Solves the puzzle that a streak has on show.
pub async fn solve_puzzle(parlor: &Parlor, player: &Player, board: &Message) {
    let mut board = parlor.shows(board, "Win in").await;
    let mut moves = goal(&board);
    loop {
        board = player.press(&board, &winning_column(&board, moves)).await.redrawn();
        moves -= 1;
        if moves == 0 || board.components.to_string().contains("➡️") {
            return;
        }
    }
}

/// The page of `/help` that has a button for every game.
pub async fn all_games(player: &Player) -> Message {
    player.press(&player.command("help", &[]).await.private(), "🎮").await.redrawn()
}
