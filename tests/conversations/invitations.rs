//! What keeps one member from pestering another with challenges and dares.

use crate::support::plays::{beat, dare_to_level, forget};
use crate::support::*;

const NOT_TAKING: &str = "Ben isn't taking invitations";

async fn dare(host: &Player, guest: &Player) -> Answer {
    host.command_on("dare", ("opponent", &guest.person), &[]).await
}

/// Presses ❌, and returns the private offer to block the host.
async fn decline(guest: &Player, card: &Message) -> Message {
    guest.follow_up(guest.press(card, "❌").await.interaction).await
}

#[tokio::test]
async fn invitations_ping_three_people_in_ten_minutes_and_a_withdrawn_card_names_both() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let guests = parlor.players(["Ben", "Cleo", "Dev", "Eve", "Fay"]);
    for (number, guest) in guests.iter().enumerate() {
        let answer = ada.challenge(guest, &[]).await;
        if number >= 3 {
            ada.follow_up(answer.interaction).await.has("pinged 3 people in 10 minutes").has("<t:");
        }
        let card = answer.public();
        assert_eq!(card.pings.len(), usize::from(number < 3));
        ada.press(&card, "❌").await.redrawn().has("Ada").has(&guest.person.name);
    }
    parlor.pass(MINUTE * 10).await;
    let card = ada.challenge(&guests[4], &[]).await.public();
    assert_eq!(card.pings.len(), 1);
    parlor.passing(MINUTE, parlor.shows(&card, "from **Ada** to **Fay** expired")).await;
}

#[tokio::test]
async fn one_challenge_and_one_dare_are_open_to_a_person_at_a_time() {
    let parlor = Parlor::start().await;
    let [ada, ben, cleo] = parlor.players(["Ada", "Ben", "Cleo"]);
    let named = [ben.person.clone()];
    let id = ben.person.id.to_string();
    let at_once = ["dare", "connect4"]
        .repeat(3)
        .into_iter()
        .map(|command| ada.send_command(command, &[("opponent", &id)], &named));
    for interaction in Vec::from_iter(at_once) {
        ada.full_answer(interaction).await;
    }
    assert_eq!(parlor.database.count("matches").await, 2);

    let card = parlor.posted("dares **Ben**").await;
    dare_to_level(&ada, &card, 2).await;
    dare(&ada, &ben).await.says_privately("still open");
    dare(&ada, &cleo).await.public();
    dare(&ben, &ada).await.public();
    cleo.press(&card, "❌").await.private();
    decline(&ben, &card).await.has("🚫");
    parlor.shows(&card, "**Ben** declined the dare").await.has("Ada");
    assert_eq!(parlor.database.count("results WHERE leaderboard LIKE 'dare%'").await, 0);
    dare(&ada, &ben).await.public();
}

#[tokio::test]
async fn two_declines_in_a_row_stop_invitations_for_a_day_or_until_one_comes_back() {
    let mut parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let decline_twice = async || {
        decline(&ben, &ada.challenge(&ben, &[]).await.public()).await;
        decline(&ben, &dare(&ada, &ben).await.public()).await;
        ada.challenge(&ben, &[]).await.says_privately("declined you twice");
    };
    decline(&ben, &ada.challenge(&ben, &[]).await.public()).await;
    beat(&ada, &ben).await;
    decline_twice().await;
    ben.press(&ben.challenge(&ada, &[]).await.public(), "❌").await.redrawn();
    decline_twice().await;

    parlor.settled().await;
    forget(&ada).await;
    parlor.restart().await;
    parlor.pass(DAY - MINUTE).await;
    dare(&ada, &ben).await.says_privately("declined you twice");
    parlor.pass(MINUTE * 2).await;
    dare(&ada, &ben).await.public();
}

#[tokio::test]
async fn a_block_holds_everywhere_until_it_is_lifted_and_reads_like_taking_no_invitations() {
    let parlor = Parlor::start().await;
    let [ada, ben, cleo] = parlor.players(["Ada", "Ben", "Cleo"]);
    let end = beat(&ada, &ben).await;
    let offer = decline(&ben, &ada.challenge(&ben, &[]).await.public()).await;
    ben.press(&offer, "🚫").await.redrawn().has("Blocked");
    let refusal = ada.challenge(&ben, &[]).await.private().has(NOT_TAKING).text();
    dare(&ada.in_server(77 << 22), &ben).await.says_privately(NOT_TAKING);
    ada.press(&end, "🔁").await.says_privately(NOT_TAKING);
    cleo.press(&cleo.challenge(&ben, &[]).await.public(), "❌").await.redrawn();
    ben.command("preferences", &[]).await.says_privately("Ada");

    forget(&ada).await;
    assert!(!format!("{:?}", parlor.database.dump().await).contains(&ada.person.id.to_string()));
    ada.challenge(&ben, &[]).await.says_privately(NOT_TAKING);
    let list = ben.command("preferences", &[]).await.private();
    ben.press(list.lacks("Ada"), "1").await.redrawn().lacks("blocked");
    ada.challenge(&ben, &[]).await.public();

    ben.command("preferences", &[("invitations", "Nobody")]).await.says_privately("**Nobody**");
    ben.command("preferences", &[("discs", "Shapes")]).await.says_privately("**Nobody**");
    assert_eq!(cleo.challenge(&ben, &[]).await.private().text(), refusal);
    ben.challenge(&cleo, &[]).await.public();
}

#[tokio::test]
async fn a_full_list_of_blocks_says_so_and_goes_with_its_owner() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let fill = format!(
        "{} INSERT INTO blocks SELECT {}, n, n, 'Someone', n FROM numbers",
        numbers(500),
        ben.person.id
    );
    parlor.database.query(&fill).await;
    let offer = decline(&ben, &ada.challenge(&ben, &[]).await.public()).await;
    ben.press(&offer, "🚫").await.says_privately("500 people at most");
    let second_page =
        ben.press(&ben.command("preferences", &[]).await.private(), "➡️").await.redrawn();
    ben.press(&second_page, "6").await.redrawn();
    ben.press(&offer, "🚫").await.redrawn().has("Blocked");
    forget(&ben).await;
    assert_eq!(
        [parlor.database.count("blocks").await, parlor.database.count("declines").await],
        [0, 0]
    );
}
