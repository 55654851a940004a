-- Who has been erased in the last 30 days, so that a restore can erase them again.
CREATE TABLE erasures (
    digest TEXT PRIMARY KEY, -- HMAC-SHA-256 of the user's id, in base 64
    digest_key TEXT NOT NULL,
    erased_at BIGINT NOT NULL
);
