"""Checks the requests that the conversation tests recorded against Discord's description of its API.

Usage: check-requests.py OPENAPI_FILE RECORDINGS_FOLDER
"""

import json
import sys
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator

# By method, the kind of route, and a callback's type.
SCHEMAS: dict[tuple[str, str, int | None], str] = {
    ("POST", "interactions", 4): "CreateMessageInteractionCallbackRequest",
    ("POST", "interactions", 5): "CreateMessageInteractionCallbackRequest",
    ("POST", "interactions", 6): "UpdateMessageInteractionCallbackRequest",
    ("POST", "interactions", 7): "UpdateMessageInteractionCallbackRequest",
    ("POST", "interactions", 8): "ApplicationCommandAutocompleteCallbackRequest",
    ("POST", "interactions", 9): "ModalInteractionCallbackRequest",
    ("POST", "webhooks", None): "IncomingWebhookRequestPartial",
    ("PATCH", "webhooks", None): "IncomingWebhookUpdateRequestPartial",
    ("POST", "channels", None): "MessageCreateRequest",
    ("PATCH", "channels", None): "MessageEditRequestPartial",
    ("POST", "threads", None): "CreateTextThreadWithMessageRequest",
    ("POST", "guilds", None): "CreateRoleRequest",
    ("PUT", "applications", None): "ApplicationCommandUpdateRequest",
    ("PATCH", "applications", None): "ApplicationFormPartial",
    ("POST", "applications", None): "EmojiUpload",
}


def allow_known_mismatches(body: dict[str, Any]) -> None:
    """Discord's docs allow a numeric attachment id and permissions as text, but its schema does not."""
    for attachment in (body.get("data") or body).get("attachments", []):
        attachment["id"] = str(attachment["id"])
    for field in ("default_member_permissions", "permissions"):
        if body.get(field) is not None:
            body[field] = int(body[field])


def allow_application_mismatches(body: dict[str, Any]) -> None:
    """Discord's docs have a description as text, and install permissions too, but its schema does not."""
    if "description" in body:
        body["description"] = {"default": body["description"]}
    for install in body.get("integration_types_config", {}).values():
        allow_known_mismatches(install["oauth2_install_params"])


def main(api_file: str, recordings: str) -> None:
    api = json.loads(Path(api_file).read_text(encoding="utf-8"))
    components = api["components"]
    # This one has no name of its own.
    upload = api["paths"]["/applications/{application_id}/emojis"]["post"]["requestBody"]
    components["schemas"]["EmojiUpload"] = upload["content"]["application/json"]["schema"]
    validators = {
        name: Draft202012Validator({"$ref": f"#/components/schemas/{name}", "components": components})
        for name in SCHEMAS.values()
    }
    too_long = {"type": 7, "data": {"content": "x" * 2001}}
    if validators["UpdateMessageInteractionCallbackRequest"].is_valid(too_long):
        sys.exit("the validator accepts a request that it should refuse")

    checked: set[tuple[str, str]] = set()
    for recording in sorted(Path(recordings).iterdir()):
        for line in recording.read_text(encoding="utf-8").split("\n")[:-1]:
            method, path, body = json.loads(line)
            route = "threads" if path.endswith("/threads") else path.split("/")[3]
            name = SCHEMAS[method, route, body["type"] if route == "interactions" else None]
            for each in body if isinstance(body, list) else [body]:
                allow_known_mismatches(each)
                if name == "ApplicationFormPartial":
                    allow_application_mismatches(each)
                if (name, json.dumps(each)) in checked:
                    continue
                checked.add((name, json.dumps(each)))
                for error in validators[name].iter_errors(each):
                    sys.exit(f"{recording.name}: {name} at {error.json_path}: {error.message}")
    if {name for name, _ in checked} != set(validators):
        sys.exit("some kinds of request were never made. Run the whole of `cargo test` first")
    print(f"{len(checked)} different requests match Discord's schema")


if __name__ == "__main__":
    main(*sys.argv[1:])
