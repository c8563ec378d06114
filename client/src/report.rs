//! `wordrace report`: the marks of a lesson or homework.

use crate::{LinkError, catalogue, connection::Transport, files, flags::ReportFlags};
use anyhow::{Error, Result};
use std::io::{self, Write};
use wordrace_protocol::{Event, HomeworkChange, Request};
use wordrace_ui::player::{Download, homework_changed};

pub(crate) async fn run(flags: ReportFlags) -> Result<()> {
    let (endpoint, key, t) = (flags.server.endpoint().await?, flags.key, catalogue());
    let (mut server, mut download) = (Transport::open(&endpoint).await?, Download::marks(key));
    let lost = || LinkError::Lost(endpoint.to_string());
    let mut next = Some(download.first_request());
    while let Some(request) = next {
        next = download.add(&server.ask(&request).await?).ok_or_else(lost)?;
    }
    let mut out = io::stdout();
    if let Download::Marks(_, marks) = &download {
        writeln!(out, "{}", marks.table(t).join("\n"))?;
    }
    if let Some(path) = &flags.csv {
        let saved = files::save_results(Some(path), &download.csv(t), "--csv FILE");
        writeln!(out, "{}", saved.map_err(Error::msg)?)?;
    }
    let changes = [
        (flags.close, HomeworkChange::Close),
        (flags.reopen, HomeworkChange::Reopen),
        (flags.delete, HomeworkChange::Delete),
    ];
    if let Some((_, change)) = changes.into_iter().find(|(is_asked, _)| *is_asked) {
        let Event::News(_) = server.ask(&Request::ChangeHomework { key, change }).await? else {
            return Err(lost().into());
        };
        writeln!(out, "\n{}", homework_changed(change, t))?;
    }
    Ok(())
}
