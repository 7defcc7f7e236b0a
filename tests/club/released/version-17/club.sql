PRAGMA application_id = 1684171888;
PRAGMA user_version = 17;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE post (
    id             INTEGER PRIMARY KEY CHECK (id = 1),
    created_at     INTEGER NOT NULL,
    -- All mail that had arrived by then is handled.
    inbox_read_at  INTEGER,
    last_taken_at  INTEGER,
    inbox_trouble  TEXT,
    outbox_trouble TEXT
, club_id INTEGER NOT NULL DEFAULT 0, taken_up_to INTEGER NOT NULL DEFAULT 0, skipped_mails INTEGER NOT NULL DEFAULT 0, last_skipped_at INTEGER, last_skipped_as TEXT) STRICT;
INSERT INTO post VALUES(1,1798791221,NULL,1799326620,NULL,NULL,8700423137953080423,113,0,NULL,NULL);
CREATE TABLE handled_mail (
    fingerprint BLOB PRIMARY KEY
) STRICT, WITHOUT ROWID;
INSERT INTO handled_mail VALUES(X'0ec9709b8a60e529e266d4d88c0e7fc6221552a2278137cea4955489fad6e0d7');
INSERT INTO handled_mail VALUES(X'179a55e039ea824174dc5cb0b1f2632a973d768b7bc5756d7b8118a53a41d5d2');
INSERT INTO handled_mail VALUES(X'1a85b6f4260c3158f15f57e7cf6c4630f038583a58bf6e61d3a20fb6081c47f6');
INSERT INTO handled_mail VALUES(X'27201b02e5abddfad93951bfb60efc2c14b7ad91f3153d9090869b4869ae1b6c');
INSERT INTO handled_mail VALUES(X'2d3a1b74e6ae6f9b39b6630dbe18a9f34806a7fe5e472a225709addcb35628da');
INSERT INTO handled_mail VALUES(X'31358374b577186a3035c4efd46b1a01a5e1b522d878cf2b1cdcc81d456c1f48');
INSERT INTO handled_mail VALUES(X'3511692e0a0c0f87e099084dbef7f545c2e6b2b71c679fa90c39a304ac5d10cb');
INSERT INTO handled_mail VALUES(X'355116194285785f14f6dcf6654a2e3c5ca30714f3ec09096fc70c0db9539517');
INSERT INTO handled_mail VALUES(X'3ae2dd0abdb255c7b548bba18e0db956e0feb760566305967baef3728f2ea4cd');
INSERT INTO handled_mail VALUES(X'41794a0014cb7a87c83e2437c0ed5b6266edc4ab8545a3b7ad4c5dccf3dfba34');
INSERT INTO handled_mail VALUES(X'4215bf4d5ca90a29f37e93404209c0885bec26fffb7ce2a6e73165cc39c8f1c7');
INSERT INTO handled_mail VALUES(X'42f98f7dc5e6b76e0d990d185b32f90c309f7b3132d3765b89739e9614b26ad8');
INSERT INTO handled_mail VALUES(X'4b86ec712a441ed05013018e6a336d21403a8747adb3a8fe58252acf9b61328b');
INSERT INTO handled_mail VALUES(X'4c1744fe6e7b3a17c0487e4aa250b20808529c858d65363800f7d58a09667364');
INSERT INTO handled_mail VALUES(X'4f8980b4902ec0dcdccf18116510a81ad5a37b7a288635c4a70931bce66ae796');
INSERT INTO handled_mail VALUES(X'514de5798eb8221ed65a94adb844091070496c776d30146b216aaec6dccab11b');
INSERT INTO handled_mail VALUES(X'51b2ee22bd8863ab85b520ad8c6148f0a42f62d6e8445849e593ab169ed165f6');
INSERT INTO handled_mail VALUES(X'535823bda533cb17db245b8ec584cc50846f477e3eabfb7b263d98e819f6af3d');
INSERT INTO handled_mail VALUES(X'53a0a8655b9a43e0142e311976777062dd1d23f5682b2e3ba48f604a26aa536d');
INSERT INTO handled_mail VALUES(X'59a26a1e8a1874b68cfd25b7730dbf0fcc85a3ce6af3da01f35c6d90650c1aab');
INSERT INTO handled_mail VALUES(X'5a7cbc7cffa702f4b77b514db9730453e54b22e2d6f4db23faea2c7736b85df1');
INSERT INTO handled_mail VALUES(X'5b6d9ef8b54a9eb1fe0a1bcdf9502c8bf70c1444a76b840d5e7968eb73cf10fb');
INSERT INTO handled_mail VALUES(X'5fc3477a0037524c943af6a233f8491a7fc52ee06ae2b4845afbf33d99bef656');
INSERT INTO handled_mail VALUES(X'605fb73fd9864e52e4a3f211d381cb0e1287547e67775c39b8153e1b9a8d58f4');
INSERT INTO handled_mail VALUES(X'622dadda64e01638d6d7c6cd6de7b8c1b6f2d9aa698308943eecea234b76a50b');
INSERT INTO handled_mail VALUES(X'6312bfa92d9d008134cc15671dd6e4e7633c6dfd3f47d23dbaed5683bb2a5caf');
INSERT INTO handled_mail VALUES(X'6467d12c02d35931fcd6b6c8becb9f295f4e9f704429cca63bd1504919135e1e');
INSERT INTO handled_mail VALUES(X'6c36645068855e3ab3e76837f15d3b738087ca82ede738e225d9e21c090728b8');
INSERT INTO handled_mail VALUES(X'6ef8b9ff8f2691442b45e70ad12fb3423303ab1257bbecae581514af9e8554bd');
INSERT INTO handled_mail VALUES(X'6fcbc6cfe3412a10d353543dd3ebcedf246b59f33ede685cb2a01b2e474aaec0');
INSERT INTO handled_mail VALUES(X'786fa44668da29ecc0dc1975673cfd696b3beb61b37143d3afe0600c20c10167');
INSERT INTO handled_mail VALUES(X'85305fe618fc0b4eafd16a432ad7e774a51956b693584ace2d67c9169d4a186a');
INSERT INTO handled_mail VALUES(X'8b591286265bc304065382c4629ceb14092690b58b8ef1255d8765c1b5fad102');
INSERT INTO handled_mail VALUES(X'919ee441219a8e27f76799b2814cea85aa57c492756e54588d09c26083314016');
INSERT INTO handled_mail VALUES(X'96c1041cc17c9d61659623acd0b5f613cd414ac74d027fe457b6961063d08aa1');
INSERT INTO handled_mail VALUES(X'a1069be903f28cb025568373149653d35cc0b09a1a3d43e4808276ab86a6630c');
INSERT INTO handled_mail VALUES(X'a167beaa7de2a69111a9c5101a6d6d396dee4250a363cf778c59ec5ed3b37378');
INSERT INTO handled_mail VALUES(X'a3c4a8c088b2d08142cb267da7e13240f05e0fec266d3176fcbf24845968fa17');
INSERT INTO handled_mail VALUES(X'a7d4c4ac4def4d41d8c2c8d10d349e4907f0cdd3f492dc92a003c74d702f1ff1');
INSERT INTO handled_mail VALUES(X'ab647c91f3611852355d13f4b56d06d55e8e233b7ff2e3000508a0a74dc8c4df');
INSERT INTO handled_mail VALUES(X'adcaf544eeb0df4a46729e7557b64b05e348ba1ff8a678a6bca93fbdfc772a5a');
INSERT INTO handled_mail VALUES(X'adfd2022f8723acf6a01625cdf28c111404c2c8eb6f2f216fa509a357275f5f0');
INSERT INTO handled_mail VALUES(X'ae3df937beecbf96b3d49fccdd05041dddb2beae9e444bd68c6350d4e380878f');
INSERT INTO handled_mail VALUES(X'b341ee69a161dc1904bff77f72adc1eb57d3aa2d1e9c1d595cb9ba55e79acfa2');
INSERT INTO handled_mail VALUES(X'bf3c5b79b8345b9f9c8cfd2f092cdd71855ad92c2b00b931c78f490e8acb92af');
INSERT INTO handled_mail VALUES(X'c052bc22fb2d1e8dc573f143659861320c1ee774258d8e9b365689c49921036c');
INSERT INTO handled_mail VALUES(X'c1a0e726a699f18bcfb14fabe30bd4e747930f45e859c7f2b5eeee81e7999f25');
INSERT INTO handled_mail VALUES(X'c586476516b1e08e64ed403b23bc0ce8bcac0762f479d836cdd390bbaa67f484');
INSERT INTO handled_mail VALUES(X'cd6166ba79b6064d49fef9d68898cbbf67aefe8fa22b044f8312584caef5396a');
INSERT INTO handled_mail VALUES(X'cfc7385e02d906e736f2ec37f84194c85d8f6f4bfd11f19e71c3e22d01e98e6b');
INSERT INTO handled_mail VALUES(X'd69a2515dd510ff139a03d3bb3a6866a54df64d2626094139b6beed0d68fe2c0');
INSERT INTO handled_mail VALUES(X'd9c200dcc7f119bf4ef5bae8908ea6f3b2b812ba67d9746f7a91950ef305394d');
INSERT INTO handled_mail VALUES(X'db439bd0d2e153478a06d6abd9e8dbe76843c0b18bde3006b133c8f91090097d');
INSERT INTO handled_mail VALUES(X'e7f24a640d0636337daa5a8fafef43622ba59e5486f26317a3ff25f9eca506bc');
INSERT INTO handled_mail VALUES(X'e9d2795533eccbb611d490124a70d43404e6ea21ca1931f666a20b6f0b937a92');
INSERT INTO handled_mail VALUES(X'f542f43266568303c5280b957206f1eff79932632e90b414b60ce1997523af92');
INSERT INTO handled_mail VALUES(X'f712a976fc87fbaf81de0aaa74124df3e0c021b24883735fbf9cd01bb36283e4');
INSERT INTO handled_mail VALUES(X'fdda376a877cda5a7dd2f5747710e971d04537fb93a8cb3242618505a99356da');
INSERT INTO handled_mail VALUES(X'fe362b9b49dc5a3c3565f43897fed7879d3d6548af4c743713d4e07a71708d6c');
INSERT INTO handled_mail VALUES(X'fe846b615aedc1dc986e4c3996fd419ca8edf6c04179b0d10ca492e4938b31bf');
CREATE TABLE set_aside (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    arrived_at   INTEGER NOT NULL,
    set_aside_at INTEGER NOT NULL,
    cause        TEXT NOT NULL,
    raw          BLOB NOT NULL
) STRICT;
CREATE TABLE outbox (
    -- Never used again, so that no report on a mail can be taken for one on a later mail.
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    recipient     TEXT NOT NULL,
    event         TEXT NOT NULL,
    reply_key     TEXT NOT NULL,
    -- It is a "your turn" mail, or stands in the way of one.
    urgent        INTEGER NOT NULL,
    queued_at     INTEGER NOT NULL,
    failures      INTEGER NOT NULL DEFAULT 0,
    failing_since INTEGER,
    retry_at      INTEGER,
    last_failure  TEXT
, house INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE TABLE outbox_bytes (
    id    INTEGER PRIMARY KEY REFERENCES outbox ON DELETE CASCADE,
    bytes BLOB NOT NULL
) STRICT;
CREATE TABLE sent_counts (
    second INTEGER PRIMARY KEY,
    mails  INTEGER NOT NULL
, refused INTEGER NOT NULL DEFAULT 0, house_mails INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO sent_counts VALUES(1799324640,1,0,0);
INSERT INTO sent_counts VALUES(1799324700,10,0,0);
INSERT INTO sent_counts VALUES(1799324760,2,0,0);
INSERT INTO sent_counts VALUES(1799324820,2,0,0);
INSERT INTO sent_counts VALUES(1799324880,1,0,0);
INSERT INTO sent_counts VALUES(1799324940,4,0,0);
INSERT INTO sent_counts VALUES(1799325000,2,0,0);
INSERT INTO sent_counts VALUES(1799325060,2,0,0);
INSERT INTO sent_counts VALUES(1799325120,2,0,0);
INSERT INTO sent_counts VALUES(1799325180,2,0,0);
INSERT INTO sent_counts VALUES(1799325240,1,0,0);
INSERT INTO sent_counts VALUES(1799325300,1,0,0);
INSERT INTO sent_counts VALUES(1799325360,2,0,0);
INSERT INTO sent_counts VALUES(1799325420,2,0,0);
INSERT INTO sent_counts VALUES(1799325480,1,0,0);
INSERT INTO sent_counts VALUES(1799325540,2,0,0);
INSERT INTO sent_counts VALUES(1799325600,2,0,0);
INSERT INTO sent_counts VALUES(1799325660,1,0,0);
INSERT INTO sent_counts VALUES(1799325720,1,0,0);
INSERT INTO sent_counts VALUES(1799325780,2,0,0);
INSERT INTO sent_counts VALUES(1799325840,2,0,0);
INSERT INTO sent_counts VALUES(1799325900,1,0,0);
INSERT INTO sent_counts VALUES(1799325960,2,0,0);
INSERT INTO sent_counts VALUES(1799326020,2,0,0);
INSERT INTO sent_counts VALUES(1799326080,1,0,0);
INSERT INTO sent_counts VALUES(1799326140,1,0,0);
INSERT INTO sent_counts VALUES(1799326200,1,0,0);
INSERT INTO sent_counts VALUES(1799326260,1,0,0);
INSERT INTO sent_counts VALUES(1799326320,1,0,0);
INSERT INTO sent_counts VALUES(1799326380,1,0,0);
INSERT INTO sent_counts VALUES(1799326440,1,0,0);
INSERT INTO sent_counts VALUES(1799326500,1,0,0);
INSERT INTO sent_counts VALUES(1799326560,1,0,1);
INSERT INTO sent_counts VALUES(1799326620,1,0,1);
CREATE TABLE players (
    id       INTEGER PRIMARY KEY,
    address  TEXT NOT NULL UNIQUE,
    handle   TEXT NOT NULL UNIQUE,
    language TEXT NOT NULL,
    timezone TEXT NOT NULL,
    receipts TEXT NOT NULL CHECK (receipts IN ('on', 'off')),
    format   TEXT NOT NULL CHECK (format IN ('html', 'text')),
    stranger INTEGER NOT NULL,
    stopped  INTEGER NOT NULL
, name TEXT, chat INTEGER NOT NULL DEFAULT 0, house_level INTEGER, membership TEXT CHECK (membership IN ('invited', 'removed')), muted INTEGER NOT NULL DEFAULT 0, mail_fails INTEGER NOT NULL DEFAULT 0, letters TEXT NOT NULL DEFAULT 'en') STRICT;
INSERT INTO players VALUES(1,'alice@example.org','alice','en','UTC','on','text',0,0,'Alice Adler',0,NULL,NULL,0,0,'en');
INSERT INTO players VALUES(2,'bob@example.net','bob','en','UTC','on','text',0,0,NULL,0,NULL,NULL,0,0,'en');
INSERT INTO players VALUES(3,'carol@example.com','carol','en','UTC','on','text',0,0,NULL,0,NULL,NULL,0,0,'en');
INSERT INTO players VALUES(4,'dave@example.org','dave','en','UTC','on','text',0,0,NULL,0,NULL,NULL,0,0,'en');
INSERT INTO players VALUES(5,'erin@example.org','erin','en','UTC','on','text',0,0,NULL,0,NULL,NULL,0,0,'en');
INSERT INTO players VALUES(6,'hank@example.org','hank','de','UTC','on','text',0,0,NULL,1,NULL,NULL,0,0,'de');
INSERT INTO players VALUES(7,'sue@example.org','sue','en','UTC','on','text',0,0,NULL,0,NULL,NULL,0,0,'en');
INSERT INTO players VALUES(8,'level1@house.invalid','house (level 1)','en','UTC','off','text',1,1,NULL,0,1,NULL,0,0,'en');
CREATE TABLE aliases (
    address TEXT PRIMARY KEY,
    player  INTEGER NOT NULL REFERENCES players
) STRICT, WITHOUT ROWID;
CREATE TABLE blocks (
    player  INTEGER NOT NULL REFERENCES players,
    blocked INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (player, blocked)
) STRICT, WITHOUT ROWID;
CREATE TABLE bans (address TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
CREATE TABLE leaves (
    player INTEGER NOT NULL REFERENCES players,
    begins INTEGER NOT NULL,
    ends   INTEGER NOT NULL, granted INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player, begins)
) STRICT, WITHOUT ROWID;
CREATE TABLE challenges (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    challenger      INTEGER NOT NULL REFERENCES players,
    challenger_side TEXT NOT NULL CHECK (challenger_side IN ('white', 'black')),
    invitee         INTEGER REFERENCES players,
    -- As the challenger typed it, while the challenge is open. With no invitee either, anyone may accept.
    address         TEXT,
    rules           TEXT NOT NULL,
    rules_revision  INTEGER NOT NULL,
    fen             TEXT,
    time_control    TEXT NOT NULL,
    gentle          INTEGER NOT NULL,
    private         INTEGER NOT NULL,
    rated           INTEGER NOT NULL,
    -- NULL once it is accepted, declined, cancelled or has lapsed.
    lapses          INTEGER
) STRICT;
INSERT INTO challenges VALUES(1,1,'white',2,NULL,'chess',1,NULL,'7d',0,0,1,NULL);
INSERT INTO challenges VALUES(2,3,'white',4,NULL,'chess',1,NULL,'2d',0,0,1,NULL);
INSERT INTO challenges VALUES(3,5,'white',2,NULL,'chess',1,NULL,'2d',0,0,1,NULL);
INSERT INTO challenges VALUES(10,1,'white',4,NULL,'chess',1,NULL,'30d',0,0,1,NULL);
INSERT INTO challenges VALUES(11,2,'white',4,NULL,'chess',1,NULL,'30d',0,0,1,NULL);
INSERT INTO challenges VALUES(12,6,'white',1,NULL,'chess',1,NULL,'30d',0,0,1,NULL);
INSERT INTO challenges VALUES(13,6,'white',2,NULL,'chess',1,NULL,'30d',0,0,1,NULL);
CREATE TABLE holds (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    owner         TEXT NOT NULL,
    display_name  TEXT,
    lines         TEXT NOT NULL,
    -- JSON of model::Origin.
    origin        TEXT NOT NULL,
    other_address TEXT,
    moving        INTEGER REFERENCES players,
    expires       INTEGER NOT NULL
, alias_of INTEGER REFERENCES players, question TEXT, which_game TEXT, by_secretary INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO holds VALUES(4,'alice@example.org',NULL,'','{"shown":[{"game":10,"revision":0,"offers":[]}],"scope":"shown_games","subject_game":10,"informed":"2027-01-07T12:37:00Z","dated":"2027-01-07T12:38:00Z","arrived":"2027-01-07T12:38:00Z","remarks":{"has_other_words":true,"moves":[[null,"d4"]],"doubted":["e4"],"contradicted":[]}}',NULL,NULL,1799930280,NULL,'{"game":10,"choices":[{"effect":{"kind":"play","turn":"e4","piece":null},"turn":"e2e4","lines":["say good luck","if e5 then Nf3"]},{"effect":{"kind":"play","turn":"d4","piece":null},"turn":"d2d4","lines":["say good luck","if e5 then Nf3"]}]}',NULL,0);
INSERT INTO holds VALUES(5,'bob@example.net',NULL,'','{"shown":[{"game":11,"revision":0,"offers":[]}],"scope":"shown_games","subject_game":11,"informed":"2027-01-07T12:40:00Z","dated":"2027-01-07T12:42:00Z","arrived":"2027-01-07T12:42:00Z"}',NULL,NULL,1799930520,NULL,'{"game":11,"choices":[{"effect":{"kind":"resign"},"turn":null,"lines":["resign"]}]}',NULL,0);
INSERT INTO holds VALUES(6,'hank@example.org',NULL,'','{"shown":[{"game":12,"revision":0,"offers":[]}],"scope":"shown_games","subject_game":12,"informed":"2027-01-07T12:44:00Z","dated":"2027-01-07T12:45:00Z","arrived":"2027-01-07T12:45:00Z","remarks":{"has_other_words":true,"moves":[],"doubted":["Sf3"],"contradicted":[]}}',NULL,NULL,1799930700,NULL,'{"game":12,"choices":[{"effect":{"kind":"play","turn":"Sf3","piece":null},"turn":"g1f3","lines":["Nachricht: viel Glück","falls Sf6 dann Sc3"]}]}',NULL,0);
INSERT INTO holds VALUES(7,'hank@example.org',NULL,'Sc3','{"shown":[],"scope":"everything","subject_game":null,"informed":"2027-01-07T12:48:00Z","arrived":"2027-01-07T12:48:00Z"}',NULL,NULL,1799930880,NULL,NULL,'[12,13]',0);
INSERT INTO holds VALUES(8,'hank@example.org','Hank Hill',replace('#13 Sf3\nUrlaub 5 Tage','\n',char(10)),'{"shown":[],"scope":"everything","subject_game":null,"informed":"2027-01-07T12:49:00Z","arrived":"2027-01-07T12:49:00Z"}',NULL,NULL,1799930940,NULL,NULL,NULL,0);
INSERT INTO holds VALUES(9,'erin@example.org',NULL,'','{"shown":[],"scope":"everything","subject_game":null,"informed":"2027-01-07T12:50:00Z","arrived":"2027-01-07T12:50:00Z","remarks":{"has_other_words":true,"moves":[],"doubted":[],"contradicted":[]}}',NULL,NULL,1799931000,NULL,'{"game":null,"choices":[{"effect":{"kind":"command","line":"games"},"turn":null,"lines":["games"]}]}',NULL,0);
INSERT INTO holds VALUES(10,'carol@example.com',NULL,'','{"shown":[],"scope":"everything","subject_game":null,"informed":"2027-01-07T12:51:00Z","arrived":"2027-01-07T12:51:00Z"}',NULL,NULL,1799931060,NULL,'{"game":null,"choices":[{"effect":{"kind":"withdraw","event":"spring"},"turn":null,"lines":["withdraw spring"]}]}',NULL,0);
INSERT INTO holds VALUES(11,'erin@example.org','Erin East',replace('challenge dave marseillais 5d as white\nset timezone Europe/Rome','\n',char(10)),'{"shown":[],"scope":"everything","subject_game":null,"informed":"2027-01-07T12:52:00Z","arrived":"2027-01-07T12:52:00Z"}',NULL,NULL,1799931120,NULL,NULL,NULL,0);
INSERT INTO holds VALUES(12,'dave@example.org','Dave Dunn','forget me','{"shown":[],"scope":"everything","subject_game":null,"informed":"2027-01-07T12:53:00Z","arrived":"2027-01-07T12:53:00Z"}',NULL,NULL,1799931180,NULL,NULL,NULL,0);
INSERT INTO holds VALUES(13,'sue@example.org','Sue Secretary',replace('mute bob\nannounce\nThe hall is closed on Friday.','\n',char(10)),'{"shown":[],"scope":"everything","subject_game":null,"informed":"2027-01-07T12:54:00Z","arrived":"2027-01-07T12:54:00Z"}',NULL,NULL,1799931240,NULL,NULL,NULL,1);
CREATE TABLE reply_keys (
    digest  BLOB NOT NULL UNIQUE,
    address TEXT NOT NULL,
    written INTEGER NOT NULL,
    scope   TEXT NOT NULL CHECK (scope IN ('everything', 'shown_games')),
    -- JSON of a list of model::Shown.
    shown   TEXT NOT NULL,
    hold    INTEGER
, request BLOB, repeats INTEGER NOT NULL DEFAULT 0, link TEXT) STRICT;
INSERT INTO reply_keys VALUES(X'fe40ec8c483ab182b237fb7b8facd50b09653375acc44db84f882d1bce117bac','alice@example.org',1799064000,'everything','[]',NULL,X'eaa1351de121eb12',1,NULL);
INSERT INTO reply_keys VALUES(X'88fa5f7a26c0d56b0cceff34b9cb48184360b80ca3f18fadb9fe7b5323ef3414','bob@example.net',1799064060,'everything','[]',NULL,X'eaa1351de121eb12',1,NULL);
INSERT INTO reply_keys VALUES(X'f98122aaf4e5df99e59ba545bfc52437fcdffe1e74d3bf4b9f0109a39b5fb146','carol@example.com',1799064120,'everything','[]',NULL,X'eaa1351de121eb12',1,NULL);
INSERT INTO reply_keys VALUES(X'f7f047830d35949eedc042465519e8ff75decfccf7cba7eb0f132aa158f05d74','dave@example.org',1799064180,'everything','[]',NULL,X'eaa1351de121eb12',1,NULL);
INSERT INTO reply_keys VALUES(X'fbd5dc026b2b9fc1a139331efa7eff8c825434976138a81132d75150876c10a9','erin@example.org',1799064240,'everything','[]',NULL,X'eaa1351de121eb12',1,NULL);
INSERT INTO reply_keys VALUES(X'8f7f277ec5f4abed10fbd4dfeb9a3a1e21c207c16987fa24bc09d5bdaa575905','hank@example.org',1799064300,'everything','[]',NULL,X'eaa1351de121eb12',1,NULL);
INSERT INTO reply_keys VALUES(X'8fdba7250d3b3f1a881367da3cfad0cca97eddd37d6577f3528cd9aef62dab9b','sue@example.org',1799064360,'everything','[]',NULL,X'eaa1351de121eb12',1,NULL);
INSERT INTO reply_keys VALUES(X'800bca3bcf227452cb5478ff5c04e7f9578d1be4ae7934982e49be994e8926d5','alice@example.org',1799064420,'everything','[]',NULL,X'e05064881e0edd71',1,NULL);
INSERT INTO reply_keys VALUES(X'44a7137bb026ad775987099b3bdf401a5988fdc434827554bbd268fb969f3218','hank@example.org',1799064480,'everything','[]',NULL,X'273c8c06722bde67',1,NULL);
INSERT INTO reply_keys VALUES(X'6dde17018c82587be82b6bebcccf2ebd64b0d6b4c9b4e8041502f31c165207c2','alice@example.org',1799064540,'shown_games','[{"game":1,"revision":0,"offers":[]}]',NULL,X'a7a9ede2bde3e0f3',1,NULL);
INSERT INTO reply_keys VALUES(X'821e75d1109af27adaa4faacd7d866ee5b0427b43b519223faa21bfe65c4205a','bob@example.net',1799064540,'shown_games','[{"game":1,"revision":0,"offers":[]}]',NULL,X'a7a9ede2bde3e0f3',1,NULL);
INSERT INTO reply_keys VALUES(X'c0a237ae6204365293b76e2c8f901eddbc2afcefc379aa67d4c0c1257bb9d8c9','bob@example.net',1799064540,'shown_games','[{"game":1,"revision":0,"offers":[]}]',NULL,NULL,0,'{"answers":["accept","decline"],"takes_turn":false}');
INSERT INTO reply_keys VALUES(X'5f9879c2963b13a9afd0977ad6876c48fef972a2aea0a37af1dcf021e60ab069','alice@example.org',1799064600,'shown_games','[{"game":1,"revision":0,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'a18691bd8459f29ba0d5e4e1ceb504d8dcf9ac7e64ca81c01a7c519075dd5958','bob@example.net',1799064600,'shown_games','[{"game":1,"revision":0,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'24e67c39b69fd314ba822e2fa45c1b8d6e1aa1ac082eb6750e9fff63472f1af8','alice@example.org',1799064660,'shown_games','[{"game":1,"revision":1,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'750659bd7e49413b5c952f13bda67c64cf29e03a545db905f75c775b7ce1b44a','bob@example.net',1799064660,'shown_games','[{"game":1,"revision":1,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'898aaa31f904db1aacf96a20b926bd01da5087ed9ebda1d35452648037a147ba','alice@example.org',1799064720,'shown_games','[{"game":1,"revision":2,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'3845e8bc004753fc13f8169cdebb599241a0096d4b014d2378ae5156171f97aa','bob@example.net',1799064720,'shown_games','[{"game":1,"revision":2,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'8d27e3aa9e4381a98196f5cdc97ae0beb8f9bd2771eb498d095b6ee0d5ede00f','alice@example.org',1799064780,'shown_games','[{"game":1,"revision":3,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'c4e875164508d7885dc2439e5580e908cfa6d5aa8bc8152910eca7a0caaad889','bob@example.net',1799064780,'shown_games','[{"game":1,"revision":3,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'57c7ec60b7caf0d601b899e7f6cc43eed1238effee89f9ca6b8f55ceaf4869eb','alice@example.org',1799064840,'shown_games','[{"game":1,"revision":4,"offers":[]}]',NULL,X'68de331086527df5',1,NULL);
INSERT INTO reply_keys VALUES(X'ee00a2d55fa7b83a0e16ee1776cd8991eee3eb4c5b0b1595ea0e8367053c398d','bob@example.net',1799064840,'shown_games','[{"game":1,"revision":4,"offers":[]}]',NULL,X'68de331086527df5',1,NULL);
INSERT INTO reply_keys VALUES(X'27297ef2ad75726f4e738f0b160653f4ac90bccd7e77de325f06c660476cdc48','carol@example.com',1799064900,'shown_games','[{"game":2,"revision":0,"offers":[]}]',NULL,X'092ced24e66e9fe8',1,NULL);
INSERT INTO reply_keys VALUES(X'd80da48a4c8443cf12deeccf36e820326ace451d0c2faf8d314e2b762a9a8935','dave@example.org',1799064900,'shown_games','[{"game":2,"revision":0,"offers":[]}]',NULL,X'092ced24e66e9fe8',1,NULL);
INSERT INTO reply_keys VALUES(X'7275c6d5dc7d00c337df7189f3529b235172727321134a0e3575937f9c96ad9e','dave@example.org',1799064900,'shown_games','[{"game":2,"revision":0,"offers":[]}]',NULL,NULL,0,'{"answers":["accept","decline"],"takes_turn":false}');
INSERT INTO reply_keys VALUES(X'7b0550cf8bd46d8fc036a5a97de9924f8f0d8508d5f66e925ceddcd2171fdc84','carol@example.com',1799064960,'shown_games','[{"game":2,"revision":0,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'43bb18bafa835a0149805995112100ead58b1e297eb2e188242053ee476a36f2','dave@example.org',1799064960,'shown_games','[{"game":2,"revision":0,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'c1bb83ed76875b260a508b759dbe44ec445ef231f7723a26dea1ced9fed6c413','carol@example.com',1799065020,'shown_games','[{"game":2,"revision":1,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'c035627d4d19c2912831bb2873f05d66abf39a113bc6c1383b5bb62ecd4f10c7','dave@example.org',1799065020,'shown_games','[{"game":2,"revision":1,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'591aa4434fabe795363078ff6291a69509b8e36e4646a33bb1d248ed894934f5','erin@example.org',1799065080,'shown_games','[{"game":3,"revision":0,"offers":[]}]',NULL,X'73f91f1cef8c5a7a',1,NULL);
INSERT INTO reply_keys VALUES(X'bfe2e023cde007a016f3f1af9ebee56b7985897f33edcc1ec535376b26b8387d','bob@example.net',1799065080,'shown_games','[{"game":3,"revision":0,"offers":[]}]',NULL,X'73f91f1cef8c5a7a',1,NULL);
INSERT INTO reply_keys VALUES(X'71318d08daac9f2966ebdfed0ba097645e618582b17d71937d3480d5ec969e2e','bob@example.net',1799065080,'shown_games','[{"game":3,"revision":0,"offers":[]}]',NULL,NULL,0,'{"answers":["accept","decline"],"takes_turn":false}');
INSERT INTO reply_keys VALUES(X'1564e4913e78d355decdaab17fa8f03d82685453a7295b6b352952be8672ff7f','erin@example.org',1799065140,'shown_games','[{"game":3,"revision":0,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'cf9f5f570ed83bf94f9d42c850d584dc4141379853fa9fa4819a520ab1d0390d','bob@example.net',1799065140,'shown_games','[{"game":3,"revision":0,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'd45cc446e78264720fc6a7aacf8227ffa10811fec0f25dbe986d35aa5b9b6aa4','erin@example.org',1799065200,'shown_games','[{"game":3,"revision":1,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'e34c27cfd29442afc754eb886c7c8da943266f5da53c07a1c2f06e22aa20fd1b','bob@example.net',1799065200,'shown_games','[{"game":3,"revision":1,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'286480e796563b5f6057578533712a207c047ee2cc195d84b824c4eede8cbd33','erin@example.org',1799065260,'shown_games','[{"game":3,"revision":2,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'12769d7ce597587b2f6f50ae29f54c18a7f131c025978573181035ad1474046b','bob@example.net',1799065260,'shown_games','[{"game":3,"revision":2,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'8ff7676369337dcadbf2129111b7f158858ff78a72b720cec658509500e47049','sue@example.org',1799065320,'everything','[]',1,X'b676649a6c555741',1,NULL);
INSERT INTO reply_keys VALUES(X'43bab9062e957059b2dac48690a1d937839abed4a07ebd00a57991971d36ad13','sue@example.org',1799065320,'everything','[]',1,NULL,0,'{"answers":["confirm","no"],"takes_turn":false}');
INSERT INTO reply_keys VALUES(X'7481c60d90f46ba30a9fb89813eb2813dfa07b7e4a25c84d47ed7e81c5d3a1eb','sue@example.org',1799065380,'everything','[]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'7c8a2d0b56931e64172e3dbddc534ea150935d9bdc804c2499eb104562b33f86','dave@example.org',1799065380,'everything','[]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'4f47f340b322b7bb3b1c5ec4a0fa011b68a53037ccfb29d112b486d5865b1a74','erin@example.org',1799065380,'everything','[]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'e4438051a9eee3eab065d44ab02675def22e46ce3a1c2b974cea3c20753d739d','dave@example.org',1799065380,'everything','[]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'651522d2d6f8df3fa6791f3d27a742ecd0bb2fb3d4c5e72c163a1c1fbdb8a1b8','erin@example.org',1799065380,'everything','[]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'0301cf36f8133b5169953e5803e1fc0b2e0b2e02d1997e7238a5893d4fc41f41','dave@example.org',1799065380,'shown_games','[{"game":4,"revision":0,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'cbb7beadde5a4cda5d42edcefc2eae2353499708d08a5c7de75307a81a59ca04','dave@example.org',1799151420,'shown_games','[{"game":2,"revision":1,"offers":[]},{"game":4,"revision":0,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'e249bf73dd17af9d9675bf329712528eede39c459f68f1c4aaf2136b0b698ca0','erin@example.org',1799151660,'shown_games','[{"game":3,"revision":2,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'36c5c21891f97ba966387eb33c33b1558fd43bcac4a1d3881795d6c2f112b9ac','carol@example.com',1799237820,'shown_games','[{"game":2,"revision":1,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'268af5d6553e4580afafba8a91e50eff226d198ac19a117dfc59c7d64ab69646','dave@example.org',1799237820,'shown_games','[{"game":2,"revision":1,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'315392ea16d969b2e59e85f089cb33f38a04822355bdf9c20a70d4147f498902','erin@example.org',1799238060,'shown_games','[{"game":3,"revision":2,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'55d9044bae1af68b2b4aa9b3b603f8317c4d5ae3d2df87675dedea823b05612f','bob@example.net',1799238060,'shown_games','[{"game":3,"revision":2,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'e1464628a7d81a7cf23641480a84c25ce091bfa82de1b3c1df92fe9c346eff0b','dave@example.org',1799238180,'shown_games','[{"game":4,"revision":0,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'ba7f6ecb8b62e752d76d077fd79ca0ae051deab6a70e9c85ec619bbceb04e37e','erin@example.org',1799238180,'shown_games','[{"game":4,"revision":0,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'a8c6aeaf86a400c68b12ae46a162fcd055c15f51a0f38b75e33aaea49f0f3322','sue@example.org',1799238180,'everything','[]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'8afc7ec6920d128d0c76fcb70f28d6d95ef9a80f81949b746f404752b18d4012','dave@example.org',1799238180,'everything','[]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'060d0ddd21ac43dc138ec32420deb8dd012b2497a1f9b8d50a5c638c8a6f8efd','erin@example.org',1799238180,'everything','[]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'4042d4a38808b84564f141b4ac526ccd55ffb9dc3f82b78efd9b1843d4a9f3e0','sue@example.org',1799324640,'everything','[]',2,X'a52d9cc4e46396b7',1,NULL);
INSERT INTO reply_keys VALUES(X'29bdc9657503c0ab9381ff6a6833918cfe56d42dcd49bc465c155cafa56838f1','sue@example.org',1799324640,'everything','[]',2,NULL,0,'{"answers":["confirm","no"],"takes_turn":false}');
INSERT INTO reply_keys VALUES(X'1b9f5559a5006e1216b6282666975a327d30252fc7a6cf54ad08d96b26d3ab8d','sue@example.org',1799324700,'everything','[]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'd9d8608a28196a0b9e5e75f3c57e43b48bb151b0438981890d0df72990454590','alice@example.org',1799324700,'everything','[]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'06250c118d393e2436b1202729cf079f1a687b736120ec4da9d9f788d4476403','bob@example.net',1799324700,'everything','[]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'5dc55fea809bed20cf491997446586de05cc5489925d585150947b2184764083','carol@example.com',1799324700,'everything','[]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'd764ff452247d850f41e7bc56e3cfc2eddce6fe0d4ad5095431e157982dcfe41','alice@example.org',1799324700,'everything','[]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'db4a5ec1583df269d7ff92ff12f1ca1bcb56f2c5bf8e2d39b3b44b188f7fa7b1','bob@example.net',1799324700,'everything','[]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'c27fbbb8aed1f0a61879f7923107670f851a147552ddd647883a16566817edc8','carol@example.com',1799324700,'everything','[]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'01123b447cd44588f3ac0e12894f705a3f67e63475617078c16a8c8e21c4ea84','bob@example.net',1799324700,'shown_games','[{"game":5,"revision":0,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'2833ef0c8997134ba0051f11b49a7d627550364cfc84b05a9aa72a80bad3adc5','alice@example.org',1799324700,'shown_games','[{"game":6,"revision":0,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'e6659d6130e93684561a3b76e62d89419d2ec8b444e63bbab9fd8f68ecaa5168','carol@example.com',1799324700,'shown_games','[{"game":7,"revision":0,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'b18a5ab87d2dc012248c0913ab3048c4a1f8be29f5321871c4bf43d67e9d2dd8','bob@example.net',1799324760,'shown_games','[{"game":5,"revision":1,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'f3928c1eafa5d14763b1e93a185ff77e98ee9288146b6eea2afe192c3480287b','carol@example.com',1799324760,'shown_games','[{"game":5,"revision":1,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'442b7296c2d5c3f45907ca74986ace9966603cd640a246bc62ac50382562893e','bob@example.net',1799324820,'shown_games','[{"game":5,"revision":1,"offers":[]}]',NULL,X'37a5ec23bd05d61a',1,NULL);
INSERT INTO reply_keys VALUES(X'7852982c6d6b79a03d9de3bf2b8fdbe3b4ff1c9a1c265b595a6fd77752c487aa','carol@example.com',1799324820,'shown_games','[{"game":5,"revision":1,"offers":[]}]',NULL,X'37a5ec23bd05d61a',1,NULL);
INSERT INTO reply_keys VALUES(X'43566a8527a52afb718b4068309da5c6c49b326ea804fe1f834f0694eef3fab5','sue@example.org',1799324880,'everything','[]',3,X'711f89f1182893fc',1,NULL);
INSERT INTO reply_keys VALUES(X'220f9a000d8ea8903a94912eb3a703fc1f2fd822f3898aad1696684b920c833b','sue@example.org',1799324880,'everything','[]',3,NULL,0,'{"answers":["confirm","no"],"takes_turn":false}');
INSERT INTO reply_keys VALUES(X'4557da12e860d3f0f1e93c10e322ff4e8c321741393ce137242df4985325f057','sue@example.org',1799324940,'everything','[]',NULL,X'055113e675ea4704',1,NULL);
INSERT INTO reply_keys VALUES(X'4dcf3edc3b267cf9137d696857443769207f678a2fcfc2ddecc38827c34f3061','carol@example.com',1799324940,'everything','[]',NULL,X'055113e675ea4704',1,NULL);
INSERT INTO reply_keys VALUES(X'8394e76196a4915b76b2301f363b5118f82d5847ee8e0c35c42b275a815a8fad','dave@example.org',1799324940,'everything','[]',NULL,X'055113e675ea4704',1,NULL);
INSERT INTO reply_keys VALUES(X'e5644fcc96ab7fd8df054e5535a099948a8ff7ad785ea40c9ba5f3853fffe1e0','erin@example.org',1799324940,'everything','[]',NULL,X'055113e675ea4704',1,NULL);
INSERT INTO reply_keys VALUES(X'3d359cebd9d78cfaaaba2ad1beb2ef8000c194ca9e26d04c02e9b96c241e53e9','erin@example.org',1799325000,'shown_games','[{"game":8,"revision":0,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'6aa29be92823206dce1b7122c6535c69f605ff99f52ff37dcb13c2a0763e8132','carol@example.com',1799325000,'shown_games','[{"game":8,"revision":0,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'dc106b2655c3c3614c434bff948defadf23dfb84116bd5255a71b690fb36f873','erin@example.org',1799325060,'shown_games','[{"game":8,"revision":1,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'26d26d47a099ab57955f1892d2c5967606f6504f8291a9516fd9709b4c9e5ee7','carol@example.com',1799325060,'shown_games','[{"game":8,"revision":1,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'a67467f86218de4b3ccb273f5818c9500dd0405d29b5006770bc740cd4cdc069','erin@example.org',1799325120,'shown_games','[{"game":8,"revision":1,"offers":[]}]',NULL,X'37a5ec23bd05d61a',1,NULL);
INSERT INTO reply_keys VALUES(X'27bfeb8db6b46e4aaef780ec00e6bf78d1778578ed9c964410d771cea85ac8b6','carol@example.com',1799325120,'shown_games','[{"game":8,"revision":1,"offers":[]}]',NULL,X'37a5ec23bd05d61a',1,NULL);
INSERT INTO reply_keys VALUES(X'0b39293d498e0ec5e3fc6845371c91873e230fd579ec6a0ba3eab4a013abb1b3','dave@example.org',1799325180,'shown_games','[{"game":9,"revision":0,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'3d74568180215700a105e838d95859d5a6e39e90516395471f4c2a61a4dc1c56','carol@example.com',1799325180,'shown_games','[{"game":9,"revision":0,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'cf1baa0423e8860e357a3d8db066358c621889a18f45dd225ba8b273dee10079','alice@example.org',1799325240,'everything','[]',NULL,X'f0ee03f1d30610cd',1,NULL);
INSERT INTO reply_keys VALUES(X'eeaa97e65f46de355fac2587510d7bc1691c71fc3b987c70d8f28a194fbc91c1','alice@example.org',1799325300,'everything','[]',NULL,X'eaaad91cf3cc15a6',1,NULL);
INSERT INTO reply_keys VALUES(X'bce2cbda1834e80e606584a152ffaaf9f40a37c4f03dacb7bd58c4364b28b234','alice@example.org',1799325360,'shown_games','[{"game":10,"revision":0,"offers":[]}]',NULL,X'1fcbf476f25e7259',1,NULL);
INSERT INTO reply_keys VALUES(X'1c185318e2d519e275affb1359b7b639151270580baa21b05bff8cdb739d1578','dave@example.org',1799325360,'shown_games','[{"game":10,"revision":0,"offers":[]}]',NULL,X'1fcbf476f25e7259',1,NULL);
INSERT INTO reply_keys VALUES(X'49af2ccefe10d192781f6bf5f00a4fac193da8b91b59f7dec29ac468908c2b16','dave@example.org',1799325360,'shown_games','[{"game":10,"revision":0,"offers":[]}]',NULL,NULL,0,'{"answers":["accept","decline"],"takes_turn":false}');
INSERT INTO reply_keys VALUES(X'0722b67d07f25becc39251d504c7a2a03a8e86eff020b704b92831def7c00f08','alice@example.org',1799325420,'shown_games','[{"game":10,"revision":0,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'513517412d69065e9ce4df41d39217ce8f099517d3fcd7b7f0dcc80dda46e63e','dave@example.org',1799325420,'shown_games','[{"game":10,"revision":0,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'53ce83e00e7bcf06e8b98caec7db68a9ddf5727c6a6fb0abc4a1f9aac2454f7c','alice@example.org',1799325480,'shown_games','[{"game":10,"revision":0,"offers":[]}]',4,X'1aaca796e4712101',1,NULL);
INSERT INTO reply_keys VALUES(X'78fe9cf44fcda534c4b9eaf13e610d991c665f6a7db4340fd9d9865e230f5f23','alice@example.org',1799325480,'shown_games','[{"game":10,"revision":0,"offers":[]}]',4,NULL,0,'{"answers":["1","2","no"],"takes_turn":true}');
INSERT INTO reply_keys VALUES(X'2cfe05426d9be1237906b1ec3230c7ed834473a2e24b0dd2c4893a8b7a6a5f03','bob@example.net',1799325540,'shown_games','[{"game":11,"revision":0,"offers":[]}]',NULL,X'1fcbf476f25e7259',1,NULL);
INSERT INTO reply_keys VALUES(X'd8cadc10e521731c28ef9c62914f6b548516ec6793cbfc3bda160837887bd277','dave@example.org',1799325540,'shown_games','[{"game":11,"revision":0,"offers":[]}]',NULL,X'1fcbf476f25e7259',1,NULL);
INSERT INTO reply_keys VALUES(X'83cad8a96e45202171e232a4c931f5e54099aa97f3ba20a2b6db2c250603ac0b','dave@example.org',1799325540,'shown_games','[{"game":11,"revision":0,"offers":[]}]',NULL,NULL,0,'{"answers":["accept","decline"],"takes_turn":false}');
INSERT INTO reply_keys VALUES(X'80802ff5645f0664c77a89a4328aa1695b8e5efcf815e3859d5fd0502c1db582','bob@example.net',1799325600,'shown_games','[{"game":11,"revision":0,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'ad040fe725be2e754403537ec51a74ed23991bcc3a82329aac61ae6b6feee1d0','dave@example.org',1799325600,'shown_games','[{"game":11,"revision":0,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'7617fc5dc9864b27361e29cefb3e346b09e944c5cb8d157ed6f26b605f6f39bb','bob@example.net',1799325660,'shown_games','[{"game":11,"revision":0,"offers":[]}]',NULL,X'889669f56a0849a9',1,NULL);
INSERT INTO reply_keys VALUES(X'39d00aaadb8fadb5a633d53d32462f6cbd1fc70bd4b9c9b3a18c2e0402f73360','bob@example.net',1799325720,'shown_games','[{"game":11,"revision":0,"offers":[]}]',5,X'5e6661b808e2782f',1,NULL);
INSERT INTO reply_keys VALUES(X'504d8ada1e98e3d96789dec5c942c946395279231716bb8e2d1ad3b3136fa926','bob@example.net',1799325720,'shown_games','[{"game":11,"revision":0,"offers":[]}]',5,NULL,0,'{"answers":["yes","no"],"takes_turn":true}');
INSERT INTO reply_keys VALUES(X'3574eb82d1e3ac2b02fbb4bb3c4dcb259473890d1d9b83e8629e3e610723cebe','hank@example.org',1799325780,'shown_games','[{"game":12,"revision":0,"offers":[]}]',NULL,X'686a0f68a4cfc82e',1,NULL);
INSERT INTO reply_keys VALUES(X'e6d18797d14905b3f00256d60460b6ded4fce2d2dd408c6086a902d9b2bb7463','alice@example.org',1799325780,'shown_games','[{"game":12,"revision":0,"offers":[]}]',NULL,X'686a0f68a4cfc82e',1,NULL);
INSERT INTO reply_keys VALUES(X'f0d0707f11aa8984301567d8d97f4e5aaf08ec62de1dad2cb917119f5a1a3fe5','alice@example.org',1799325780,'shown_games','[{"game":12,"revision":0,"offers":[]}]',NULL,NULL,0,'{"answers":["accept","decline"],"takes_turn":false}');
INSERT INTO reply_keys VALUES(X'fd5c8c49ac005769ca916403098b7fec1f5d4e3eaf5cdeb9ef724ae637a8002a','hank@example.org',1799325840,'shown_games','[{"game":12,"revision":0,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'd7031e1ecf40d8820e493e00835230a8f5b8c2204bcaad0b1db52a7ff91ab5dd','alice@example.org',1799325840,'shown_games','[{"game":12,"revision":0,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'967a394c2ce2b823a9d3d95c1aa84451340e82832964d3d71a775ef0cb5f739b','hank@example.org',1799325900,'shown_games','[{"game":12,"revision":0,"offers":[]}]',6,X'baf7313e3bf45b4e',1,NULL);
INSERT INTO reply_keys VALUES(X'136bd74e20f81deaf461cda5af4b8cf54979eb0ad1cafdb84202e158ec05ef5e','hank@example.org',1799325900,'shown_games','[{"game":12,"revision":0,"offers":[]}]',6,NULL,0,'{"answers":["yes","no"],"takes_turn":true}');
INSERT INTO reply_keys VALUES(X'd4f7ec6c4195c38f190f9d8919b10815de3837b319eea7bdea2749a16388a085','hank@example.org',1799325960,'shown_games','[{"game":13,"revision":0,"offers":[]}]',NULL,X'd363d2378a27ff89',1,NULL);
INSERT INTO reply_keys VALUES(X'426c5b96a176b9d8c9d2777166b70a4b2bfde3fd7dbe79c42deba45d6532528d','bob@example.net',1799325960,'shown_games','[{"game":13,"revision":0,"offers":[]}]',NULL,X'd363d2378a27ff89',1,NULL);
INSERT INTO reply_keys VALUES(X'c51e09ae693a1655fa00f42eebc26e5ffb3bb4c75fa130a05713bf88bdd966a6','bob@example.net',1799325960,'shown_games','[{"game":13,"revision":0,"offers":[]}]',NULL,NULL,0,'{"answers":["accept","decline"],"takes_turn":false}');
INSERT INTO reply_keys VALUES(X'a27afe89ba6c4f81581e72002b7d822cc655b36786303b0d0a232ef0797ef706','hank@example.org',1799326020,'shown_games','[{"game":13,"revision":0,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'38bb6a3322ec961a16d252be3a88a0a57c8c12bf3fb27ac22aad06ce4980ada0','bob@example.net',1799326020,'shown_games','[{"game":13,"revision":0,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'96c6ed5f8ede849c97e88808a160c89addbcadd879aeb57023f8b1c4e1d9d44d','hank@example.org',1799326080,'everything','[{"game":12,"revision":0,"offers":[]},{"game":13,"revision":0,"offers":[]}]',7,X'0ba0c6806c55c30f',1,NULL);
INSERT INTO reply_keys VALUES(X'1e45ddc5ba0238696da2d3c79f3ee5b025c35c707a0b96c80697924039872233','hank@example.org',1799326140,'everything','[]',8,X'312d9adba7b42009',1,NULL);
INSERT INTO reply_keys VALUES(X'5064bf8f437882e86ff516e995d50527606a7975b5e8476a03abcd0e9c124511','hank@example.org',1799326140,'everything','[]',8,NULL,0,'{"answers":["confirm","no"],"takes_turn":false}');
INSERT INTO reply_keys VALUES(X'30d1c5466a6ecec92f3e663068b4be0870e0813771be0364856ec4a83db029c3','erin@example.org',1799326200,'everything','[]',9,X'39e6c8efebb7dcf8',1,NULL);
INSERT INTO reply_keys VALUES(X'4b812bc5ac9ac50042533dae6255ecb5964984b3d3f0962c25872eea97e6b7d8','erin@example.org',1799326200,'everything','[]',9,NULL,0,'{"answers":["yes","no"],"takes_turn":false}');
INSERT INTO reply_keys VALUES(X'7f17fde52ffc96ef7812dc7f5441f098db9c8dd1b602ea98f1b028720f0f92ba','carol@example.com',1799326260,'everything','[]',10,X'dd02a8b93f1b90a1',1,NULL);
INSERT INTO reply_keys VALUES(X'fb258f2c21e04d370365d4d22a03e7998eb974a97ba64f5b9505be931d71e7e1','carol@example.com',1799326260,'everything','[]',10,NULL,0,'{"answers":["yes","no"],"takes_turn":false}');
INSERT INTO reply_keys VALUES(X'66518d2f7571fbe7af28d2d3a9243a8e5467fbbde4794f40d8ba42c287bb3984','erin@example.org',1799326320,'everything','[]',11,X'93fd6af3d23db6d9',1,NULL);
INSERT INTO reply_keys VALUES(X'2cab505f60abc2f1dabcdcf5111f5e35e122b0c5c6b860d4c8311c55355ed67d','erin@example.org',1799326320,'everything','[]',11,NULL,0,'{"answers":["confirm","no"],"takes_turn":false}');
INSERT INTO reply_keys VALUES(X'46d7e2b3338634854bb9b0de7e40f49acca1a2104fbf391f84531e62449ea347','dave@example.org',1799326380,'everything','[]',12,X'0e436d03dc1ebc5e',1,NULL);
INSERT INTO reply_keys VALUES(X'c1127a8ce4d80cd5b2fbea730e4df2d8aa3c286abaf473904daba7165ed88e81','dave@example.org',1799326380,'everything','[]',12,NULL,0,'{"answers":["confirm","no"],"takes_turn":false}');
INSERT INTO reply_keys VALUES(X'c96264322a39cc849f189f9462e2e8c5ed612ef1558abb55733374b4a645b6bd','sue@example.org',1799326440,'everything','[]',13,X'60520bc0f604249b',1,NULL);
INSERT INTO reply_keys VALUES(X'506770ed25015c138a373ac0b3a377492414c22ebbfae8db6c085ac97bcf62b4','sue@example.org',1799326440,'everything','[]',13,NULL,0,'{"answers":["confirm","no"],"takes_turn":false}');
INSERT INTO reply_keys VALUES(X'73609df7d72d31a04a18231e330ebf7f85be19212d459c1701b10cf1ba0b5786','erin@example.org',1799326500,'everything','[]',NULL,X'91810a6425e3c32a',1,NULL);
INSERT INTO reply_keys VALUES(X'707cfc0da972ab2072c808201824e1c8937bec1c801b1f1b30d57cdd973d00f1','carol@example.com',1799326560,'shown_games','[{"game":14,"revision":0,"offers":[]}]',NULL,NULL,0,NULL);
INSERT INTO reply_keys VALUES(X'8a1f1e643baed8f6acb58bb800e16daed7a376851be79bcb95b35646b03e64fd','carol@example.com',1799326620,'shown_games','[{"game":14,"revision":2,"offers":[]}]',NULL,NULL,0,NULL);
CREATE TABLE tallies (
    subject TEXT NOT NULL,
    kind    TEXT NOT NULL,
    count   INTEGER NOT NULL,
    expires INTEGER NOT NULL,
    PRIMARY KEY (subject, kind)
) STRICT, WITHOUT ROWID;
INSERT INTO tallies VALUES('','unproven',2,1799412540);
INSERT INTO tallies VALUES('#10 at 0','near miss',1,1799411880);
INSERT INTO tallies VALUES('#11 at 0','near miss',1,1799412120);
INSERT INTO tallies VALUES('#12 at 0','near miss',1,1799412300);
INSERT INTO tallies VALUES('1','challenges',1,1799411760);
INSERT INTO tallies VALUES('2','challenges',1,1799411940);
INSERT INTO tallies VALUES('2','house turns',1,1799413140);
INSERT INTO tallies VALUES('3','house turns',2,1799412960);
INSERT INTO tallies VALUES('6','challenges',2,1799412180);
INSERT INTO tallies VALUES('alice@example.org','proven',4,1799411640);
INSERT INTO tallies VALUES('bob@example.net','proven',3,1799411940);
INSERT INTO tallies VALUES('carol@example.com','proven',1,1799412660);
INSERT INTO tallies VALUES('dave@example.org','proven',1,1799412780);
INSERT INTO tallies VALUES('erin@example.org','proven',2,1799412600);
INSERT INTO tallies VALUES('erin@example.org','unproven',1,1799412720);
INSERT INTO tallies VALUES('hank@example.org','proven',4,1799412180);
INSERT INTO tallies VALUES('hank@example.org','unproven',1,1799412540);
INSERT INTO tallies VALUES('sue@example.org','proven',5,1799411040);
CREATE TABLE archived_games (
    id      INTEGER PRIMARY KEY,
    -- The club's number of the game; imported games count down from -1.
    number  INTEGER NOT NULL UNIQUE,
    rules   TEXT NOT NULL,
    -- Ids in archived_names.
    white   INTEGER NOT NULL,
    black   INTEGER NOT NULL,
    -- White's half points, or NULL for no result.
    result  INTEGER,
    -- As YYYYMMDD, with zeros for what is unknown.
    played  INTEGER NOT NULL,
    private INTEGER NOT NULL,
    rated   INTEGER NOT NULL,
    -- The start of the score; empty for a game from a set-up position.
    opening TEXT NOT NULL
) STRICT;
INSERT INTO archived_games VALUES(1,1,'chess',1,2,0,20270104,0,1,'1. f3 e5 2. g4 Qh4# ');
INSERT INTO archived_games VALUES(2,2,'chess',3,4,2,20270104,0,1,'1. e4 ');
INSERT INTO archived_games VALUES(3,3,'chess',5,2,0,20270104,0,1,'1. e4 e5 ');
INSERT INTO archived_games VALUES(4,4,'chess',4,5,0,20270104,0,1,'1. e4 e5 ');
INSERT INTO archived_games VALUES(5,5,'bennekom',2,3,2,20270107,0,1,'1. e4 ');
INSERT INTO archived_games VALUES(6,8,'chess',5,3,2,20270107,0,1,'1. e4 ');
INSERT INTO archived_games VALUES(7,-1,'chess',-1,-2,2,0,0,0,'1. d4 d5 ');
CREATE TABLE archived_texts (
    id             INTEGER PRIMARY KEY REFERENCES archived_games,
    -- A digest of the seven tags and the moves, by which a duplicate is known.
    identity       BLOB NOT NULL,
    -- As in PGN, without the players' names, which can change.
    tags           TEXT NOT NULL,
    score          TEXT NOT NULL,
    turns          INTEGER NOT NULL,
    rules_revision INTEGER NOT NULL
) STRICT;
INSERT INTO archived_texts VALUES(1,X'3347705527941a48bf497ae3d0fc388d',replace('[Event "Correspondence game #1"]\n[Site "doublepost"]\n[Date "2027.01.04"]\n[Round "-"]\n[White "?"]\n[Black "?"]\n[Result "0-1"]\n[Clock "7d"]\n[EndDate "2027.01.04"]\n[Termination "normal"]\n','\n',char(10)),'1. f3 e5 2. g4 Qh4#',4,1);
INSERT INTO archived_texts VALUES(2,X'2d5eb0b8bc5d53acca50677869e54663',replace('[Event "Correspondence game #2"]\n[Site "doublepost"]\n[Date "2027.01.04"]\n[Round "-"]\n[White "?"]\n[Black "?"]\n[Result "1-0"]\n[Clock "2d"]\n[EndDate "2027.01.06"]\n[Termination "time forfeit"]\n','\n',char(10)),'1. e4',1,1);
INSERT INTO archived_texts VALUES(3,X'45df7bc56295b9f4577820c536e59f99',replace('[Event "Correspondence game #3"]\n[Site "doublepost"]\n[Date "2027.01.04"]\n[Round "-"]\n[White "?"]\n[Black "?"]\n[Result "0-1"]\n[Clock "2d"]\n[EndDate "2027.01.06"]\n[Termination "time forfeit"]\n','\n',char(10)),'1. e4 e5',2,1);
INSERT INTO archived_texts VALUES(4,X'2ae5926a84f231e2c88ccc3bfb3e9fde',replace('[Event "winter"]\n[Site "doublepost"]\n[Date "2027.01.04"]\n[Round "1"]\n[White "?"]\n[Black "?"]\n[Result "0-1"]\n[Clock "2d"]\n[EndDate "2027.01.06"]\n[Termination "time forfeit"]\n','\n',char(10)),'1. e4 e5',2,1);
INSERT INTO archived_texts VALUES(5,X'5bc4b0696156af7138d486ca0930cdba',replace('[Event "spring"]\n[Site "doublepost"]\n[Date "2027.01.07"]\n[Round "1"]\n[White "?"]\n[Black "?"]\n[Result "1-0"]\n[Clock "30d"]\n[EndDate "2027.01.07"]\n[Termination "normal"]\n[Variant "bennekom"]\n','\n',char(10)),'1. e4',1,1);
INSERT INTO archived_texts VALUES(6,X'e3729887238b47239a286177919121aa',replace('[Event "rungs"]\n[Site "doublepost"]\n[Date "2027.01.07"]\n[Round "-"]\n[White "?"]\n[Black "?"]\n[Result "1-0"]\n[Clock "30d"]\n[EndDate "2027.01.07"]\n[Termination "normal"]\n','\n',char(10)),'1. e4',1,1);
INSERT INTO archived_texts VALUES(7,X'4b83043e9280b12e050c672cc6468fdd',replace('[Event "Club 1998"]\n[Site "?"]\n[Date "????.??.??"]\n[Round "?"]\n[White "?"]\n[Black "?"]\n[Result "1-0"]\n','\n',char(10)),'1. d4 d5',2,1);
CREATE TABLE archived_rule_sets (rules TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
INSERT INTO archived_rule_sets VALUES('bennekom');
INSERT INTO archived_rule_sets VALUES('chess');
CREATE TABLE imported_names (
    id    INTEGER PRIMARY KEY,
    name  TEXT NOT NULL UNIQUE) STRICT;
INSERT INTO imported_names VALUES(-2,'Young, Yves');
INSERT INTO imported_names VALUES(-1,'Old, Otto');
CREATE TABLE position_buckets (id INTEGER PRIMARY KEY, entries BLOB NOT NULL) STRICT;
INSERT INTO position_buckets VALUES(163,X'01b0e2c7765234001e5bba45');
INSERT INTO position_buckets VALUES(187,X'07c00d66e2e1c0be1978d4cf');
INSERT INTO position_buckets VALUES(288,X'02705caa408dae500000000003705caa408dae5013b487c904705caa408dae5013b487c905705caa408dae500000000006705caa408dae5000000000');
INSERT INTO position_buckets VALUES(611,X'013044dc57724d6d13b487c9');
INSERT INTO position_buckets VALUES(1098,X'0320e61762a728d6000000000420e61762a728d600000000');
INSERT INTO position_buckets VALUES(1498,X'0170e92d0923573bb92a9d42');
INSERT INTO position_buckets VALUES(1553,X'01103d2ce7a012ba00000000');
INSERT INTO position_buckets VALUES(2185,X'01f0524b29052aa75656d9ad02f0524b29052aa766bb05c303f0524b29052aa766bb05c304f0524b29052aa766bb05c305f0524b29052aa766bb05c306f0524b29052aa766bb05c307f0524b29052aa712c3e7db');
INSERT INTO position_buckets VALUES(2521,X'07f053c61fbe9ea700000000');
CREATE TABLE position_layout (version INTEGER NOT NULL) STRICT;
INSERT INTO position_layout VALUES(1);
CREATE TABLE ratings (
    rules      TEXT NOT NULL,
    player     INTEGER NOT NULL REFERENCES players,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    changed    INTEGER NOT NULL,
    PRIMARY KEY (rules, player)
) STRICT, WITHOUT ROWID;
INSERT INTO ratings VALUES('bennekom',2,1662.3108939062976787,290.31896371798040945,0.059999675372338141798,1799324820);
INSERT INTO ratings VALUES('bennekom',3,1337.6891060937023212,290.31896371798040945,0.059999675372338141798,1799324820);
INSERT INTO ratings VALUES('chess',1,1337.6891060937023212,290.31896371798040945,0.059999675372338141798,1799064840);
INSERT INTO ratings VALUES('chess',2,1750.5421098017520762,256.34516998314427383,0.059999052127923432897,1799238060);
INSERT INTO ratings VALUES('chess',3,1474.2216174255440819,247.29355763930925605,0.060000369680577168851,1799325120);
INSERT INTO ratings VALUES('chess',4,1220.0362056995256807,247.41938630733119452,0.059999141411252204791,1799238180);
INSERT INTO ratings VALUES('chess',5,1636.2671953592257523,220.73592685545807513,0.059999550284623115459,1799325120);
CREATE TABLE last_number (number INTEGER NOT NULL) STRICT;
INSERT INTO last_number VALUES(14);
CREATE TABLE IF NOT EXISTS "games" (
    id             INTEGER PRIMARY KEY,
    white          INTEGER NOT NULL REFERENCES players,
    black          INTEGER NOT NULL REFERENCES players,
    rules          TEXT NOT NULL,
    rules_revision INTEGER NOT NULL,
    fen            TEXT,
    time_control   TEXT NOT NULL,
    gentle         INTEGER NOT NULL,
    private        INTEGER NOT NULL,
    rated          INTEGER NOT NULL,
    -- One a line, in the stored spelling.
    turns          TEXT NOT NULL,
    revision       INTEGER NOT NULL,
    started        INTEGER NOT NULL,
    changed        INTEGER NOT NULL,
    -- JSON of model::Clock, model::Pending by side, and model::Ending. A running game has no ending.
    clock          TEXT NOT NULL,
    intents        TEXT NOT NULL,
    ending         TEXT,
    -- The clock's next alarm and whom it concerns, so that a tick reads only what is due.
    alarm          INTEGER,
    waiting_on     INTEGER REFERENCES players,
    -- When it was found that the row cannot be read.
    damaged_since  INTEGER
, white_began_as TEXT, black_began_as TEXT) STRICT;
INSERT INTO games VALUES(1,1,2,'chess',1,NULL,'7d',0,0,1,replace('f2f3\ne7e5\ng2g4\nd8h4','\n',char(10)),4,1799064600,1799064840,'{"control":{"kind":"per_turn","days":7},"time_out":"loses","left":{"white":"PT168H","black":"PT168H"},"turns_made":{"white":2,"black":2},"leave":{"white":null,"black":null},"wait":{"side":"white","started":null,"excused":"PT0S","excused_until":"2027-01-04T12:14:00Z","reminded":"PT0S","warning":"not_written","recalled":false,"rejected":null}}','{"white":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null},"black":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null}}','{"verdict":{"win":"black"},"cause":"board","at":"2027-01-04T12:14:00Z"}',NULL,NULL,NULL,'alice','bob');
INSERT INTO games VALUES(2,3,4,'chess',1,NULL,'2d',0,0,1,'e2e4',1,1799064960,1799065020,'{"control":{"kind":"per_turn","days":2},"time_out":"loses","left":{"white":"PT48H","black":"PT48H"},"turns_made":{"white":1,"black":0},"leave":{"white":null,"black":null},"wait":{"side":"black","started":"2027-01-04T12:17:00Z","excused":"PT0S","excused_until":"2027-01-04T12:17:00Z","reminded":"PT48H","warning":{"outlasted":"2027-01-05T12:17:00Z"},"recalled":false,"rejected":null}}','{"white":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null},"black":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null}}','{"verdict":{"win":"white"},"cause":"time","at":"2027-01-06T12:17:00Z"}',NULL,NULL,NULL,'carol','dave');
INSERT INTO games VALUES(3,5,2,'chess',1,NULL,'2d',0,0,1,replace('e2e4\ne7e5','\n',char(10)),2,1799065140,1799065260,'{"control":{"kind":"per_turn","days":2},"time_out":"loses","left":{"white":"PT48H","black":"PT48H"},"turns_made":{"white":1,"black":1},"leave":{"white":null,"black":null},"wait":{"side":"white","started":"2027-01-04T12:21:00Z","excused":"PT0S","excused_until":"2027-01-04T12:21:00Z","reminded":"PT48H","warning":{"outlasted":"2027-01-05T12:21:00Z"},"recalled":false,"rejected":null}}','{"white":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null},"black":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null}}','{"verdict":{"win":"black"},"cause":"time","at":"2027-01-06T12:21:00Z"}',NULL,NULL,NULL,'erin','bob');
INSERT INTO games VALUES(4,4,5,'chess',1,NULL,'2d',0,0,1,replace('e2e4\ne7e5','\n',char(10)),0,1799065380,1799065380,'{"control":{"kind":"per_turn","days":2},"time_out":"loses","left":{"white":"PT48H","black":"PT48H"},"turns_made":{"white":0,"black":0},"leave":{"white":null,"black":null},"wait":{"side":"white","started":"2027-01-04T12:23:00Z","excused":"PT0S","excused_until":"2027-01-04T12:23:00Z","reminded":"PT48H","warning":{"outlasted":"2027-01-05T12:17:00Z"},"recalled":false,"rejected":null}}','{"white":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null},"black":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null}}','{"verdict":{"win":"black"},"cause":"time","at":"2027-01-06T12:23:00Z"}',NULL,NULL,NULL,'dave','erin');
INSERT INTO games VALUES(5,2,3,'bennekom',1,NULL,'30d',0,0,1,'e2e4',1,1799324700,1799324760,'{"control":{"kind":"per_turn","days":30},"time_out":"loses","left":{"white":"PT720H","black":"PT720H"},"turns_made":{"white":1,"black":0},"leave":{"white":null,"black":null},"wait":{"side":"black","started":"2027-01-07T12:26:00Z","excused":"PT0S","excused_until":"2027-01-07T12:26:00Z","reminded":"PT0S","warning":"not_written","recalled":false,"rejected":null}}','{"white":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null},"black":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null}}','{"verdict":{"win":"white"},"cause":"resignation","at":"2027-01-07T12:27:00Z"}',NULL,NULL,NULL,'bob','carol');
INSERT INTO games VALUES(6,1,2,'bennekom',1,NULL,'30d',0,0,1,'',0,1799324700,1799324700,'{"control":{"kind":"per_turn","days":30},"time_out":"loses","left":{"white":"PT720H","black":"PT720H"},"turns_made":{"white":0,"black":0},"leave":{"white":null,"black":null},"wait":{"side":"white","started":"2027-01-07T12:25:00Z","excused":"PT0S","excused_until":"2027-01-07T12:25:00Z","reminded":"PT0S","warning":"not_written","recalled":false,"rejected":null}}','{"white":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null},"black":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null}}',NULL,1799929500,1,NULL,'alice','bob');
INSERT INTO games VALUES(7,3,1,'bennekom',1,NULL,'30d',0,0,1,'',0,1799324700,1799324700,'{"control":{"kind":"per_turn","days":30},"time_out":"loses","left":{"white":"PT720H","black":"PT720H"},"turns_made":{"white":0,"black":0},"leave":{"white":null,"black":null},"wait":{"side":"white","started":"2027-01-07T12:25:00Z","excused":"PT0S","excused_until":"2027-01-07T12:25:00Z","reminded":"PT0S","warning":"not_written","recalled":false,"rejected":null}}','{"white":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null},"black":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null}}',NULL,1799929500,3,NULL,'carol','alice');
INSERT INTO games VALUES(8,5,3,'chess',1,NULL,'30d',0,0,1,'e2e4',1,1799325000,1799325060,'{"control":{"kind":"per_turn","days":30},"time_out":"loses","left":{"white":"PT720H","black":"PT720H"},"turns_made":{"white":1,"black":0},"leave":{"white":null,"black":null},"wait":{"side":"black","started":"2027-01-07T12:31:00Z","excused":"PT0S","excused_until":"2027-01-07T12:31:00Z","reminded":"PT0S","warning":"not_written","recalled":false,"rejected":null}}','{"white":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null},"black":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null}}','{"verdict":{"win":"white"},"cause":"resignation","at":"2027-01-07T12:32:00Z"}',NULL,NULL,NULL,'erin','carol');
INSERT INTO games VALUES(9,4,3,'chess',1,NULL,'30d',0,0,1,'',0,1799325180,1799325180,'{"control":{"kind":"per_turn","days":30},"time_out":"loses","left":{"white":"PT720H","black":"PT720H"},"turns_made":{"white":0,"black":0},"leave":{"white":null,"black":null},"wait":{"side":"white","started":"2027-01-07T12:33:00Z","excused":"PT0S","excused_until":"2027-01-07T12:33:00Z","reminded":"PT0S","warning":"not_written","recalled":false,"rejected":null}}','{"white":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null},"black":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null}}',NULL,1799929980,4,NULL,'dave','carol');
INSERT INTO games VALUES(10,1,4,'chess',1,NULL,'30d',0,0,1,'',0,1799325420,1799325420,'{"control":{"kind":"per_turn","days":30},"time_out":"loses","left":{"white":"PT720H","black":"PT720H"},"turns_made":{"white":0,"black":0},"leave":{"white":null,"black":null},"wait":{"side":"white","started":"2027-01-07T12:37:00Z","excused":"PT0S","excused_until":"2027-01-07T12:37:00Z","reminded":"PT0S","warning":"not_written","recalled":false,"rejected":null}}','{"white":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null},"black":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null}}',NULL,1799930220,1,NULL,'alice','dave');
INSERT INTO games VALUES(11,2,4,'chess',1,NULL,'30d',0,0,1,'',0,1799325600,1799325600,'{"control":{"kind":"per_turn","days":30},"time_out":"loses","left":{"white":"PT720H","black":"PT720H"},"turns_made":{"white":0,"black":0},"leave":{"white":null,"black":null},"wait":{"side":"white","started":"2027-01-07T12:40:00Z","excused":"PT0S","excused_until":"2027-01-07T12:40:00Z","reminded":"PT0S","warning":"not_written","recalled":false,"rejected":null}}','{"white":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null},"black":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null}}',NULL,1799930400,2,NULL,'bob','dave');
INSERT INTO games VALUES(12,6,1,'chess',1,NULL,'30d',0,0,1,'',0,1799325840,1799325840,'{"control":{"kind":"per_turn","days":30},"time_out":"loses","left":{"white":"PT720H","black":"PT720H"},"turns_made":{"white":0,"black":0},"leave":{"white":null,"black":null},"wait":{"side":"white","started":"2027-01-07T12:44:00Z","excused":"PT0S","excused_until":"2027-01-07T12:44:00Z","reminded":"PT0S","warning":"not_written","recalled":false,"rejected":null}}','{"white":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null},"black":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null}}',NULL,1799930640,6,NULL,'hank','alice');
INSERT INTO games VALUES(13,6,2,'chess',1,NULL,'30d',0,0,1,'',0,1799326020,1799326020,'{"control":{"kind":"per_turn","days":30},"time_out":"loses","left":{"white":"PT720H","black":"PT720H"},"turns_made":{"white":0,"black":0},"leave":{"white":null,"black":null},"wait":{"side":"white","started":"2027-01-07T12:47:00Z","excused":"PT0S","excused_until":"2027-01-07T12:47:00Z","reminded":"PT0S","warning":"not_written","recalled":false,"rejected":null}}','{"white":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null},"black":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null}}',NULL,1799930820,6,NULL,'hank','bob');
INSERT INTO games VALUES(14,3,8,'chess',1,NULL,'no-clock',0,1,0,replace('e2e4\na7a6\ng1f3','\n',char(10)),3,1799326560,1799326680,'{"control":{"kind":"no_clock"},"time_out":"loses","left":{"white":"PT0S","black":"PT0S"},"turns_made":{"white":2,"black":1},"leave":{"white":null,"black":null},"wait":{"side":"black","started":"2027-01-07T12:58:00Z","excused":"PT0S","excused_until":"2027-01-07T12:58:00Z","reminded":"PT0S","warning":"not_written","recalled":false,"rejected":null}}','{"white":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null},"black":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null}}',NULL,1799931480,8,NULL,'carol','house (level 1)');
CREATE TABLE IF NOT EXISTS "awaited" (
    digest   BLOB NOT NULL,
    game     INTEGER NOT NULL REFERENCES "games",
    revision INTEGER NOT NULL,
    mail     TEXT NOT NULL,
    PRIMARY KEY (digest, game)
) STRICT, WITHOUT ROWID;
CREATE TABLE left_mail (
    name     TEXT PRIMARY KEY,
    reason   TEXT NOT NULL CHECK (reason IN ('spam', 'unfetchable')),
    noted_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE bounces (
    address   TEXT PRIMARY KEY,
    at        INTEGER NOT NULL,
    reason    TEXT NOT NULL,
    -- The mail was about a game in which it was this player's turn.
    was_board INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE set_aside_games (
    game     INTEGER NOT NULL REFERENCES games,
    revision INTEGER NOT NULL,
    mail     INTEGER NOT NULL REFERENCES set_aside ON DELETE CASCADE,
    PRIMARY KEY (game, revision, mail)
) STRICT, WITHOUT ROWID;
CREATE TABLE system_time (
    -- What the system clock said last.
    seen        INTEGER,
    -- JSON of the last model::Jump.
    jump        TEXT,
    -- When the mailbox last gave a mail a time of arrival in our future.
    behind_mail INTEGER,
    -- When this database was last restored from a backup.
    restored    INTEGER
) STRICT;
INSERT INTO system_time VALUES(1799326740,NULL,NULL,NULL);
CREATE TABLE claimed_aliases (
    address TEXT NOT NULL,
    player  INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (address, player)
) STRICT, WITHOUT ROWID;
CREATE TABLE notes (
    id          INTEGER PRIMARY KEY,
    player      INTEGER NOT NULL REFERENCES players,
    -- No reference: a note can come in the mail that starts its game.
    game        INTEGER NOT NULL,
    move_number INTEGER NOT NULL,
    text        TEXT NOT NULL
) STRICT;
INSERT INTO notes VALUES(1,2,11,1,'try the gambit');
CREATE TABLE booked_leaves (
    player INTEGER PRIMARY KEY REFERENCES players,
    begins INTEGER NOT NULL,
    ends   INTEGER NOT NULL
) STRICT;
INSERT INTO booked_leaves VALUES(5,1814400000,1816214400);
CREATE TABLE archived_annotations (
    id       INTEGER PRIMARY KEY REFERENCES archived_games,
    movetext TEXT NOT NULL
) STRICT;
INSERT INTO archived_annotations VALUES(1,'1. f3 e5 2. g4 {Opens the door.} 2... Qh4#');
INSERT INTO archived_annotations VALUES(5,'1. e4 {Enough to win.}');
INSERT INTO archived_annotations VALUES(7,'1. d4 {A quiet start.} 1... d5 (1... Nf6)');
CREATE TABLE house_jobs (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    kind   TEXT NOT NULL,
    -- The game's number as players write it. A review may be of an imported game.
    game   TEXT NOT NULL,
    -- Who waits for the answer.
    player INTEGER NOT NULL REFERENCES players,
    UNIQUE (player, game, kind)
) STRICT;
INSERT INTO house_jobs VALUES(2,'play','#14',3);
INSERT INTO house_jobs VALUES(3,'review','#1',2);
CREATE TABLE events (
    id             INTEGER PRIMARY KEY,
    name           TEXT NOT NULL,
    lower_name     TEXT NOT NULL UNIQUE,
    -- JSON of model::EventKind.
    kind           TEXT NOT NULL,
    takes_entries  INTEGER NOT NULL,
    starts         INTEGER,
    rules          TEXT NOT NULL,
    rules_revision INTEGER NOT NULL,
    fen            TEXT,
    time_control   TEXT NOT NULL,
    gentle         INTEGER NOT NULL,
    private        INTEGER NOT NULL,
    rated          INTEGER NOT NULL
) STRICT;
INSERT INTO events VALUES(1,'winter','winter','{"format":"round_robin","double":false,"size":null,"at_once":null,"repeat":false,"tiebreaks":["wins","sb","mutual"],"opening":["e2e4","e7e5"]}',0,NULL,'chess',1,NULL,'2d',0,0,1);
INSERT INTO events VALUES(2,'spring','spring','{"format":"round_robin","double":false,"size":null,"at_once":null,"repeat":false,"tiebreaks":["wins","sb","mutual"],"opening":[]}',0,NULL,'bennekom',1,NULL,'30d',0,0,1);
INSERT INTO events VALUES(3,'rungs','rungs','{"format":"ladder"}',1,NULL,'chess',1,NULL,'30d',0,0,1);
CREATE TABLE sections (
    event       INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    -- The event has other sections, or may get them.
    is_numbered INTEGER NOT NULL,
    -- An entry or a result has changed, and what follows from it is still to be done.
    has_changed INTEGER NOT NULL,
    -- The results that the players were told as final.
    told        TEXT,
    PRIMARY KEY (event, number)
) STRICT, WITHOUT ROWID;
INSERT INTO sections VALUES(1,0,0,0,NULL);
INSERT INTO sections VALUES(1,1,0,0,'0-1');
INSERT INTO sections VALUES(2,0,0,0,NULL);
INSERT INTO sections VALUES(2,1,0,0,NULL);
INSERT INTO sections VALUES(3,0,0,0,NULL);
CREATE TABLE entries (
    id        INTEGER PRIMARY KEY,
    event     INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    section   INTEGER NOT NULL,
    player    INTEGER NOT NULL REFERENCES players,
    withdrawn INTEGER NOT NULL DEFAULT 0,
    UNIQUE (event, section, player)
) STRICT;
INSERT INTO entries VALUES(1,1,1,4,0);
INSERT INTO entries VALUES(2,1,1,5,0);
INSERT INTO entries VALUES(3,2,1,1,0);
INSERT INTO entries VALUES(4,2,1,2,0);
INSERT INTO entries VALUES(5,2,1,3,0);
INSERT INTO entries VALUES(6,3,0,3,0);
INSERT INTO entries VALUES(7,3,0,4,0);
INSERT INTO entries VALUES(8,3,0,5,0);
CREATE TABLE pairings (
    id            INTEGER PRIMARY KEY,
    event         INTEGER NOT NULL REFERENCES events,
    section       INTEGER NOT NULL,
    -- 0 on a ladder.
    round         INTEGER NOT NULL,
    white         INTEGER NOT NULL REFERENCES players,
    black         INTEGER NOT NULL REFERENCES players,
    -- Set once the game has begun.
    game          INTEGER UNIQUE,
    opening_turns INTEGER NOT NULL DEFAULT 0,
    -- The side that withdrew before that.
    forfeited_by  TEXT
) STRICT;
INSERT INTO pairings VALUES(1,1,1,1,4,5,4,2,NULL);
INSERT INTO pairings VALUES(2,2,1,1,2,3,5,0,NULL);
INSERT INTO pairings VALUES(3,2,1,2,1,2,6,0,NULL);
INSERT INTO pairings VALUES(4,2,1,3,3,1,7,0,NULL);
INSERT INTO pairings VALUES(5,3,0,0,5,3,8,0,NULL);
INSERT INTO pairings VALUES(6,3,0,0,4,3,9,0,NULL);
CREATE TABLE ladder_steps (
    id     INTEGER PRIMARY KEY,
    event  INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    joins  INTEGER REFERENCES players,
    leaves INTEGER REFERENCES players,
    game   INTEGER UNIQUE
) STRICT;
INSERT INTO ladder_steps VALUES(1,3,3,NULL,NULL);
INSERT INTO ladder_steps VALUES(2,3,4,NULL,NULL);
INSERT INTO ladder_steps VALUES(3,3,5,NULL,NULL);
INSERT INTO ladder_steps VALUES(4,3,NULL,NULL,8);
CREATE TABLE changes (
    id        INTEGER PRIMARY KEY,
    at        INTEGER NOT NULL,
    -- NULL for the operator.
    secretary INTEGER REFERENCES players,
    verb      TEXT NOT NULL,
    event     TEXT,
    game      INTEGER,
    player    INTEGER REFERENCES players,
    detail    TEXT
) STRICT;
INSERT INTO changes VALUES(1,1799065380,7,'event open','winter',NULL,NULL,NULL);
INSERT INTO changes VALUES(2,1799065380,7,'event add','winter',NULL,4,NULL);
INSERT INTO changes VALUES(3,1799065380,7,'event add','winter',NULL,5,NULL);
INSERT INTO changes VALUES(4,1799065380,7,'event start','winter',NULL,NULL,NULL);
INSERT INTO changes VALUES(5,1799324700,7,'event open','spring',NULL,NULL,NULL);
INSERT INTO changes VALUES(6,1799324700,7,'event add','spring',NULL,1,NULL);
INSERT INTO changes VALUES(7,1799324700,7,'event add','spring',NULL,2,NULL);
INSERT INTO changes VALUES(8,1799324700,7,'event add','spring',NULL,3,NULL);
INSERT INTO changes VALUES(9,1799324700,7,'event start','spring',NULL,NULL,NULL);
INSERT INTO changes VALUES(10,1799324940,7,'event open','rungs',NULL,NULL,NULL);
INSERT INTO changes VALUES(11,1799324940,7,'event add','rungs',NULL,3,NULL);
INSERT INTO changes VALUES(12,1799324940,7,'event add','rungs',NULL,4,NULL);
INSERT INTO changes VALUES(13,1799324940,7,'event add','rungs',NULL,5,NULL);
CREATE TABLE moves (
    player       INTEGER PRIMARY KEY REFERENCES players,
    address      TEXT NOT NULL,
    due          INTEGER NOT NULL,
    -- The old address may object until then. It may not if the operator ordered the move.
    may_object   INTEGER NOT NULL,
    is_confirmed INTEGER NOT NULL
) STRICT;
CREATE TABLE secretary_mail (
    -- The end of the week that the last digest covered.
    digest_at       INTEGER,
    told_of_trouble INTEGER NOT NULL
) STRICT;
INSERT INTO secretary_mail VALUES(1799065440,0);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('outbox',113);
INSERT INTO sqlite_sequence VALUES('challenges',13);
INSERT INTO sqlite_sequence VALUES('holds',13);
INSERT INTO sqlite_sequence VALUES('house_jobs',3);
CREATE INDEX outbox_by_recipient ON outbox (recipient, id);
CREATE INDEX aliases_by_player ON aliases (player);
CREATE INDEX challenges_open ON challenges (lapses) WHERE lapses IS NOT NULL;
CREATE INDEX challenges_by_challenger ON challenges (challenger, lapses) WHERE lapses IS NOT NULL;
CREATE INDEX challenges_by_invitee ON challenges (invitee, challenger);
CREATE INDEX holds_by_owner ON holds (owner);
CREATE INDEX holds_by_expiry ON holds (expires);
CREATE INDEX reply_keys_by_age ON reply_keys (written);
CREATE INDEX tallies_by_expiry ON tallies (expires);
CREATE INDEX archived_games_by_white ON archived_games (white);
CREATE INDEX archived_games_by_black ON archived_games (black);
CREATE INDEX archived_games_by_verdict ON archived_games (rules, private, result);
CREATE INDEX archived_texts_by_identity ON archived_texts (identity);
CREATE VIEW archived_names (id, name) AS
    SELECT id, handle FROM players UNION ALL SELECT id, name FROM imported_names;
CREATE INDEX games_by_white ON games (white, ending IS NULL);
CREATE INDEX games_by_black ON games (black, ending IS NULL);
CREATE INDEX games_by_alarm ON games (alarm) WHERE alarm IS NOT NULL;
CREATE INDEX notes_by_game ON notes (player, game);
CREATE UNIQUE INDEX players_by_house_level ON players (house_level) WHERE house_level IS NOT NULL;
CREATE INDEX outbox_by_urgency ON outbox (house, urgent DESC, id);
CREATE INDEX events_by_start ON events (starts) WHERE starts IS NOT NULL;
CREATE INDEX sections_changed ON sections (event) WHERE has_changed;
CREATE INDEX entries_by_player ON entries (player);
CREATE INDEX pairings_by_section ON pairings (event, section);
CREATE INDEX ladder_steps_by_event ON ladder_steps (event);
CREATE INDEX archived_texts_by_event
    ON archived_texts (substr(tags, 9, instr(tags, char(10)) - 11) COLLATE NOCASE);
CREATE INDEX games_damaged ON games (id) WHERE damaged_since IS NOT NULL;
CREATE INDEX games_running ON games (id) WHERE ending IS NULL;
COMMIT;
