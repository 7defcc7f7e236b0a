//! A club that a release stored opens whole, and replies to the mails that it sent still act.
//!
//! Each folder is named after the format version of a release. Its `club.sql` is a dump of a club, and its `mails.txt`
//! has the headers of some of that club's mails. Both were written by that release and are never edited.

mod version_17;
mod version_3;

use std::collections::BTreeMap;

use rusqlite::Connection;
use tempfile::TempDir;

use crate::support::{Club, Mail, Person, Post};

const DAVE: Person = Person { name: "Dave Dunn", address: "dave@example.org" };
const ERIN: Person = Person { name: "Erin East", address: "erin@example.org" };
const GRACE: Person = Person { name: "Grace Gray", address: "grace@example.org" };
const HANK: Person = Person { name: "Hank Hill", address: "hank@example.org" };
const SUE: Person = Person { name: "Sue Secretary", address: "sue@example.org" };

struct Release {
    dump: &'static str,
    mails: &'static str,
    upgraded_at: &'static str,
}

impl Release {
    fn stored(&self) -> (TempDir, Connection) {
        let folder = TempDir::new().unwrap();
        let db = Connection::open(folder.path().join("club.db")).unwrap();
        db.execute_batch(self.dump).unwrap();
        (folder, db)
    }

    /// The club just after the upgrade, with its queue not yet sent.
    fn upgraded(&self) -> (TempDir, Club) {
        let (folder, _) = self.stored();
        let mut club = Club::open(&folder.path().join("club.db"), |settings| {
            settings.club.secretaries = vec![SUE.address.parse().unwrap()];
            settings.club.house.highest_level = "1".parse().unwrap();
        });
        club.now = self.upgraded_at.parse().unwrap();
        (folder, club)
    }

    fn running(&self) -> (TempDir, Club) {
        let (folder, mut club) = self.upgraded();
        // The review that waits takes seconds.
        club.house_is_busy = true;
        club.deliver();
        (folder, club)
    }

    fn raw(&self, name: &str) -> &'static [u8] {
        let mut mails = self.mails.split("=== ");
        mails.find_map(|mail| mail.strip_prefix(name)?.strip_prefix('\n')).unwrap().as_bytes()
    }

    fn answer(&self, club: &mut Club, old_mail: &str, text: &str) -> Post {
        club.replies_to(&Mail::parse(self.raw(old_mail).to_vec(), club.now), text)
    }

    fn assert_keeps_rows(&self, tables: &str) {
        let counts = |db: &Connection| -> BTreeMap<&str, u32> {
            let count = |table| {
                let is_renamed = table == "holds" && !db.table_exists(None, table).unwrap();
                let table = if is_renamed { "questions" } else { table };
                db.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0))
            };
            tables.split(' ').map(|table| (table, count(table).unwrap())).collect()
        };
        let before = counts(&self.stored().1);
        assert!(before.values().all(|&rows| rows > 0), "{before:?}");
        let (_folder, club) = self.upgraded();
        let db = club.office.database();
        assert_eq!(counts(db), before);
        assert!(!db.prepare("PRAGMA foreign_key_check").unwrap().exists([]).unwrap());
    }
}
