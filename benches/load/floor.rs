//! The floor: a minimal serenity bot that answers everything with a fixed board, and stores nothing.

use serenity::all::{
    ApplicationId, ClientBuilder, Context, CreateActionRow, CreateButton, CreateEmbed,
    CreateInteractionResponse, CreateInteractionResponseMessage, EventHandler, GatewayIntents,
    HttpBuilder, Interaction,
};

use crate::Result;

/// The argument with which the benchmark runs itself as this bot.
pub const ROLE: &str = "be-the-floor";

struct Floor;

fn board() -> CreateInteractionResponseMessage {
    let row = |names: &[&str]| {
        CreateActionRow::Buttons(
            names.iter().map(|&name| CreateButton::new(name).label(name)).collect(),
        )
    };
    let text =
        format!("🔴 **Ada** vs 🟡 **Ben**\n\n{}\n🔴 **Ada** to move", "⚪⚪⚪⚪⚪⚪⚪\n".repeat(6));
    CreateInteractionResponseMessage::new()
        .embed(CreateEmbed::new().title("Connect Four").description(text))
        .components(vec![row(&["1", "2", "3", "4"]), row(&["5", "6", "7"]), row(&["Give up"])])
}

#[serenity::async_trait]
impl EventHandler for Floor {
    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let sent = match interaction {
            Interaction::Command(command) => {
                command.create_response(&context, CreateInteractionResponse::Message(board())).await
            }
            Interaction::Component(press) => {
                press
                    .create_response(&context, CreateInteractionResponse::UpdateMessage(board()))
                    .await
            }
            _ => Ok(()),
        };
        if let Err(error) = sent {
            eprintln!("the floor could not answer: {error}");
        }
    }
}

/// On a thread of its own, with the default runtime that a serenity bot would have.
pub fn run(origin: &str) -> Result<()> {
    let serve = async {
        let http = HttpBuilder::new(parlor::sandbox::TOKEN)
            .proxy(origin)
            .ratelimiter_disabled(true)
            .application_id(ApplicationId::new(parlor::sandbox::BOT_ID))
            .build();
        // If this fails, serenity would turn to the real gateway.
        let url = http.get_gateway().await?.url;
        let mut client = ClientBuilder::new_with_http(http, GatewayIntents::empty())
            .event_handler(Floor)
            .await?;
        *client.ws_url.lock().await = url;
        Ok(client.start().await?)
    };
    std::thread::scope(|scope| {
        scope
            .spawn(|| tokio::runtime::Runtime::new()?.block_on(serve))
            .join()
            .map_err(|_| "the floor panicked")?
    })
}
