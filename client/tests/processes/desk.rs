//! A teacher at her desk, asking what the page asks.

use crate::support::*;
use serde_json::{Value, json};
use std::net::SocketAddr;

pub(crate) fn ask(web: SocketAddr, request: &Value, list: &str) -> Value {
    let body = format!("{request}\n{list}");
    let head = format!("POST /classes HTTP/1.1\r\nHost: {web}\r\nConnection: close\r\n");
    let whole = format!("{head}Content-Length: {}\r\n\r\n{body}", body.len());
    let response = Socket::open(web, whole).out.whole();
    serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap()
}

pub(crate) struct Desk {
    pub web: SocketAddr,
    pub key: Value,
    pub class: Value,
}

impl Desk {
    /// With one class.
    pub(crate) fn new(web: SocketAddr, secret: Option<&str>, roster: &str) -> Self {
        let key = ask(web, &json!({ "NewDesk": secret }), "")["Key"].clone();
        let mut desk = Self { web, key, class: Value::Null };
        let class = json!({ "name": "Owls", "zone": "America/Los_Angeles", "roster": roster });
        desk.class = desk.change(&json!({ "AddClass": class }));
        desk
    }

    pub(crate) fn ask(&self, request: &Value, list: &str) -> Value {
        ask(self.web, &json!({ "Desk": [self.key, request] }), list)
    }

    /// Returns the id of what it made, if anything.
    #[track_caller]
    pub(crate) fn change(&self, change: &Value) -> Value {
        let answer = self.ask(&json!({ "Change": change }), "");
        assert!(answer["Done"].is_array(), "{answer}");
        answer["Done"][0].clone()
    }

    /// Returns the assignment's id.
    pub(crate) fn set(&self, name: &str, list: &str, is_live: bool) -> Value {
        let options = json!({
            "size": list.len(), "is_reversed": false, "is_exact": true, "wants_table": false,
        });
        let saving = json!({ "place": { "New": { "name": name } }, "options": options, "drops_marks": false });
        let list = self.ask(&json!({ "SaveList": saving }), list)["Done"][0].clone();
        self.change(&json!({ "SetWork": {
            "list": list, "name": name, "classes": [[self.class, null]], "rules": [], "is_live": is_live,
        }}))
    }

    /// The class's record, and how many of its attempts wait for the store.
    pub(crate) fn record(&self) -> (Value, Value) {
        let answer = self.ask(&json!({ "Class": self.class }), "");
        (answer["Class"][0].clone(), answer["Class"][1].clone())
    }

    pub(crate) fn class_code(&self) -> String {
        self.record().0["about"]["code"].as_str().unwrap().into()
    }

    /// By their pupils' names.
    pub(crate) fn cards(&self) -> Vec<String> {
        let pupils = self.record().0["pupils"].as_array().unwrap().clone();
        pupils.iter().map(|pupil| pupil["code"].as_str().unwrap().into()).collect()
    }

    /// Each pupil's name and symbols, such as `Ann ✓1·`.
    pub(crate) fn marks(&self, assignment: &Value) -> Vec<String> {
        let grid = self.ask(&json!({ "Marks": assignment }), "");
        let row = |pupil: &Value| {
            let cells = pupil["cells"].as_array().unwrap().iter();
            let symbols: String = cells.map(|cell| cell["symbol"].as_str().unwrap()).collect();
            format!("{} {symbols}", pupil["name"].as_str().unwrap())
        };
        grid["Marks"]["pupils"].as_array().unwrap().iter().map(row).collect()
    }
}
