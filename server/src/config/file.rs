//! The settings file. Its keys are the flags' names, so clap checks them as it checks flags.

use super::flags::ServeFlags;
use crate::RuleFlags;
use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, Command};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;
use toml::{Table, Value};
use wordrace_protocol::Name;
use wordrace_ui::wording;

/// Relative ones count from the file's folder.
const PATHS: [&str; 6] = ["acme-ca", "data", "filter", "tls-cert", "tls-key", "words"];
/// A room that names its own words takes over none of these.
const WORD_SOURCE: [&str; 8] =
    ["word", "words", "pack", "language", "column", "header", "sheet", "encoding"];

/// Values by the name of their flag. A switch has `true` or `false`.
#[derive(Clone, Default)]
pub(crate) struct Settings(BTreeMap<String, Vec<OsString>>);

/// The environment has been read already, with the flags.
fn command<T: Args>() -> Command {
    T::augment_args(Command::new("wordrace-server"))
        .no_binary_name(true)
        .mut_args(|flag| flag.env(None))
}

fn flag<'a>(command: &'a Command, name: &str) -> Option<&'a Arg> {
    command.get_arguments().find(|flag| flag.get_long() == Some(name))
}

fn is_switch(flag: &Arg) -> bool {
    !flag.get_action().takes_values()
}

impl Settings {
    /// What was given by a flag or in the environment.
    pub(crate) fn given(matches: &ArgMatches) -> Self {
        let mut given = BTreeMap::new();
        for flag in command::<ServeFlags>().get_arguments() {
            let id = flag.get_id().as_str();
            if matches!(
                matches.value_source(id),
                Some(ValueSource::CommandLine | ValueSource::EnvVariable)
            ) {
                let values = match is_switch(flag) {
                    true => vec![matches.get_flag(id).to_string().into()],
                    false => {
                        matches.get_raw(id).into_iter().flatten().map(OsString::from).collect()
                    }
                };
                given.extend(flag.get_long().map(|name| (name.to_owned(), values)));
            }
        }
        Self(given)
    }

    /// With the file below them, if they name one. Also gives the rules of the rooms that it names.
    pub(crate) fn resolve(&self) -> Result<(ServeFlags, Vec<(Name, RuleFlags)>)> {
        let Some(path) = self.0.get("config").and_then(|values| values.first()).map(Path::new)
        else {
            return Ok((self.parse()?, Vec::new()));
        };
        self.over_file(path).with_context(|| format!("cannot use {}", path.display()))
    }

    fn over_file(&self, path: &Path) -> Result<(ServeFlags, Vec<(Name, RuleFlags)>)> {
        let text = std::fs::read_to_string(path)?;
        // toml's own message quotes the line, which may hold a password.
        let mut file: Table = text.parse().map_err(|error: toml::de::Error| {
            let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
            anyhow!("line {}: {}", before.matches('\n').count() + 1, error.message())
        })?;
        let folder = path.parent().unwrap_or(Path::new(""));
        let tables: BTreeMap<String, Table> = file
            .remove("rooms")
            .map(Value::try_into)
            .transpose()
            .context("each room takes a table, such as [rooms.main]")?
            .unwrap_or_default();
        let server = self.clone().over::<ServeFlags>(Self::of_table::<ServeFlags>(file, folder)?);
        let (flags, mut rooms) = (server.parse()?, Vec::new());
        for (name, table) in tables {
            let room = || -> Result<(Name, RuleFlags)> {
                let (own, mut shared) =
                    (Self::of_table::<RuleFlags>(table, folder)?, server.clone());
                if WORD_SOURCE[..4].iter().any(|name| own.0.contains_key(*name)) {
                    shared.0.retain(|name, _| !WORD_SOURCE.contains(&&**name));
                }
                Ok((
                    wording::flag(str::parse::<Name>)(&name).map_err(|error| anyhow!(error))?,
                    own.over::<RuleFlags>(shared).parse()?,
                ))
            };
            rooms.push(room().with_context(|| format!("in room {name:?}"))?);
        }
        Ok((flags, rooms))
    }

    fn of_table<T: Args>(table: Table, folder: &Path) -> Result<Self> {
        let (command, mut settings) = (command::<T>(), BTreeMap::new());
        for (key, value) in table {
            let name = key.replace('_', "-");
            let Some(flag) = flag(&command, &name).filter(|_| name != "config") else {
                ensure!(
                    flag(&self::command::<ServeFlags>(), &name).is_none() || name == "config",
                    "{key} is for the whole server; move it above the first [rooms.NAME]"
                );
                bail!(
                    "there is no setting {key:?}; the keys are the flags of --help, without the dashes"
                );
            };
            let text = |value: Value| match value {
                Value::Boolean(is_on) if is_switch(flag) => Ok(is_on.to_string().into()),
                _ if is_switch(flag) => bail!("{key} takes true or false"),
                Value::Boolean(is_on) => Ok(if is_on { "on" } else { "off" }.into()),
                Value::String(text)
                    if PATHS.contains(&&*name) && !["on", "off"].contains(&&*text) =>
                {
                    Ok(folder.join(text).into())
                }
                Value::String(text) => Ok(text.into()),
                Value::Integer(number) => Ok(number.to_string().into()),
                _ => bail!("{key} takes text in quotes, or a whole number"),
            };
            let values = if let Value::Array(values) = value { values } else { vec![value] };
            let values = values.into_iter().map(text).collect::<Result<_>>()?;
            settings.insert(name, values);
        }
        Ok(Self(settings))
    }

    /// Adds those of `lower` that `T` has, and that none of these overrides.
    fn over<T: Args>(mut self, mut lower: Self) -> Self {
        let command = command::<T>();
        let excludes = |a: &Arg, b: &Arg| command.get_arg_conflicts_with(a).contains(&b);
        let upper: Vec<&Arg> = self.0.keys().filter_map(|name| flag(&command, name)).collect();
        let is_overridden =
            |low: &Arg| upper.iter().any(|up| *up == low || excludes(up, low) || excludes(low, up));
        lower.0.retain(|name, _| flag(&command, name).is_some_and(|low| !is_overridden(low)));
        self.0.extend(lower.0);
        self
    }

    fn parse<T: Args>(&self) -> Result<T> {
        let (command, mut words) = (command::<T>(), Vec::new());
        for (name, value) in
            self.0.iter().flat_map(|(name, values)| values.iter().map(move |value| (name, value)))
        {
            let mut word = OsString::from(format!("--{name}"));
            match flag(&command, name).is_some_and(is_switch) {
                true if value == "false" => continue,
                true => {}
                false => word.extend(["=".as_ref(), value.as_os_str()]),
            }
            words.push(word);
        }
        let parsed =
            command.try_get_matches_from(words).and_then(|matches| T::from_arg_matches(&matches));
        parsed.map_err(|error| {
            // What follows the first paragraph is about the command line.
            let text = error.to_string();
            anyhow!(
                "{}",
                text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default()
            )
        })
    }
}
