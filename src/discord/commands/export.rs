//! `/scores export`.

use crate::discord::client::rest::File;
use crate::discord::interactions::permissions;
use crate::discord::invocation::{Invocation, OfflineContext};
use crate::runtime::{Error, Responder, Result};
use crate::scores::export::{Cells, Export, champion_cells, result_cells};
use crate::text::{Text, text};

const FILE_BYTES_MAX: usize = 8 << 20;

#[poise::command(slash_command)]
pub async fn export(ctx: OfflineContext<'_>) -> Result<()> {
    let invocation @ Invocation { bot, responder, caller } = ctx.data();
    invocation.require_manager()?;
    permissions::require_uploads(&responder.interaction)?;
    let _turn = bot.exports.try_acquire().map_err(|_| Error::Busy)?;
    responder.acknowledge().await?;

    let mut files = Export::new(
        responder.interaction.attachment_size_limit.unwrap_or(usize::MAX).min(FILE_BYTES_MAX),
    );
    let (mut part, mut total, mut last) = (1, 0, None);
    let champions = invocation.store().champions(caller.scope).await?;
    let mut lines: Vec<Cells> =
        champions.iter().map(|(champion, name)| champion_cells(champion, name)).collect();
    loop {
        let mut results = invocation.store().results_after(caller.scope, last.as_ref()).await?;
        lines.extend(results.iter().map(result_cells));
        total += lines.len();
        for cells in lines.drain(..) {
            if let Some(full) = files.add(cells).map_err(|error| Error::Bug(error.to_string()))? {
                upload(invocation, Some(part), text!(export_part, part), full).await?;
                part += 1;
            }
        }
        let Some(result) = results.pop() else { break };
        last = Some(result.record);
    }
    let text = text!(export_done, results = total, files = part);
    upload(invocation, (part > 1).then_some(part), text, files.finish()).await
}

async fn upload(
    invocation: &Invocation,
    part: Option<u32>,
    text: Text,
    csv: Vec<u8>,
) -> Result<()> {
    let part = part.map(|part| format!("-part{part}")).unwrap_or_default();
    let name = format!("scores-{}{part}.csv", invocation.bot.runtime.now().day().iso());
    let mut message = invocation.responder.line(text).await?;
    message.attach(File { name, media_type: "text/csv", bytes: csv.into() });
    invocation.responder.send_outgoing(&message).await
}
