//! `wordrace report`: the marks of a lesson or homework.

use crate::connection::Enquiry;
use crate::{files, flags::ReportFlags};
use anyhow::{Error, Result, bail};
use std::io::{self, Write};
use wordrace_protocol::PlayerId;
use wordrace_protocol::extra::{ExtraEvent, ExtraRequest, HomeworkChange};
use wordrace_ui::text::{Marks, sentence};

pub(crate) async fn run(flags: ReportFlags) -> Result<()> {
    let (mut enquiry, key) = (Enquiry::open(&flags.server.endpoint().await?).await?, flags.key);
    let (mut marks, mut next) = (Marks::default(), Some(0));
    while let Some(page) = next {
        let ExtraEvent::MarksPage(page) = enquiry.ask(ExtraRequest::Marks { key, page }).await?
        else {
            bail!("the server answered with something other than marks");
        };
        next = marks.add(&page);
    }
    let mut out = io::stdout();
    writeln!(out, "{}", marks.table().join("\n"))?;
    if let Some(path) = &flags.csv {
        let saved = files::save_results(Some(path), &marks.csv()?);
        writeln!(out, "{}", saved.map_err(|error| Error::msg(error.replace("/save", "--csv")))?)?;
    }
    let changes = [
        (flags.close, HomeworkChange::Close),
        (flags.reopen, HomeworkChange::Reopen),
        (flags.delete, HomeworkChange::Delete),
    ];
    if let Some((_, change)) = changes.into_iter().find(|(is_asked, _)| *is_asked)
        && let ExtraEvent::News(news) =
            enquiry.ask(ExtraRequest::ChangeHomework { key, change }).await?
        && let Some(line) = sentence(&news, PlayerId(0))
    {
        writeln!(out, "\n{}", line.text)?;
    }
    Ok(())
}
