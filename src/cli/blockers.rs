//! What providers turn off by default, told from their refusals. The words are from their documentation and from users' reports.

/// Words in a server's name, words in its refusal, and the advice. The first that fits counts.
const BLOCKERS: [(&str, &str, &str); 11] = [
    (
        "",
        "smtpclientauthentication is disabled",
        "Microsoft has SMTP turned off. An administrator must turn on \"Authenticated SMTP\" for this mailbox, \
         and turn off \"Security defaults\", which block it for everyone.",
    ),
    (
        "",
        "security defaults",
        "Microsoft's \"Security defaults\" block this. An administrator must turn them off, in the Entra admin center.",
    ),
    (
        "",
        "authenticated but not connected",
        "Microsoft took the token, but gives no mailbox for it. Turn on IMAP in the account's settings, \
         and run `doublepost login` as the bot's account, not as your own.",
    ),
    (
        "",
        "basic authentication is disabled",
        "Microsoft takes no passwords. `doublepost init --provider microsoft` writes a configuration with [oauth].",
    ),
    (
        "",
        "aadsts7000218",
        "In the app's registration at Microsoft, set \"Allow public client flows\" to Yes.",
    ),
    (
        "",
        "aadsts700016",
        "Microsoft does not know this `client_id`. Copy the \"Application (client) ID\" again, \
         and check that the app is registered for any organization and for personal accounts.",
    ),
    (
        "",
        "aadsts53003",
        "A policy of the organization blocks this sign-in. Many block the device code: try `doublepost login --browser`.",
    ),
    (
        "/common/oauth2",
        "invalid_grant",
        "Run `doublepost login` again. For a personal Microsoft account, first write /consumers/ \
         in place of /common/ in the three addresses under [oauth].",
    ),
    (
        "",
        "application-specific password",
        "Google wants an app password, and not the account's own. It offers them once 2-Step Verification is on.",
    ),
    (
        "google",
        "invalid_grant",
        "Google ends a sign-in after 7 days while the app is in \"Testing\". Publish the app, and run `doublepost login`.",
    ),
    (
        "fastmail",
        "login was refused",
        "Fastmail wants an app password with access to IMAP and SMTP. Its Basic plan has neither.",
    ),
];

pub fn advice(server: &str, refusal: &str) -> Option<&'static str> {
    let (server, refusal) = (server.to_lowercase(), refusal.to_lowercase());
    let fits =
        |(name, words, _): &(&str, &str, _)| server.contains(name) && refusal.contains(words);
    BLOCKERS.into_iter().find(fits).map(|(.., advice)| advice)
}
