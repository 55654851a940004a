//! Checks the requests that the other tests recorded against Discord's own description of its API.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::support::{recordings, shared_file};

fn schema_for(method: &str, path: &str, body: &Value) -> &'static str {
    match (method, path.split('/').nth(3).unwrap(), body["type"].as_u64()) {
        ("POST", "interactions", Some(4 | 5)) => "CreateMessageInteractionCallbackRequest",
        ("POST", "interactions", Some(6 | 7)) => "UpdateMessageInteractionCallbackRequest",
        ("POST", "interactions", Some(9)) => "ModalInteractionCallbackRequest",
        ("POST", "webhooks", _) => "IncomingWebhookRequestPartial",
        ("PATCH", "webhooks", _) => "IncomingWebhookUpdateRequestPartial",
        ("POST", "channels", _) => "MessageCreateRequest",
        ("PATCH", "channels", _) => "MessageEditRequestPartial",
        ("PUT", "applications", _) => "ApplicationCommandUpdateRequest",
        _ => panic!("no schema for {method} {path}"),
    }
}

/// Discord's docs allow a numeric attachment id and permissions as text, but its schema does not.
fn allow_known_mismatches(body: &mut Value) {
    for pointer in ["/attachments", "/data/attachments"] {
        for attachment in
            body.pointer_mut(pointer).and_then(Value::as_array_mut).into_iter().flatten()
        {
            if attachment["id"].is_number() {
                attachment["id"] = attachment["id"].to_string().into();
            }
        }
    }
    if let Some(bits) = body["default_member_permissions"].as_str() {
        body["default_member_permissions"] = bits.parse::<u64>().unwrap().into();
    }
}

#[test]
#[ignore = "needs ../shared/discord-openapi.json, and the requests recorded by a run of the other tests"]
fn every_recorded_request_matches_discords_schema() {
    let api: Value = shared_file("discord-openapi.json").parse().unwrap();
    let mut validators = BTreeMap::new();
    let mut checked = 0;
    for file in std::fs::read_dir(recordings()).expect("run `cargo test` first").map(Result::unwrap)
    {
        for line in std::fs::read_to_string(file.path()).unwrap().lines() {
            let (method, path, body): (String, String, Value) = serde_json::from_str(line).unwrap();
            let name = schema_for(&method, &path, &body);
            let validator = validators.entry(name).or_insert_with(|| {
                let schema = json!({ "$ref": format!("#/components/schemas/{name}"), "components": api["components"] });
                jsonschema::draft202012::new(&schema).unwrap()
            });
            for mut each in body.as_array().cloned().unwrap_or(vec![body]) {
                allow_known_mismatches(&mut each);
                if let Err(error) = validator.validate(&each) {
                    panic!("{:?}: {name} at {}: {error}", file.file_name(), error.instance_path());
                }
            }
            checked += 1;
        }
    }
    assert_eq!(validators.len(), 8, "run the whole of `cargo test` first");
    assert!(
        !validators["UpdateMessageInteractionCallbackRequest"]
            .is_valid(&json!({ "type": 7, "data": { "content": "x".repeat(2001) } }))
    );
    println!("{checked} requests validated");
}
