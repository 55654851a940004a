//! `parlor restore`: puts a backup in the database's place, less anyone who has been erased since.

use std::path::Path;

use anyhow::{Context, Result};

use crate::games::GAMES;
use crate::referee::{self, Input, Referee};
use crate::runtime::{HostTime, TimeSource};
use crate::store::{self, CarryOver, Claim, Database, StagedBackup, Store};
use crate::time::Timestamp;

pub async fn run(file: &Path, database: &Path) -> Result<()> {
    let _claim = Claim::take(&Database::Sqlite(database.into()), None)?;
    let unchanged =
        || format!("nothing was changed, because {} cannot be restored", file.display());
    let staged = StagedBackup::new(file, database).await.with_context(unchanged)?;
    let carried = CarryOver::read(database).await;

    let store =
        Store::open(&Database::Sqlite(staged.path.clone()), GAMES).await.with_context(unchanged)?;
    let erased = match &carried {
        Ok(carried) => erase_again(&store, carried, HostTime::default().read().0).await,
        Err(_) => Ok(0),
    };
    store.close().await;
    let erased = erased.with_context(unchanged)?;
    let aside =
        staged.install().with_context(|| format!("cannot replace {}", database.display()))?;

    println!("Restored {} from {}.", database.display(), file.display());
    match carried {
        Ok(_) => {
            println!("People who were erased since the backup, and are now erased again: {erased}.")
        }
        Err(error) => println!(
            "The old database cannot be read ({error}), so anyone who was erased since the backup is back. \
             Ask them to use /forget-me again."
        ),
    }
    if let Some(aside) = aside {
        println!(
            "The old database is now {}. It holds players' data, so delete it once all is well.",
            aside.display()
        );
    }
    Ok(())
}

/// Returns how many people it erased.
async fn erase_again(store: &Store, carried: &CarryOver, now: Timestamp) -> Result<usize> {
    let referee = Referee::new(store.clone(), rand::make_rng());
    let users = store.erased_since(&carried.erasures).await?;
    for &user in &users {
        for id in store.unfinished_matches(user).await? {
            match referee.apply(id, Input::Withdraw(user), now).await {
                Ok(_)
                | Err(
                    referee::Error::Refused(_)
                    | referee::Error::Store(store::Error::Unreadable(..)),
                ) => {}
                Err(error) => return Err(error.into()),
            }
        }
        store.forget(user, now).await?;
    }
    carried.write_to(store, now).await?;
    Ok(users.len())
}
