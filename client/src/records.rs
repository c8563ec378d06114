//! The menu's record and leaders: those of this machine, and of the server that was last joined.

use crate::flags::{Command, ServerFlags};
use crate::session::{THIS_MACHINE, lasting_profile, own_config};
use crate::{Endpoint, catalogue, connection::Transport};
use anyhow::Result;
use std::{fs, path::PathBuf};
use wordrace_protocol::{Name, Request, clean};
use wordrace_server::default_data_folder;
use wordrace_ui::player::{Report, reports};
use wordrace_ui::screen::Question;

pub(crate) async fn look_up(question: Question, name: Name) -> Report {
    let t = catalogue();
    let mut parts = Vec::new();
    if let Some(server) = last_server() {
        parts.push((
            t.records_on(clean(server.without_code())),
            ask_server(&server, question, &name).await,
        ));
    }
    parts.push((t.records_on_this_machine(), ask_this_machine(question, &name).await));

    let mut lines = Vec::new();
    for (heading, answer) in parts {
        lines.push(heading);
        lines.extend(answer.unwrap_or_else(|error| vec![clean(&error.to_string()).into_owned()]));
        lines.push(String::new());
    }
    lines.pop();
    let title = if question == Question::Record { t.title_record() } else { t.title_leaders() };
    Report { title, lines }
}

/// It is only a convenience, so a folder that cannot be written is no error.
pub(crate) fn remember(server: &ServerFlags) {
    let _ = last_server_file().map(|file| fs::write(file, server.as_words().join("\n")));
}

fn last_server_file() -> Option<PathBuf> {
    Some(default_data_folder()?.join("last-server"))
}

fn last_server() -> Option<ServerFlags> {
    let words = fs::read_to_string(last_server_file()?).ok()?;
    match Command::from_words(["join"].into_iter().chain(words.lines())) {
        Ok(Command::Join(flags)) => Some(flags.server),
        _ => None,
    }
}

async fn ask_server(server: &ServerFlags, question: Question, name: &Name) -> Result<Vec<String>> {
    let endpoint = server.endpoint().await?;
    ask(&endpoint, &endpoint.to_string(), question, name).await
}

async fn ask_this_machine(question: Question, name: &Name) -> Result<Vec<String>> {
    let server = wordrace_server::Server::start(own_config(None)?)?;
    let answer = ask(&server.address().into(), THIS_MACHINE, question, name).await;
    server.shut_down().await;
    answer
}

/// `known_as` is what the player's identity for that server is kept under.
async fn ask(
    endpoint: &Endpoint,
    known_as: &str,
    question: Question,
    name: &Name,
) -> Result<Vec<String>> {
    let request = match question {
        Question::Record => {
            Request::StatsOf(lasting_profile(known_as, name.clone(), &mut Vec::new()).identity)
        }
        Question::Leaders => Request::Top,
    };
    let answer = Transport::open(endpoint).await?.ask(&request).await?;
    Ok(reports::of_records(&answer, catalogue()).map(|report| report.lines).unwrap_or_default())
}
