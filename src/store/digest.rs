//! Recognises a person whose id has been erased.

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use crate::ids::UserId;

/// It can confirm an id that someone has, and names nobody by itself.
pub fn keyed(key: &str, user: UserId) -> [u8; 32] {
    let hmac = Hmac::<Sha256>::new_from_slice(key.as_bytes()).expect("HMAC takes any key");
    hmac.chain_update(user.0.to_be_bytes()).finalize().into_bytes().into()
}

/// What `user` is found by in the list that a server or a person keeps. It differs from list to list.
pub fn in_list_of(owner: i64, user: UserId) -> i64 {
    let digest = keyed(&owner.to_string(), user);
    i64::from_be_bytes(std::array::from_fn(|index| digest[index]))
}
