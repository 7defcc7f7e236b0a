//! What we know of some providers.

use crate::model::Address;
use crate::transport::Security;

/// The lines in which providers differ.
#[derive(Clone, Copy)]
pub struct Preset {
    pub notes: &'static str,
    pub imap_host: &'static str,
    pub smtp: (&'static str, u16, Security),
    pub takes_password: bool,
    pub pace: &'static str,
    pub trust: &'static str,
    pub oauth: &'static str,
    /// Fills `{accounts}` in `oauth`.
    pub accounts: &'static str,
}

pub const OWN: Preset = Preset {
    notes: "Your provider's help pages name the hosts and ports.",
    imap_host: "",
    smtp: ("", 465, Security::Implicit),
    takes_password: true,
    pace: "# If the server limits how much it takes:\n# per_minute = 30\n# per_day = 500",
    trust: "# Set it only if your server adds Authentication-Results to every mail, under this name.\n\
            # `doublepost doctor` tells which name it sees.\n\
            # authserv_id = \"example.org\"",
    oauth: "",
    accounts: "",
};

/// A provider of which we know only the servers.
pub const UNKNOWN: Preset = Preset {
    notes: "Many providers want IMAP turned on in the account's settings, or an app password.",
    pace: "# A cautious guess. A turn takes two mails: raise it to what your provider allows.\nper_day = 200",
    ..OWN
};

pub const GMAIL: Preset = Preset {
    notes: "These settings rest on Google's documentation, and were not tried on a live account:\n\
            https://developers.google.com/workspace/gmail/imap/imap-smtp\n\
            The password is an app password, which needs 2-Step Verification.",
    imap_host: "imap.gmail.com",
    smtp: ("smtp.gmail.com", 465, Security::Implicit),
    pace: "# Google allows 500 in any 24 hours, and 2,000 on a paid Workspace account.\nper_day = 450",
    trust: "authserv_id = \"mx.google.com\"",
    oauth: r#"
# If the account cannot have app passwords: register a Desktop client as docs/sign-in.md says, use the
# lines below, take out both `password` lines, and run `doublepost login`.
# While the app is in "Testing", Google ends the sign-in after 7 days.
# [oauth]
# client_id = ""
# client_secret = ""
# scopes = ["https://mail.google.com/"]
# authorize_url = "https://accounts.google.com/o/oauth2/v2/auth?access_type=offline&prompt=consent"
# token_url = "https://oauth2.googleapis.com/token""#,
    ..OWN
};

pub const FASTMAIL: Preset = Preset {
    notes: "These settings rest on Fastmail's documentation, and were not tried on a live account:\n\
            https://www.fastmail.com/help/technical/servernamesandports.html\n\
            The password is an app password with access to IMAP and SMTP. The Basic plan has neither.",
    imap_host: "imap.fastmail.com",
    smtp: ("smtp.fastmail.com", 465, Security::Implicit),
    pace: "# A cautious guess: see \"Account limits\" in Fastmail's help for your plan's.\nper_day = 2000",
    trust: "authserv_id = \"messagingengine.com\"",
    ..OWN
};

const MICROSOFT_OAUTH: &str = r#"
# Register a client as docs/sign-in.md says, fill in its ID, and run `doublepost login`.
# Some organizations block the device code. There, run `doublepost login --browser`.
[oauth]
client_id = ""
scopes = [
    "https://outlook.office.com/IMAP.AccessAsUser.All",
    "https://outlook.office.com/SMTP.Send",
    "offline_access",
]
device_url = "https://login.microsoftonline.com/{accounts}/oauth2/v2.0/devicecode"
authorize_url = "https://login.microsoftonline.com/{accounts}/oauth2/v2.0/authorize"
token_url = "https://login.microsoftonline.com/{accounts}/oauth2/v2.0/token""#;

const MICROSOFT: Preset = Preset {
    notes: "These settings rest on Microsoft's documentation, and were not tried on a live account:\n\
            https://learn.microsoft.com/exchange/client-developer/legacy-protocols/\
            how-to-authenticate-an-imap-pop-smtp-application-by-using-oauth\n\
            Microsoft takes no passwords: see [oauth] below. The mailbox must have IMAP turned on. In an\n\
            organization it also needs \"Authenticated SMTP\", which \"Security defaults\" turn off.",
    imap_host: "outlook.office365.com",
    smtp: ("smtp.office365.com", 587, Security::Starttls),
    takes_password: false,
    pace: "# Microsoft allows 3 connections, 30 mails a minute and 10,000 a day.\n\
           connections = 3\nper_minute = 30\nper_day = 10000",
    trust: "authserv_id = \"mx.microsoft.com\"",
    oauth: MICROSOFT_OAUTH,
    accounts: "common",
};

const MICROSOFT_PERSONAL: Preset = Preset {
    smtp: ("smtp-mail.outlook.com", 587, Security::Starttls),
    pace: "# A cautious guess: Microsoft's limit depends on the account's age and subscription.\n\
           connections = 3\nper_minute = 30\nper_day = 250",
    // Users report that a personal account's token from `common` fails at its first refresh.
    accounts: "consumers",
    ..MICROSOFT
};

const MICROSOFT_WITHOUT_DOMAIN: Preset = Preset {
    pace: "# An onmicrosoft.com address may write to 100 outside recipients a day. A domain of your own gets 10,000.\n\
           connections = 3\nper_minute = 30\nper_day = 100",
    ..MICROSOFT
};

pub fn microsoft(address: Option<&Address>) -> Preset {
    match address.map_or("", Address::domain) {
        domain if domain.ends_with(".onmicrosoft.com") => MICROSOFT_WITHOUT_DOMAIN,
        domain if is_personal_microsoft(domain) => MICROSOFT_PERSONAL,
        _ => MICROSOFT,
    }
}

/// Such as `outlook.com`, `hotmail.co.uk` and `live.nl`.
fn is_personal_microsoft(domain: &str) -> bool {
    domain.split_once('.').is_some_and(|(name, ending)| {
        ["outlook", "hotmail", "live", "msn", "windowslive"].contains(&name)
            && ending.split('.').all(|label| label.len() <= 3)
    })
}

/// Only for domains that are certainly the provider's, as the password goes there.
pub fn of_address(address: &Address) -> Option<Preset> {
    match address.domain() {
        "gmail.com" | "googlemail.com" => Some(GMAIL),
        "fastmail.com" | "fastmail.fm" => Some(FASTMAIL),
        "outlook.com" | "hotmail.com" | "live.com" | "msn.com" | "windowslive.com" => {
            Some(MICROSOFT_PERSONAL)
        }
        domain => domain.ends_with(".onmicrosoft.com").then_some(MICROSOFT_WITHOUT_DOMAIN),
    }
}

pub fn of_imap_host(host: &str, address: &Address) -> Option<Preset> {
    let host = if host == "imap-mail.outlook.com" { MICROSOFT.imap_host } else { host };
    [GMAIL, FASTMAIL, microsoft(Some(address))].into_iter().find(|preset| preset.imap_host == host)
}
