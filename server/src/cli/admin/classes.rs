//! The operator's commands on classes. They need no running server.

use super::{Outcome, counted};
use crate::cli::deployment::Deployment;
use anyhow::{Context, Result};
use serde_json::json;
use wordrace_store::classes::operator::{self, ListedClass};
use wordrace_store::sql::Database;

pub(in crate::cli) fn find(database: &mut Database, wanted: &str) -> Result<ListedClass> {
    operator::find(database, wanted)?
        .with_context(|| format!("there is no class {wanted:?}; `admin classes` shows them"))
}

pub(super) fn list(deployment: &Deployment) -> Result<Outcome> {
    let classes = operator::list(&mut *deployment.database()?)?;
    let mut text = String::from(
        "number  kind      code      desk  source  pupils  set  worked  kept until  name\n",
    );
    for ListedClass {
        id,
        desk,
        kind,
        name,
        code,
        pupils,
        assignments,
        has_work,
        source,
        kept_until,
    } in &classes
    {
        let (code, worked) = (
            code.map(|code| code.to_string()).unwrap_or_default(),
            if *has_work { "yes" } else { "no" },
        );
        let line = format!(
            "{id:>6}  {kind:<8}  {code:<8}  {desk:>4}  {source:>6}  {pupils:>6}  {assignments:>3}  {worked:<6}  {kept_until}  {name}"
        );
        text += &format!("{}\n", line.trim_end());
    }
    Ok(Outcome {
        text: format!("{text}{} in all.", classes.len()),
        json: json!({ "classes": classes }),
    })
}

pub(super) fn delete(wanted: &str, deployment: &Deployment) -> Result<Outcome> {
    let mut database = deployment.database()?;
    let class = find(&mut *database, wanted)?;
    operator::delete(&mut *database, class.id)?;
    let text = format!(
        "Deleted {} {}, with {}.",
        class.kind,
        class.id,
        counted(class.pupils as usize, "pupil")
    );
    Ok(Outcome { text, json: json!({ "deleted": class }) })
}

pub(super) fn new_link(wanted: &str, deployment: &Deployment) -> Result<Outcome> {
    let mut database = deployment.database()?;
    let desk = find(&mut *database, wanted)?.desk;
    let key = operator::new_key(&mut *database, desk)?;
    let text = format!(
        "Teacher key: {key}\nHer link is the page's address with #key={key} after it, or she can paste the key under \"For teachers\"."
    );
    Ok(Outcome { text, json: json!({ "key": key }) })
}

pub(super) fn staff_secret(is_new: bool, deployment: &Deployment) -> Result<Outcome> {
    let mut database = deployment.database()?;
    let secret = match operator::staff_secret(&mut *database)?.filter(|_| !is_new) {
        Some(secret) => secret,
        None => operator::new_staff_secret(&mut *database)?,
    };
    Ok(Outcome { text: format!("Staff secret: {secret}"), json: json!({ "secret": secret }) })
}
