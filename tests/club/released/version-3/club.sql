PRAGMA application_id = 1684171888;
PRAGMA user_version = 3;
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
) STRICT;
INSERT INTO post VALUES(1,1798226246,NULL,1799158320,NULL,NULL);
CREATE TABLE handled_mail (
    fingerprint BLOB PRIMARY KEY
) STRICT, WITHOUT ROWID;
INSERT INTO handled_mail VALUES(X'018922e9593c638324e93130b9f23f4019c06c857d615ad4adaeb777e551f501');
INSERT INTO handled_mail VALUES(X'05ed825a81de0fbcc9b0ad44e4f73d5c4bc94fbcd76a7f6c6eb878ca322ec035');
INSERT INTO handled_mail VALUES(X'0615743c260b62ea14686bdb010492664326815029c8153564b1f18f7800d78b');
INSERT INTO handled_mail VALUES(X'09dbce6ae22fb3f48a79b6dba8bb7f1779f916126beac6d8b7dc63137caebb20');
INSERT INTO handled_mail VALUES(X'10391d5d071fe83d55676695e79a56f43c0be1c3295e22ef9403ead8d7405570');
INSERT INTO handled_mail VALUES(X'103f13255847283ae33537e651f843dec5381eb1095718a67f7c69c9546735d9');
INSERT INTO handled_mail VALUES(X'181293171c176d0e950a65eb2f159fb403fbcda6087fed0ebe7da06e33de6bc9');
INSERT INTO handled_mail VALUES(X'22966fff03fc6ba547f6cf091eda6af183f87afc7c19e7f81c608c9d01e14d84');
INSERT INTO handled_mail VALUES(X'24a8c126f1418f5bb2d8702979b569671484bb41a3cedcf9475e75fe21bec7bd');
INSERT INTO handled_mail VALUES(X'24f90c549a8f457b8e8a063776ede30d35b8b36f9c0965bc1eb6bdac7253d8d0');
INSERT INTO handled_mail VALUES(X'2519c128d19413a27385e4921bb66835f77293c78b0bea15b1867c5d73a7403f');
INSERT INTO handled_mail VALUES(X'26e00f505af4db3f535b048abd18cce3d422feae5df99b20a8fc9a418f4aa5cb');
INSERT INTO handled_mail VALUES(X'2d59b0fbd943a9d7c595d4f938253097e15fa3061748958c5c56553e82bb0bb6');
INSERT INTO handled_mail VALUES(X'3153fa9c8d784b25840a978e549dc09b87830b2c177bd328f1e825d5dad6d2dc');
INSERT INTO handled_mail VALUES(X'319ba8e03dc674925dca61a0ae2ffa4b3a4a0673e6ac87b405a76479ab60b402');
INSERT INTO handled_mail VALUES(X'3354d4ac85ec5769e92f3d041356ea93def1bd0da68eb8331e64cd9f5754ac04');
INSERT INTO handled_mail VALUES(X'3389d4c098a3ac1654f5472bda9fb0d25e035e28b4b8bf7b49ecb8d6b37073b7');
INSERT INTO handled_mail VALUES(X'359d917f3b23104eb7ae3fdbf0ef88a0e28665c5891ea6b6cdbe75cd51b3cc9e');
INSERT INTO handled_mail VALUES(X'3711ff75d4ed32de874d60b9cc237a26624f70e99565d4a6a5310836ad68ac71');
INSERT INTO handled_mail VALUES(X'414ab28d6be4d878cee6519877a929aadfb09635322e611d76fbc014b4e0bb62');
INSERT INTO handled_mail VALUES(X'419f4a1f228c5e87b3f7591ddbdd3316ae16e273f814826e53ecb4ea84f31ecc');
INSERT INTO handled_mail VALUES(X'428c661becad831cef4963c710423bef521a00643e36502e0d76bc86dac18f65');
INSERT INTO handled_mail VALUES(X'492399bfec6cc7e73b1d688f7f557eadbed1b26d16ac6715bde49d7c8f455c18');
INSERT INTO handled_mail VALUES(X'49f847e29c5895aed2162c7094fdff153346ce0f85c127842d3a4073b00d9fd5');
INSERT INTO handled_mail VALUES(X'4b681162175d039e583e56e7eff34cc361c980ffdef566f0e7dfd943b27d0733');
INSERT INTO handled_mail VALUES(X'4e302b9ee1049066394d187e129d1c95545f482829554e8ceed218a15cc39282');
INSERT INTO handled_mail VALUES(X'528e47f39bbdf7ecd65d33553135fc0f1e28e12a3c20fed64e0b80edc1f9863e');
INSERT INTO handled_mail VALUES(X'541ca747cd249b02cbd79f6197f002b2e2b330952ec8d7b10786d368998c1d88');
INSERT INTO handled_mail VALUES(X'574c39956f31a0925190e94386613fe378d684bf784bf69bf0dc7fe769709324');
INSERT INTO handled_mail VALUES(X'5abe2a88d13db693140eaeee8f3cce6c6ba1aa4f8b60eb868c2583229831f0c8');
INSERT INTO handled_mail VALUES(X'5c1cb90a1ed811fec04ca89fce3b332d99a47b5797735a38affeb482c4e6f16f');
INSERT INTO handled_mail VALUES(X'5d48794d5bca2d3dfd0a68ca456ba2c97c2c3207505688153bd916a3c7459cff');
INSERT INTO handled_mail VALUES(X'5d4aea9cab38d48072eeceb2504c674ecafb4ff3745e73800b2097906fa43f83');
INSERT INTO handled_mail VALUES(X'68533b9b5eaa718eb8c34fc21153e2ed59d9fbc859420927fcadc586b4c5416f');
INSERT INTO handled_mail VALUES(X'739db69ec0e7643507b218eb59973fcc3eab1197fe6ff07c4f588b1069fd8d01');
INSERT INTO handled_mail VALUES(X'7943f63cde4fcc24b6d6af268295fa0a7584afaf191dbf9786ab77085e1e1754');
INSERT INTO handled_mail VALUES(X'7d8ffe53c5613db01b13fc3d7a85b888232b111245005d8d6213cf885c660d8e');
INSERT INTO handled_mail VALUES(X'7dfbc1edcfde9b76471a5013a708681f6e78c128ee8d70632ec2f9b739bbff38');
INSERT INTO handled_mail VALUES(X'7e652506054c86c185ed8cd6c74da12a27796172f3a0fcc3ac486ebcd49018aa');
INSERT INTO handled_mail VALUES(X'7e85c067442760341242067fe7187a478b15dfa0eff61d16e4951c80c66dc493');
INSERT INTO handled_mail VALUES(X'81c682aa14477b56320e1961572c980981fbb4eb39bbca0eac340e8c4b24c0f7');
INSERT INTO handled_mail VALUES(X'830795a32d310f3cea8a3834e7d37e3d7e0d460a992e544634a19bf3c4aa73f3');
INSERT INTO handled_mail VALUES(X'86bcb2663cdcda951bc4c46bd55c25dfdbecd91d97c4b2867ce48b0b635821f9');
INSERT INTO handled_mail VALUES(X'8732bb93422843c0d33030e69ac11b186972c9b8a74acb679f79832507aa0879');
INSERT INTO handled_mail VALUES(X'892d036bbf5432064ddbb10e1036352fa38ac30e295e98694c5420ec40eee01e');
INSERT INTO handled_mail VALUES(X'92fe10c50c35a826871f1c5697f203ed45b4ae6b2c006a68586209ea9f60be62');
INSERT INTO handled_mail VALUES(X'942b3b7bb38dce40e0ed42ee1d478ab655f99c47ed8e9c68ed00ddd0b0015608');
INSERT INTO handled_mail VALUES(X'95acf3ae076ff32dab7bbfedfdfc520fc17bd409871bd9eb586350506de97b8b');
INSERT INTO handled_mail VALUES(X'97d960e031d89cdd6bb7a46cda0a718761cc312324903864ae55655f00a1baee');
INSERT INTO handled_mail VALUES(X'98ca799d7cb99ed3914e9ee926c3af12a983fa05a7a9ff9cc0b9c58502cb02f7');
INSERT INTO handled_mail VALUES(X'b115c5b4674e9db8206a2d2d70f1a1e5fa1ddeaaf228295e4d9ca7e08bcc1b3e');
INSERT INTO handled_mail VALUES(X'b12e09e5d12cf9f8b4acf8a7a5402ce6632b43925aff6c2ab98e11a1b6a37e6d');
INSERT INTO handled_mail VALUES(X'b1a6278eb68ad702460282402936856b6015006464a8d4f43cc71c45e0dd0a9f');
INSERT INTO handled_mail VALUES(X'b2c03db798327284a5d1205a0a965f14cc0d79612da583f32d2ac13a5bedf383');
INSERT INTO handled_mail VALUES(X'b6e8b67d0151cc8ef2a974ff74396a22fa10a6540e35fced36968dbc2a030a86');
INSERT INTO handled_mail VALUES(X'b93c20e383abbd080bb6fae660dc1e9ca9b3d7536e73bf7f4abb78bcd7f8176c');
INSERT INTO handled_mail VALUES(X'b9a2570406e9642f6b68c2328ca576fdbc0b1b3a9a76fc1508c177c5ef54b52f');
INSERT INTO handled_mail VALUES(X'bbabe4d320617cc372eaff489d5f3a8529bec809ff5621cd55990810194c1b19');
INSERT INTO handled_mail VALUES(X'c14e7d699e1bc0ba22290652880573e42eb455bdfcf844adada6ed24aa9c12d9');
INSERT INTO handled_mail VALUES(X'c828b6e3253fcc0a1d0aabac44e8c4f4a6f2fa2fdcd60cb847e3dca0b08e7289');
INSERT INTO handled_mail VALUES(X'c8e0a7116b902f7b595c5018788fb470d93316e0ad460e916717cb4ee2a517fb');
INSERT INTO handled_mail VALUES(X'ca132859373f373281f498a0d4e9d1c6710a8908b74f30a3b9f8e62b33bbee1b');
INSERT INTO handled_mail VALUES(X'd0966fdf0edbd190e2d2189ce06266f73aa9e0898c44238671b54f970b86ccf4');
INSERT INTO handled_mail VALUES(X'd14f35d04576bc9347f322ffe4c7b20ab89d10e3d6aa6fcffcac1112d664f80c');
INSERT INTO handled_mail VALUES(X'd2b35a765923ce4905898b2c5d9f1a3d57973984fbfa219ead86fce2a2a51ce0');
INSERT INTO handled_mail VALUES(X'd792864a1631d2eb80d08f06830428e50110264e155cc5d66c9bbc655bed2fa8');
INSERT INTO handled_mail VALUES(X'da04e228347e58e5ee0cde9a27aff6627fd9be5bde55774eac3b6b43a0746962');
INSERT INTO handled_mail VALUES(X'dbc12be1cf5ed0957c91f6d573e861d857f57ad569dc9af19b67e63fd75bb736');
INSERT INTO handled_mail VALUES(X'df685e78877ead5b8d863049784c1448fe0aff9c89da18614040b48ba2256499');
INSERT INTO handled_mail VALUES(X'e1606bd8481507afc616ce54da0f1ae502b24b62f355c18f3d4c05c22a467c56');
INSERT INTO handled_mail VALUES(X'e8a8290de87984fddd4f615fb4013dfe6312431388e5844779c897afc61cbf7f');
INSERT INTO handled_mail VALUES(X'ea272c20fe004a44429b7802a20e55db79dcdde53e610f9c88c19a013460859f');
INSERT INTO handled_mail VALUES(X'ef1db710abd1af67cd7a70a479da26352b3bbf2020eeaea774449f9c8be5b6d6');
INSERT INTO handled_mail VALUES(X'f019c627ad317f27db2287154ff9a0fc151e7ec894948fac18995bbd8be1759e');
INSERT INTO handled_mail VALUES(X'f2667b622928b030f3f3bb10ba2ea2fbee9daaa2343476f38cc20a6aa5cc527d');
CREATE TABLE set_aside (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    arrived_at   INTEGER NOT NULL,
    set_aside_at INTEGER NOT NULL,
    cause        TEXT NOT NULL,
    raw          BLOB NOT NULL
) STRICT;
INSERT INTO set_aside VALUES(1,1799158380,1799158380,'its From header names no address that we can write to',X'5375626a6563743a206d79206d6f76650d0a0d0a65340d0a');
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
) STRICT;
INSERT INTO outbox VALUES(131,'hank@example.org','your-turn','rbmd77yxjapegagycnxz',1,1799158380,0,NULL,NULL,NULL);
CREATE TABLE outbox_bytes (
    id    INTEGER PRIMARY KEY REFERENCES outbox ON DELETE CASCADE,
    bytes BLOB NOT NULL
) STRICT;
INSERT INTO outbox_bytes VALUES(131,X'46726f6d3a20646f75626c65706f7374203c626f7440636c75622e746573743e0d0a5265706c792d546f3a20646f75626c65706f7374203c626f742b72626d64373779786a61706567616779636e787a40636c75622e746573743e0d0a546f3a2068616e6b406578616d706c652e6f72670d0a5375626a6563743a2043686573732c2067616d65202331370d0a446174653a205475652c203035204a616e20323032372031343a31333a3030202b303030300d0a4d6573736167652d49443a203c64702e72626d64373779786a61706567616779636e787a40636c75622e746573743e0d0a5265666572656e6365733a203c67616d652d313740636c75622e746573743e203c64702e72626d64373779786a61706567616779636e787a2e72656640636c75622e746573743e0d0a496e2d5265706c792d546f3a203c67616d652d313740636c75622e746573743e0d0a4175746f2d5375626d69747465643a206175746f2d67656e6572617465640d0a582d4175746f2d526573706f6e73652d53757070726573733a20416c6c0d0a4c6973742d556e7375627363726962653a203c6d61696c746f3a626f742b72626d64373779786a61706567616779636e787a40636c75622e746573743f7375626a6563743d73746f703e0d0a582d446f75626c65706f73742d4576656e743a20796f75722d7475726e0d0a582d446f75626c65706f73742d47616d653a2031370d0a582d446f75626c65706f73742d46454e3a20726e62716b626e722f70707070707070702f382f382f382f354e322f50505050505050502f524e42514b4231522062204b516b71202d203120310d0a4d494d452d56657273696f6e3a20312e300d0a436f6e74656e742d547970653a20746578742f706c61696e3b20636861727365743d7574662d380d0a436f6e74656e742d5472616e736665722d456e636f64696e673a20376269740d0a0d0a5b646f75626c65706f73745d20626f6220706c61796564205366332e20596f7572207475726e2c20627920547565203132204a616e2031353a3133204345542e0d0a0d0a20202b2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2b0d0a31207c2054205b2e5d204c20204b20204420204c202053202054207c0d0a32207c2050202050202050202050202050202050202050202050207c0d0a33207c202e20202e205b535d202e20202e20202e20202e20202e207c0d0a34207c202e20202e20202e20202e20202e20202e20202e20202e207c0d0a35207c202e20202e20202e20202e20202e20202e20202e20202e207c0d0a36207c202e20202e20202e20202e20202e20202e20202e20202e207c0d0a37207c2070202070202070202070202070202070202070202070207c0d0a38207c207420207320206c20206b20206420206c202073202074207c0d0a20202b2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2b0d0a20202020682020672020662020652020642020632020622020610d0a0d0a596f75206861766520426c61636b2c20616761696e737420626f622e2054686520636c6f636b20616c6c6f77732037206461797320666f722065616368207475726e2e0d0a0d0a312e205366330d0a0d0a43686573733a204f6e65206d6f76652061207475726e2e0d0a0d0a5265706c79207769746820796f7572207475726e206f6e2061206c696e65206f6620697473206f776e2c207772697474656e206c696b6520226435222e20596f752063616e0d0a616c736f207265706c7920226d6f766573222c202272756c6573222c202264726177222c202272657369676e22206f72202268656c70222c206f7220227361792220616e640d0a736f6d6520776f72647320666f7220626f622e0d0a0d0a');
CREATE TABLE sent_counts (
    second INTEGER PRIMARY KEY,
    mails  INTEGER NOT NULL
) STRICT;
INSERT INTO sent_counts VALUES(1799153460,1);
INSERT INTO sent_counts VALUES(1799157360,1);
INSERT INTO sent_counts VALUES(1799157420,2);
INSERT INTO sent_counts VALUES(1799157480,2);
INSERT INTO sent_counts VALUES(1799157540,2);
INSERT INTO sent_counts VALUES(1799157600,2);
INSERT INTO sent_counts VALUES(1799157660,1);
INSERT INTO sent_counts VALUES(1799157720,1);
INSERT INTO sent_counts VALUES(1799157780,2);
INSERT INTO sent_counts VALUES(1799157840,2);
INSERT INTO sent_counts VALUES(1799157900,2);
INSERT INTO sent_counts VALUES(1799157960,2);
INSERT INTO sent_counts VALUES(1799158020,1);
INSERT INTO sent_counts VALUES(1799158080,1);
INSERT INTO sent_counts VALUES(1799158140,1);
INSERT INTO sent_counts VALUES(1799158200,2);
INSERT INTO sent_counts VALUES(1799158260,1);
INSERT INTO sent_counts VALUES(1799158320,1);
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
) STRICT;
INSERT INTO players VALUES(1,'alice@example.org','alice','en','UTC','on','html',0,0);
INSERT INTO players VALUES(2,'bob@example.net','bob','en','UTC','off','html',0,0);
INSERT INTO players VALUES(3,'carol@example.com','carol','en','UTC','on','html',0,0);
INSERT INTO players VALUES(4,'dave@example.org','dave','en','UTC','on','html',0,0);
INSERT INTO players VALUES(5,'erin@example.org','erin','en','UTC','on','html',0,1);
INSERT INTO players VALUES(6,'anonymous6@forgotten.invalid','anonymous6','en','UTC','on','html',0,1);
INSERT INTO players VALUES(7,'hank@example.org','hank','de','Europe/Berlin','off','text',0,0);
INSERT INTO players VALUES(8,'grace@example.org','player8','en','UTC','on','html',1,0);
CREATE TABLE aliases (
    address TEXT PRIMARY KEY,
    player  INTEGER NOT NULL REFERENCES players
) STRICT, WITHOUT ROWID;
INSERT INTO aliases VALUES('alice@work.example',1);
CREATE TABLE blocks (
    player  INTEGER NOT NULL REFERENCES players,
    blocked INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (player, blocked)
) STRICT, WITHOUT ROWID;
INSERT INTO blocks VALUES(3,4);
CREATE TABLE bans (address TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
INSERT INTO bans VALUES('troll@example.org');
CREATE TABLE leaves (
    player INTEGER NOT NULL REFERENCES players,
    begins INTEGER NOT NULL,
    ends   INTEGER NOT NULL,
    PRIMARY KEY (player, begins)
) STRICT, WITHOUT ROWID;
INSERT INTO leaves VALUES(4,1799066820,1799930820);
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
INSERT INTO challenges VALUES(2,1,'white',3,NULL,'marseillais',1,NULL,'7d',0,1,1,NULL);
INSERT INTO challenges VALUES(3,6,'white',2,NULL,'chess',1,NULL,'7d',0,0,1,NULL);
INSERT INTO challenges VALUES(4,3,'white',2,NULL,'chess',1,NULL,'7d',0,0,1,NULL);
INSERT INTO challenges VALUES(5,1,'white',2,NULL,'bennekom',1,NULL,'30d+1d<45d',0,0,1,NULL);
INSERT INTO challenges VALUES(6,1,'white',3,NULL,'chess',1,NULL,'7d',0,0,1,NULL);
INSERT INTO challenges VALUES(7,2,'white',3,NULL,'chess',1,NULL,'10/50',1,0,1,NULL);
INSERT INTO challenges VALUES(8,1,'white',2,NULL,'refusal',1,NULL,'7d',0,0,1,NULL);
INSERT INTO challenges VALUES(9,3,'white',1,NULL,'chess',1,'6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1','no-clock',0,1,0,NULL);
INSERT INTO challenges VALUES(10,4,'white',2,NULL,'chess',1,NULL,'3d',0,0,1,NULL);
INSERT INTO challenges VALUES(11,2,'white',1,NULL,'chess',1,NULL,'2d',0,0,1,NULL);
INSERT INTO challenges VALUES(12,1,'white',3,NULL,'avalanche black=rookies',1,NULL,'7d',0,0,1,NULL);
INSERT INTO challenges VALUES(13,3,'black',NULL,NULL,'echo',1,NULL,'5d',0,0,1,1800366960);
INSERT INTO challenges VALUES(14,2,'black',8,'grace@example.org','doublemove',1,NULL,'7d',0,0,1,1800367020);
INSERT INTO challenges VALUES(15,1,'white',3,NULL,'chess',1,NULL,'7d',0,0,1,NULL);
INSERT INTO challenges VALUES(16,1,'white',4,NULL,'chess',1,NULL,'7d',0,0,0,1800367200);
INSERT INTO challenges VALUES(17,2,'white',7,NULL,'chess',1,NULL,'7d',0,0,1,NULL);
INSERT INTO challenges VALUES(18,3,'white',2,NULL,'chess',1,NULL,'7d',0,0,1,NULL);
CREATE TABLE games (
    id         INTEGER PRIMARY KEY REFERENCES challenges,
    white      INTEGER NOT NULL REFERENCES players,
    black      INTEGER NOT NULL REFERENCES players,
    -- One a line, in the frozen spelling.
    turns      TEXT NOT NULL,
    revision   INTEGER NOT NULL,
    started    INTEGER NOT NULL,
    changed    INTEGER NOT NULL,
    -- JSON of model::Clock, model::Intents by side, and model::Ending. A running game has no ending.
    clock      TEXT NOT NULL,
    intents    TEXT NOT NULL,
    ending     TEXT,
    -- The clock's next alarm and whom it concerns, so that a tick reads only what is due.
    alarm      INTEGER,
    waiting_on INTEGER REFERENCES players
) STRICT;
INSERT INTO games VALUES(1,1,2,replace('f2f3\ne7e5\ng2g4\nd8h4','\n',char(10)),4,1799064480,1799064720,'{"control":{"kind":"per_turn","days":7},"time_out":"loses","left":{"white":"PT168H","black":"PT168H"},"turns_made":{"white":2,"black":2},"leave":{"white":null,"black":null},"wait":{"side":"white","started":null,"excused":"PT0S","excused_until":"2027-01-04T12:12:00Z","reminded":"PT0S","warning":"not_written","recalled":false,"rejected":null}}','{"white":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null},"black":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null}}','{"verdict":{"win":"black"},"cause":"board","at":"2027-01-04T12:12:00Z"}',NULL,NULL);
INSERT INTO games VALUES(2,1,3,replace('e2e4\nd7d5,e7e5','\n',char(10)),2,1799064840,1799064960,'{"control":{"kind":"per_turn","days":7},"time_out":"loses","left":{"white":"PT168H","black":"PT168H"},"turns_made":{"white":1,"black":1},"leave":{"white":null,"black":null},"wait":{"side":"white","started":"2027-01-04T12:16:00Z","excused":"PT0S","excused_until":"2027-01-04T12:16:00Z","reminded":"PT0S","warning":"not_written","recalled":false,"rejected":null}}','{"white":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null},"black":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null}}','{"verdict":{"win":"black"},"cause":"resignation","at":"2027-01-04T12:17:00Z"}',NULL,NULL);
INSERT INTO games VALUES(3,6,2,replace('d2d4\nd7d5','\n',char(10)),2,1799065140,1799065260,'{"control":{"kind":"per_turn","days":7},"time_out":"loses","left":{"white":"PT168H","black":"PT168H"},"turns_made":{"white":1,"black":1},"leave":{"white":null,"black":null},"wait":{"side":"white","started":"2027-01-04T12:21:00Z","excused":"PT0S","excused_until":"2027-01-04T12:21:00Z","reminded":"PT0S","warning":"not_written","recalled":false,"rejected":null}}','{"white":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null},"black":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null}}','{"verdict":{"win":"black"},"cause":"resignation","at":"2027-01-04T12:23:00Z"}',NULL,NULL);
INSERT INTO games VALUES(4,3,2,'',0,1799065500,1799065500,'{"control":{"kind":"per_turn","days":7},"time_out":"loses","left":{"white":"PT168H","black":"PT168H"},"turns_made":{"white":0,"black":0},"leave":{"white":null,"black":null},"wait":{"side":"white","started":"2027-01-04T12:25:00Z","excused":"PT0S","excused_until":"2027-01-04T12:25:00Z","reminded":"PT0S","warning":"not_written","recalled":false,"rejected":null}}','{"white":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null},"black":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null}}','{"verdict":"no_result","cause":"abort","at":"2027-01-04T12:26:00Z"}',NULL,NULL);
INSERT INTO games VALUES(5,1,2,'e2e4',1,1799065680,1799065740,'{"control":{"kind":"bank","days":30,"increment":1,"cap":45},"time_out":"loses","left":{"white":"PT743H59M","black":"PT720H"},"turns_made":{"white":1,"black":0},"leave":{"white":null,"black":null},"wait":{"side":"black","started":"2027-01-04T12:29:00Z","excused":"PT0S","excused_until":"2027-01-04T12:29:00Z","reminded":"PT0S","warning":"not_written","recalled":false,"rejected":null}}','{"white":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[[{"frozen":"e7e6,e6e5","public":"e6,e5","own":false},{"frozen":"g1f3,f3e5","public":"Nf3,Nxe5","own":true}]],"rejected_at":null},"black":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null}}',NULL,1799670540,2);
INSERT INTO games VALUES(6,1,3,replace('e2e4\ne7e5\ng1f3','\n',char(10)),3,1799065860,1799066040,'{"control":{"kind":"per_turn","days":7},"time_out":"loses","left":{"white":"PT168H","black":"PT168H"},"turns_made":{"white":2,"black":1},"leave":{"white":null,"black":null},"wait":{"side":"black","started":"2027-01-04T12:34:00Z","excused":"PT0S","excused_until":"2027-01-04T12:34:00Z","reminded":"PT0S","warning":"not_written","recalled":false,"rejected":null}}','{"white":{"draw_offered":"2027-01-04T12:34:00Z","takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null},"black":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null}}',NULL,1799368440,3);
INSERT INTO games VALUES(7,2,3,'d2d4',1,1799066160,1799066220,'{"control":{"kind":"blocks","turns":10,"days":50},"time_out":"gentle","left":{"white":"PT1200H","black":"PT1200H"},"turns_made":{"white":1,"black":0},"leave":{"white":null,"black":null},"wait":{"side":"black","started":"2027-01-04T12:37:00Z","excused":"PT0S","excused_until":"2027-01-04T12:37:00Z","reminded":"PT0S","warning":"not_written","recalled":false,"rejected":null}}','{"white":{"draw_offered":null,"takeback_asked":"2027-01-04T12:38:00Z","turns_before_next_offer":0,"plans":[],"rejected_at":null},"black":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null}}',NULL,1799671020,3);
INSERT INTO games VALUES(8,1,2,replace('e2e4\nf7f5,else:g7g5','\n',char(10)),2,1799066400,1799066520,'{"control":{"kind":"per_turn","days":7},"time_out":"loses","left":{"white":"PT168H","black":"PT168H"},"turns_made":{"white":1,"black":1},"leave":{"white":null,"black":null},"wait":{"side":"white","started":"2027-01-04T12:42:00Z","excused":"PT0S","excused_until":"2027-01-04T12:42:00Z","reminded":"PT0S","warning":"not_written","recalled":false,"rejected":null}}','{"white":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null},"black":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null}}',NULL,1799368920,1);
INSERT INTO games VALUES(9,3,1,'',0,1799066640,1799066640,'{"control":{"kind":"no_clock"},"time_out":"loses","left":{"white":"PT0S","black":"PT0S"},"turns_made":{"white":0,"black":0},"leave":{"white":null,"black":null},"wait":{"side":"white","started":"2027-01-04T12:44:00Z","excused":"PT0S","excused_until":"2027-01-04T12:44:00Z","reminded":"PT0S","warning":"not_written","recalled":false,"rejected":null}}','{"white":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null},"black":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null}}',NULL,1799671440,3);
INSERT INTO games VALUES(10,4,2,'',0,1799066760,1799066760,'{"control":{"kind":"per_turn","days":3},"time_out":"loses","left":{"white":"PT72H","black":"PT72H"},"turns_made":{"white":0,"black":0},"leave":{"white":{"from":"2027-01-04T12:47:00Z","until":"2027-01-14T12:47:00Z"},"black":null},"wait":{"side":"white","started":"2027-01-04T12:46:00Z","excused":"PT0S","excused_until":"2027-01-04T12:46:00Z","reminded":"PT0S","warning":"not_written","recalled":false,"rejected":null}}','{"white":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null},"black":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null}}',NULL,1800060360,4);
INSERT INTO games VALUES(11,2,1,replace('e2e4\nc7c5','\n',char(10)),2,1799066940,1799067060,'{"control":{"kind":"per_turn","days":2},"time_out":"loses","left":{"white":"PT48H","black":"PT48H"},"turns_made":{"white":1,"black":1},"leave":{"white":null,"black":null},"wait":{"side":"white","started":"2027-01-04T12:51:00Z","excused":"PT0S","excused_until":"2027-01-04T12:51:00Z","reminded":"PT24H","warning":{"taken":"2027-01-05T12:51:00Z"},"recalled":false,"rejected":null}}','{"white":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null},"black":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null}}',NULL,1799239860,2);
INSERT INTO games VALUES(12,1,3,'',0,1799067180,1799067180,'{"control":{"kind":"per_turn","days":7},"time_out":"loses","left":{"white":"PT168H","black":"PT168H"},"turns_made":{"white":0,"black":0},"leave":{"white":null,"black":null},"wait":{"side":"white","started":"2027-01-04T12:53:00Z","excused":"PT0S","excused_until":"2027-01-04T12:53:00Z","reminded":"PT0S","warning":"not_written","recalled":false,"rejected":null}}','{"white":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null},"black":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null}}',NULL,1799369580,1);
INSERT INTO games VALUES(17,2,7,'g1f3',1,1799157840,1799158380,'{"control":{"kind":"per_turn","days":7},"time_out":"loses","left":{"white":"PT168H","black":"PT168H"},"turns_made":{"white":1,"black":0},"leave":{"white":null,"black":null},"wait":{"side":"black","started":null,"excused":"PT0S","excused_until":"2027-01-05T14:13:00Z","reminded":"PT0S","warning":"not_written","recalled":false,"rejected":null}}','{"white":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null},"black":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null}}',NULL,NULL,7);
INSERT INTO games VALUES(18,3,2,'',0,1799157960,1799157960,'{"control":{"kind":"per_turn","days":7},"time_out":"loses","left":{"white":"PT168H","black":"PT168H"},"turns_made":{"white":0,"black":0},"leave":{"white":null,"black":null},"wait":{"side":"white","started":"2027-01-05T14:06:00Z","excused":"PT0S","excused_until":"2027-01-05T14:06:00Z","reminded":"PT0S","warning":"not_written","recalled":false,"rejected":null}}','{"white":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null},"black":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null}}',NULL,1799460360,3);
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
) STRICT;
INSERT INTO holds VALUES(3,'alice@example.org','Alice Adler','#12 e4,e6','{"shown":[],"scope":"everything","subject_game":null,"informed":"2027-01-05T14:07:00Z","arrived":"2027-01-05T14:07:00Z"}',NULL,NULL,1799762820);
INSERT INTO holds VALUES(4,'carol@example.com',NULL,'#18 c4','{"shown":[{"game":18,"revision":0,"offers":[]}],"scope":"shown_games","subject_game":18,"informed":"2027-01-05T14:06:00Z","arrived":"2027-01-05T14:08:00Z"}','carol@work.example',NULL,1799762880);
INSERT INTO holds VALUES(6,'dave@new.example',NULL,'','{"shown":[],"scope":"everything","subject_game":null,"informed":"2027-01-05T14:09:00Z","arrived":"2027-01-05T14:09:00Z"}',NULL,4,1799763000);
CREATE TABLE reply_keys (
    digest  BLOB NOT NULL UNIQUE,
    address TEXT NOT NULL,
    written INTEGER NOT NULL,
    scope   TEXT NOT NULL CHECK (scope IN ('everything', 'shown_games')),
    -- JSON of a list of model::Shown.
    shown   TEXT NOT NULL,
    hold    INTEGER
) STRICT;
INSERT INTO reply_keys VALUES(X'70142fd533046155f84d857a55ec4f3e0c94ebaa182a5c362f03a2a8508e0e9a','alice@example.org',1799064000,'everything','[]',NULL);
INSERT INTO reply_keys VALUES(X'66a1dec86cfc63724d9295eb46b7cf7ff7da4105c9e5a4c8a4711b81ff95a261','bob@example.net',1799064060,'everything','[]',NULL);
INSERT INTO reply_keys VALUES(X'9dc6786aa0405b0d9725abea4b5d3c0a05fe47a899a90d279eb4f6bd81e85745','carol@example.com',1799064120,'everything','[]',NULL);
INSERT INTO reply_keys VALUES(X'757524378672589a207acd683071d3520f0f59bd3146467a671ee73233311b32','dave@example.org',1799064180,'everything','[]',NULL);
INSERT INTO reply_keys VALUES(X'96a85c8724fee475f6a1f5850179979f6dfe90ec6b5762dbd43f59e95f56d1fe','erin@example.org',1799064240,'everything','[]',NULL);
INSERT INTO reply_keys VALUES(X'a151f07deccc2b2dedd251f6e86e6e6a0db952df44dbe7d2cd2c05bff1c08ceb','hank@example.org',1799064360,'everything','[]',NULL);
INSERT INTO reply_keys VALUES(X'b093f1802a4300f05ba4fbb877efdb9572b57cb0b708378eb6d2d82b93e70682','alice@example.org',1799064420,'shown_games','[{"game":1,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'1feb242a13ab501dc2e8320ca0e0c5b97b6a480d6d04240b4223aaa0a647628c','bob@example.net',1799064420,'shown_games','[{"game":1,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'347c9ddeacf1e2899012a521a2875cf6e6ed64a75a285b48c5dc484071f62a00','alice@example.org',1799064480,'shown_games','[{"game":1,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'1927d4d10821e17bcb4a7a18653d06a0bf56505b5dd014e66d2cbacce3ac7542','bob@example.net',1799064480,'shown_games','[{"game":1,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'd06414dcd2fcd2095c26045c212c8aadf6d2c44e06437f6eea7121fab1ab20eb','alice@example.org',1799064540,'shown_games','[{"game":1,"revision":1,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'51d77b1defa374ddfc90657793f242f9d74dabf00291af14ecad9c5cdd8d24e4','bob@example.net',1799064540,'shown_games','[{"game":1,"revision":1,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'a4f266982d9dc0ea3ae8fd24de3853feb07d7570d2ace03f869c22a94837d90d','alice@example.org',1799064600,'shown_games','[{"game":1,"revision":2,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'7f423cac2c9a83b6f0ec805ecb46ab504a6bd30b99cf5f63f651d3068be8e242','bob@example.net',1799064600,'shown_games','[{"game":1,"revision":2,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'6729147727f2b34115290c7ce11b443a4cb23a402d24da8023043d9d7807a01e','alice@example.org',1799064660,'shown_games','[{"game":1,"revision":3,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'0725e02d82f3aea3bad7ef399de36d72c9a444403c79fde753ce6dbfb8d5dd93','bob@example.net',1799064660,'shown_games','[{"game":1,"revision":3,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'0f82ceb79ad0ec83b6c67ac1f23ffc6ad4d05d6afe9bdce08aad1fc9ac47ee91','alice@example.org',1799064720,'shown_games','[{"game":1,"revision":4,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'9709a64a38c9e309c08df2edf4f2b581764901e8643a56f2dafcf0ae186a9b49','bob@example.net',1799064720,'shown_games','[{"game":1,"revision":4,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'75f3d942572739122a438ef4250eb11d0227a062365bdd336d5319e6c09eee03','alice@example.org',1799064780,'shown_games','[{"game":2,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'd8c10ea98b5391829cbf660a0377950e9f320c3b3411f53a44af588e97be8e98','carol@example.com',1799064780,'shown_games','[{"game":2,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'f5e7d6c9b995d37fbf5c569a6a3733b71f3a22a05aa4843ca73b5fad30daeaff','alice@example.org',1799064840,'shown_games','[{"game":2,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'f2136ec4a124212e25e647b9a4bb97cd4e7caaa11d99167f7fb20204f81ddc76','carol@example.com',1799064840,'shown_games','[{"game":2,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'f883e641061ccd77fb7f728f1cc0aa1bbbb4a381a4176f95814272a2a4b04157','alice@example.org',1799064900,'shown_games','[{"game":2,"revision":1,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'ac2159c5cfe829ab155c81b6a4f37970e312e8cb3887d60f86ab19f4405e62e2','carol@example.com',1799064900,'shown_games','[{"game":2,"revision":1,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'294ab80cc38190deaa73357f4045ffd631e559575b459a9737e6c3244e1ecf0a','alice@example.org',1799064960,'shown_games','[{"game":2,"revision":2,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'3d63ce91672ace2885595c910dbaddc4abe96000959c34e3b8fcdb4655048702','carol@example.com',1799064960,'shown_games','[{"game":2,"revision":2,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'b6ea27c156ccfa440ea389414644a5b2fd67915548ed253a451d248c16b77973','alice@example.org',1799065020,'shown_games','[{"game":2,"revision":2,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'f719ecfb0fe308aaea0515e7c056c080f89980aee04e7a5a554b9561bebea36e','carol@example.com',1799065020,'shown_games','[{"game":2,"revision":2,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'a8bd4537504a2c06018cd94ce5758efa4b5af2ebd6922c0b217caa63e870b170','bob@example.net',1799065080,'shown_games','[{"game":3,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'c2f68f0d3b9e9c3b3e03d6a1898d0671c7c3eb61baef62da71b7f286f402f1d9','bob@example.net',1799065140,'shown_games','[{"game":3,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'd622e7c84edd7c4ca9e6110b9715e8ddbbdd01d5fb57932cb51ef4da5c6b9e95','bob@example.net',1799065200,'shown_games','[{"game":3,"revision":1,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'2dc15688a04ab58d6a892a0a53d88cc9f14078b1882c9081ba417b533f051116','bob@example.net',1799065260,'shown_games','[{"game":3,"revision":2,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'2b3ebcf8c61e541b41df8c757f852d4659b2741dc6398031f080e587796f0fe2','bob@example.net',1799065380,'shown_games','[{"game":3,"revision":2,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'59454111e8d6e2a2126d764a4fd50e7b394867d126867ff223a7237143b5e755','carol@example.com',1799065440,'shown_games','[{"game":4,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'd7b73225a5a45132a923d6664ae2c8073fc3349d8944d8ed345aec2c1c1b5d8b','bob@example.net',1799065440,'shown_games','[{"game":4,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'd2a57d04f90166cfc4bce9d7f0767269c446727a716de4ac2a614906da96eb5a','carol@example.com',1799065500,'shown_games','[{"game":4,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'6eb2144b3a19d4c0ef018cabe986ee59caeea2d2aa68550d5eedaee250439805','bob@example.net',1799065500,'shown_games','[{"game":4,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'e05a91547e641b713d39c7697c50620ed877a13f236ad78afcfbc2764d4969c3','carol@example.com',1799065560,'shown_games','[{"game":4,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'3376ea76acf08bffcbba9e678054fbb197513c5c542dd6a44a9b294f17b4d5dc','bob@example.net',1799065560,'shown_games','[{"game":4,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'2e61ab24b583cb320b9707ea953a013c01abe31cf6f6ba5192dceb72f9b18293','alice@example.org',1799065620,'shown_games','[{"game":5,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'a09b8b7e02fcd092f1c9628eb6d710a352c037f082db797c922a5298404e8ac4','bob@example.net',1799065620,'shown_games','[{"game":5,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'254e5fc1da4e2b52fb1c63c2fc8ae99e7a8134742b3b7c0f120dc236f5cc7eaf','alice@example.org',1799065680,'shown_games','[{"game":5,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'87f320b863ab522c3ea0915a6e06c5a762e160e2a6c0601ac7c2bcd0ba860bf5','bob@example.net',1799065680,'shown_games','[{"game":5,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'3f28215181ad8c022f06e4371c0b9faacb5dec8bcfe991158c250630ece0835e','alice@example.org',1799065740,'shown_games','[{"game":5,"revision":1,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'9a21f02b81acb08e360e5482c27310e3031e975f65095b1492523f4d0f89ca1e','bob@example.net',1799065740,'shown_games','[{"game":5,"revision":1,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'a67793e305a107fd6924935d34b972eeaac5764b5a2a77ff6df5b1825c6258ca','alice@example.org',1799065800,'shown_games','[{"game":6,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'4985ceb314a646fffb9c146d4ec40682d512aafe7c69f8d0a93dd103d1f807e7','carol@example.com',1799065800,'shown_games','[{"game":6,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'bad2f792d61fcb4cb6d3e0c933631618a82fd3375d2c57fa7a01c2ba771229ea','alice@example.org',1799065860,'shown_games','[{"game":6,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'b99946d54b8e3871074998307821922f6b8a6ad705d9b81ed3a00ed58a1b7aca','carol@example.com',1799065860,'shown_games','[{"game":6,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'9de5eb27f07b9034a9c40be557ef4301fe3ad4e7f25ae5682170a484c1e35008','alice@example.org',1799065920,'shown_games','[{"game":6,"revision":1,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'70ca9ad72925c04690377f7373e0009f81838f8051d08ad7cf7edcd0751150fb','carol@example.com',1799065920,'shown_games','[{"game":6,"revision":1,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'db5c31448da45b7785d93027b04fb4af631d7cb43c3590e1bc1e1ef0603ce87c','alice@example.org',1799065980,'shown_games','[{"game":6,"revision":2,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'cd13eba4ed3c35f1fb454dd722a1b90358e178033836734bbc876540e7d78384','carol@example.com',1799065980,'shown_games','[{"game":6,"revision":2,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'dd4457aac9f5bb5f832041c69ef6bad2c96a8f175f7cd79169c3883d67479613','alice@example.org',1799066040,'shown_games','[{"game":6,"revision":3,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'320afc192d381aa771815257b6099ea1bb8b3854df24aed03114446541787865','carol@example.com',1799066040,'shown_games','[{"game":6,"revision":3,"offers":["draw"]}]',NULL);
INSERT INTO reply_keys VALUES(X'7413171bee7472124097c5a80dc3315409f8894e8b097e3d17b95af4a4f103be','bob@example.net',1799066100,'shown_games','[{"game":7,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'cb390cedc8114cef270bacdc429cdeb6a706f92b93e4a4c81306608f2ae6d38f','carol@example.com',1799066100,'shown_games','[{"game":7,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'c96832b95fe164c85acdc6364ab0733d8c3055b767c1d1c07c8edce41573410a','bob@example.net',1799066160,'shown_games','[{"game":7,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'ecd7765b7e9e8317f3b3dc674e4de71bbe63bbda5e7bb1b903275c9df8d10cb0','carol@example.com',1799066160,'shown_games','[{"game":7,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'cb503e1c5d5aaeee78d2767e433f3d325c2d1b4b118c1ea9bad8da8596fe827f','bob@example.net',1799066220,'shown_games','[{"game":7,"revision":1,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'9425aa201731b3e545cd71cacfd5b77715e3662ed6d89782c88039e88ca93077','carol@example.com',1799066220,'shown_games','[{"game":7,"revision":1,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'a9f1f7d61e556b7d25050aaf00e8331b683c2539bb008199fb5d0fc679a4191c','bob@example.net',1799066280,'shown_games','[{"game":7,"revision":1,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'1cd5e59d0b6ce9199b82e4361344bc718797ba2324fa12514e4ca065f023a7b6','carol@example.com',1799066280,'shown_games','[{"game":7,"revision":1,"offers":["takeback"]}]',NULL);
INSERT INTO reply_keys VALUES(X'5bcc33a6864197f8a88c55d35750995f60a1bd56d7ac5f38d087f5ad4fdf07f1','alice@example.org',1799066340,'shown_games','[{"game":8,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'8c516e6716ad3c6fb0ef306e765227ad30d5feaa5ca4ce63589767849b4c7559','bob@example.net',1799066340,'shown_games','[{"game":8,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'd9cd6f99f7ee709f7e353a4eaf86398b94ac3b28ca24f636aceb7a5f5ea81b06','alice@example.org',1799066400,'shown_games','[{"game":8,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'88391992730a22b6e1f2e69e6b687b206bb543bf593600702cd03b2764ecbb66','bob@example.net',1799066400,'shown_games','[{"game":8,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'ce1f76527db9008bc0792437b6b0b35a8282a57bbc17ec01e343be5baff44a7a','alice@example.org',1799066460,'shown_games','[{"game":8,"revision":1,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'4d63aa88a54d8e10b19e2617b2cd83164725c2541e6627ca0855d4d39f047544','bob@example.net',1799066460,'shown_games','[{"game":8,"revision":1,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'78469313b51a8c75c2e77b69c174392a0c8a67ed65b6fc89d87c2ca9053316e4','alice@example.org',1799066520,'shown_games','[{"game":8,"revision":2,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'40bc49b126fae809f557ee0e94a54865fed25f3d99208eff1c5c3c388a5c3644','bob@example.net',1799066520,'shown_games','[{"game":8,"revision":2,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'08ce74c633f04d882c22e2f99fea4fe9c1b58377d146c3dabcd01d388c9e44f9','carol@example.com',1799066580,'shown_games','[{"game":9,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'e0ee343ba7a0b04cb7ca9ab29663e53d37ab21928762094243ea04697e642bcb','alice@example.org',1799066580,'shown_games','[{"game":9,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'8a9604d8869626afc49cca2c62afe5db5ce4aad5d9478bf856dd8fbdbb17cf0e','carol@example.com',1799066640,'shown_games','[{"game":9,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'0cb26b931b3d70704442a457b2160a539e452d8b0e3329dbbdf36b1135e50967','alice@example.org',1799066640,'shown_games','[{"game":9,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'22d1b757c18d16ebea4686dd29cb1677c8c23ef65ba5a72c835ddca8ed2fb379','dave@example.org',1799066700,'shown_games','[{"game":10,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'bf71ad55ce878bd3ecae790bd4e0abb11d5dd95e832c9d196c1306cb6a221a8f','bob@example.net',1799066700,'shown_games','[{"game":10,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'baf63585f4e5df3cc281edba804900d1e2af0a029acc2fe798c9a32be71499f6','dave@example.org',1799066760,'shown_games','[{"game":10,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'7db8d2d3fd69797442a3f30eca1fa1b2b616a6605e94426cd1aee6abde64c67c','bob@example.net',1799066760,'shown_games','[{"game":10,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'e2da441f3bd64a39f09fae00ce3649d8e7ec0d159bcc5004e3e6404ee18c3e52','dave@example.org',1799066820,'everything','[{"game":10,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'7e03054968ff41f609c58f6f09d451c67695ca21a7ca39f8896565a6ab07bfd0','bob@example.net',1799066820,'shown_games','[{"game":10,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'aebbfba98830adbed5d6a507a5332e0ecd9eba1726fb17873117267e838cdfa8','bob@example.net',1799066880,'shown_games','[{"game":11,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'14b5e2199522e5b985913ac079455ebfea31afeec0cb14269a6061214c043c59','alice@example.org',1799066880,'shown_games','[{"game":11,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'9513ee8d21c9ae7515eab1ee18377a32c97ba5184a20499172b413cf36b3228c','bob@example.net',1799066940,'shown_games','[{"game":11,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'4b3738a1727dc808c51657154901683896411e5ecea9f32d36c38b2c557d696b','alice@example.org',1799066940,'shown_games','[{"game":11,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'3bd951d04d26dfdac95f2dc02a40dd0578b07f13a06f967df955988f2bd58919','bob@example.net',1799067000,'shown_games','[{"game":11,"revision":1,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'75d92e3fd2893399c6a1d142b77de802318a3ccb004de67a5e0e2e3b397df345','alice@example.org',1799067000,'shown_games','[{"game":11,"revision":1,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'449b186c76b8757ddf801470b944769b8f264498cee368f1229fefc60bbcca71','bob@example.net',1799067060,'shown_games','[{"game":11,"revision":2,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'ee0997f240a1fb33fcd5a46740b51e3c8be34f24f1fd24e26969d9df2e289004','alice@example.org',1799067060,'shown_games','[{"game":11,"revision":2,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'3756c84532216e792576bffd1ff9c045f25f1956e11ae0b541881ec688068f87','alice@example.org',1799067120,'shown_games','[{"game":12,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'ccc496e6ed0b975996354b81784b77f8f30c39b16928d869719a1809d0bb90ce','carol@example.com',1799067120,'shown_games','[{"game":12,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'10ab3d72040f764685f3b4d397ae8728a0f95d5aaf76d21077bdb4876bd6fb3a','alice@example.org',1799067180,'shown_games','[{"game":12,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'a7a7b62a76015de8a80a9d49457f75e00007bd89a27952c3de97e1da1617b147','carol@example.com',1799067180,'shown_games','[{"game":12,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'7987219b363e718a577d7697fcfdd9bc34cf155bc4aae6b7ba26ef8829d5c70e','alice@example.org',1799067240,'everything','[{"game":12,"revision":0,"offers":[]}]',2);
INSERT INTO reply_keys VALUES(X'518715c55b432849b061be59a2e994ade5304d431e723e58fe970b084cb484c0','alice@example.org',1799067300,'everything','[{"game":12,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'6191fcb98feca5ccb52fd81a31b226747ea9f44812e9382cb2fdf9b8fad0a7b9','alice@example.org',1799067300,'shown_games','[{"game":12,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'96370e2910a814404afcec792e297e9f9e194732041cb5e37c5f6a5d64661195','bob@example.net',1799153460,'shown_games','[{"game":11,"revision":2,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'62ad730e438d6393d8994fbbd283a63efdcae75cae29eb8aa67a2862b3a1c2c9','carol@example.com',1799157360,'shown_games','[{"game":13,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'f2080fb8b5528e80419490e3227204b8e4c253a3688a6dea20e3db15b2d9cb2f','bob@example.net',1799157420,'shown_games','[{"game":14,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'd6d591f4b5add885cf4ba360eeba210ef249b2752163393829dc4fcd6bbef07b','grace@example.org',1799157420,'shown_games','[{"game":14,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'614da5b41f43b2d311fe88a0d4c3b876210a1d6e93d2433a2d85a4c89236288d','alice@example.org',1799157480,'shown_games','[{"game":15,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'8b595c012264235430a27275f2719c11b6b49df2f1ff56541200022678a286d8','carol@example.com',1799157480,'shown_games','[{"game":15,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'a6ca47233ae17c3a28e1a759cd1015f22e20d94590a961cc9697e570de023bf9','alice@example.org',1799157540,'shown_games','[{"game":15,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'adac0a0b4ffca4133c108e473be4e0ea27ef066cd07c1875af25a1fc68cdc1bc','carol@example.com',1799157540,'shown_games','[{"game":15,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'fb20c03c5d49aa77892554c820aa6f300c4bd6e3ec2fc0a94980f440c7498638','alice@example.org',1799157600,'shown_games','[{"game":16,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'a4e00c0586adca90def673642982f7548b361e7df0a073916c0a4de55a8cac54','dave@example.org',1799157600,'shown_games','[{"game":16,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'1dc0814deefb7952d7d0e4e21e540b2b5da83a1bde8369670b5e4b285c4bd858','carol@example.com',1799157660,'everything','[]',NULL);
INSERT INTO reply_keys VALUES(X'19d9470b4d84b9d62a743e7f380e61fff270fb226589077b136ecba59633a934','erin@example.org',1799157720,'everything','[]',NULL);
INSERT INTO reply_keys VALUES(X'ef6641b0a9faa2c2b8973d3cf06fa364a76dd713e765bffb4fddea18861757cf','bob@example.net',1799157780,'shown_games','[{"game":17,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'7070af535e7e6b4bea9182bd6d654d1a73d4d36d21378dbe856d260f1c1a66ae','hank@example.org',1799157780,'shown_games','[{"game":17,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'0e610a04137ecaf7149b886886552696827927e82028c9d5235662efb2c6a4ae','bob@example.net',1799157840,'shown_games','[{"game":17,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'cfdb757ba0cfe69d7315c621ac691228e3d1fa70066632973d2ad15d9efb0832','hank@example.org',1799157840,'shown_games','[{"game":17,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'9339cca736cb081d0db86b8c43c3894c08390bc5c88ac0987371f44bbd07d8de','carol@example.com',1799157900,'shown_games','[{"game":18,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'd7c27e09b0a5e00f21f99f0cd3f0c0e7be91429c7baa94206c1248080aa68942','bob@example.net',1799157900,'shown_games','[{"game":18,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'9a7ce1da36e824f1bd9b3cc517607e82a4093ab3f02c8265c40181dd5b65e3b6','carol@example.com',1799157960,'shown_games','[{"game":18,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'1deef21f3303b96fd6d5333a2c901148ea936c5f78e4d358f53a91418f88c56f','bob@example.net',1799157960,'shown_games','[{"game":18,"revision":0,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'6de334507c4a22de46a62b36e263ac9956821ebdb816460c69eaea01ba2629e6','alice@example.org',1799158020,'everything','[]',3);
INSERT INTO reply_keys VALUES(X'b9435d46853aa65198be887c6302f17ee6e1d97f11f48078d2fb7d02062bf590','carol@example.com',1799158080,'everything','[{"game":18,"revision":0,"offers":[]}]',4);
INSERT INTO reply_keys VALUES(X'f929b4dff15d87fa0edba21614f69e7508095421642f4dbd4d8df01c264b1444','dave@example.org',1799158140,'everything','[]',5);
INSERT INTO reply_keys VALUES(X'9a2afc14ec78a02f1db1bd04a85439abea06ab73ea53ff9067db725ba843d55a','dave@example.org',1799158200,'everything','[]',NULL);
INSERT INTO reply_keys VALUES(X'f8a2f64d837a45ae54ad1eefa518fd2cce11c0cabf225a7ae6b01b53a454e8d5','dave@new.example',1799158200,'everything','[]',6);
INSERT INTO reply_keys VALUES(X'82713b6c3965f9a556d1aa5d2c6235df6d6801e82b5b46cec79a47706fa92f80','bob@example.net',1799158260,'everything','[{"game":11,"revision":2,"offers":[]},{"game":17,"revision":0,"offers":[]},{"game":5,"revision":1,"offers":[]},{"game":8,"revision":2,"offers":[]},{"game":18,"revision":0,"offers":[]},{"game":10,"revision":0,"offers":[]},{"game":7,"revision":1,"offers":[]}]',NULL);
INSERT INTO reply_keys VALUES(X'a4dc6d66cfa483a5c487e0d22badd4ba7fdf3b1bc5250499df205efd12708bfd','bob@example.net',1799158320,'everything','[]',NULL);
INSERT INTO reply_keys VALUES(X'c5099327c6672fd7b0f53556faca32e3a441f289b98ad627a010017d8e9b141a','hank@example.org',1799158380,'shown_games','[{"game":17,"revision":1,"offers":[]}]',NULL);
CREATE TABLE awaited (
    digest   BLOB NOT NULL,
    game     INTEGER NOT NULL REFERENCES games,
    revision INTEGER NOT NULL,
    mail     TEXT NOT NULL CHECK (mail IN ('your_turn', 'final_warning', 'rejection')),
    PRIMARY KEY (digest, game)
) STRICT, WITHOUT ROWID;
INSERT INTO awaited VALUES(X'c5099327c6672fd7b0f53556faca32e3a441f289b98ad627a010017d8e9b141a',17,1,'your_turn');
CREATE TABLE tallies (
    subject TEXT NOT NULL,
    kind    TEXT NOT NULL,
    count   INTEGER NOT NULL,
    expires INTEGER NOT NULL,
    PRIMARY KEY (subject, kind)
) STRICT, WITHOUT ROWID;
INSERT INTO tallies VALUES('','unproven',2,1799244420);
INSERT INTO tallies VALUES('1','challenges',2,1799243880);
INSERT INTO tallies VALUES('2','challenges',2,1799243820);
INSERT INTO tallies VALUES('2','invitations from',1,1799243820);
INSERT INTO tallies VALUES('3','challenges',2,1799243760);
INSERT INTO tallies VALUES('4','invitations from',1,1799244600);
INSERT INTO tallies VALUES('alice@example.org','proven',2,1799243880);
INSERT INTO tallies VALUES('alice@example.org','unproven',1,1799244420);
INSERT INTO tallies VALUES('bob@example.net','proven',4,1799243820);
INSERT INTO tallies VALUES('carol@example.com','proven',4,1799243760);
INSERT INTO tallies VALUES('carol@example.com','unproven',1,1799244480);
INSERT INTO tallies VALUES('dave@example.org','proven',2,1799244540);
INSERT INTO tallies VALUES('dave@new.example','invitations to',1,1799244600);
INSERT INTO tallies VALUES('erin@example.org','proven',1,1799244120);
INSERT INTO tallies VALUES('grace@example.org','invitations to',1,1799243820);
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
INSERT INTO archived_games VALUES(1,-1,'chess',-1,-2,2,20190302,0,0,'1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# ');
INSERT INTO archived_games VALUES(2,-2,'chess',-2,-1,1,20200000,0,0,'1. d4 d5 2. Nf3 Nf6 3. e3 e6 4. Bd3 Bd6 5. O-O O');
INSERT INTO archived_games VALUES(3,-3,'chess',-3,-2,0,20210630,0,0,'1. Nf3 Nf6 2. d4 d5 3. Bf4 ');
INSERT INTO archived_games VALUES(4,-4,'chess',-4,-4,NULL,0,0,0,'');
INSERT INTO archived_games VALUES(5,-5,'marseillais',-1,-3,2,20220115,0,0,'1. e4 e5,d5 2. Nf3,Nc3 ');
INSERT INTO archived_games VALUES(6,1,'chess',1,2,0,20270104,0,1,'1. f3 e5 2. g4 Qh4# ');
INSERT INTO archived_games VALUES(7,2,'marseillais',1,3,0,20270104,1,1,'1. e4 d5,e5 ');
INSERT INTO archived_games VALUES(8,3,'chess',6,2,0,20270104,0,1,'1. d4 d5 ');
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
INSERT INTO archived_texts VALUES(1,X'52a54c0f9028dd92c7d8a2d7a567fc0a',replace('[Event "mate"]\n[Site "Bennekom"]\n[Date "2019.03.02"]\n[Round "1"]\n[White "?"]\n[Black "?"]\n[Result "1-0"]\n[ECO "C23"]\n','\n',char(10)),'1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#',7,1);
INSERT INTO archived_texts VALUES(2,X'3d302d6026f38bb419b55b79ff0ebd4b',replace('[Event "direct"]\n[Site "Bennekom"]\n[Date "2020.??.??"]\n[Round "2"]\n[White "?"]\n[Black "?"]\n[Result "1/2-1/2"]\n','\n',char(10)),'1. d4 d5 2. Nf3 Nf6 3. e3 e6 4. Bd3 Bd6 5. O-O O-O 6. c4 dxc4 7. Bxc4',13,1);
INSERT INTO archived_texts VALUES(3,X'dad629bc407c09b306968644e928f640',replace('[Event "transposed"]\n[Site "Ede"]\n[Date "2021.06.30"]\n[Round "3"]\n[White "?"]\n[Black "?"]\n[Result "0-1"]\n','\n',char(10)),'1. Nf3 Nf6 2. d4 d5 3. Bf4',5,1);
INSERT INTO archived_texts VALUES(4,X'2c500105ffa8d0aaa3654c5715548059',replace('[Event "ending"]\n[Site "?"]\n[Date "????.??.??"]\n[Round "?"]\n[White "?"]\n[Black "?"]\n[Result "*"]\n[SetUp "1"]\n[FEN "8/4P1k1/8/8/8/8/8/4K3 b - - 0 60"]\n','\n',char(10)),'60... Kf6 61. e8=Q',2,1);
INSERT INTO archived_texts VALUES(5,X'b66647513bc02536a075cdfa6a465be7',replace('[Event "double"]\n[Site "Ede"]\n[Date "2022.01.15"]\n[Round "1"]\n[White "?"]\n[Black "?"]\n[Result "1-0"]\n[Variant "marseillais"]\n','\n',char(10)),'1. e4 e5,d5 2. Nf3,Nc3',3,1);
INSERT INTO archived_texts VALUES(6,X'3347705527941a48bf497ae3d0fc388d',replace('[Event "Correspondence game #1"]\n[Site "doublepost"]\n[Date "2027.01.04"]\n[Round "-"]\n[White "?"]\n[Black "?"]\n[Result "0-1"]\n[Clock "7d"]\n[EndDate "2027.01.04"]\n[Termination "normal"]\n','\n',char(10)),'1. f3 e5 2. g4 Qh4#',4,1);
INSERT INTO archived_texts VALUES(7,X'2ef67b667edc1441d6ee51170c04e1c6',replace('[Event "Correspondence game #2"]\n[Site "doublepost"]\n[Date "2027.01.04"]\n[Round "-"]\n[White "?"]\n[Black "?"]\n[Result "0-1"]\n[Clock "7d"]\n[Private "yes"]\n[EndDate "2027.01.04"]\n[Termination "normal"]\n[Variant "marseillais"]\n','\n',char(10)),'1. e4 d5,e5',2,1);
INSERT INTO archived_texts VALUES(8,X'2a7c2b9c363c4e358699e5b21a87ce84',replace('[Event "Correspondence game #3"]\n[Site "doublepost"]\n[Date "2027.01.04"]\n[Round "-"]\n[White "?"]\n[Black "?"]\n[Result "0-1"]\n[Clock "7d"]\n[EndDate "2027.01.04"]\n[Termination "normal"]\n','\n',char(10)),'1. d4 d5',2,1);
CREATE TABLE archived_rule_sets (rules TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
INSERT INTO archived_rule_sets VALUES('chess');
INSERT INTO archived_rule_sets VALUES('marseillais');
CREATE TABLE imported_names (
    id    INTEGER PRIMARY KEY,
    name  TEXT NOT NULL UNIQUE,
    -- Its words in lower case, each between spaces.
    words TEXT NOT NULL
) STRICT;
INSERT INTO imported_names VALUES(-4,'?','  ');
INSERT INTO imported_names VALUES(-3,'Bakerman, Sue',' bakerman sue ');
INSERT INTO imported_names VALUES(-2,'Baker, Tom',' baker tom ');
INSERT INTO imported_names VALUES(-1,'Müller, Anna',' müller anna ');
CREATE TABLE position_buckets (id INTEGER PRIMARY KEY, entries BLOB NOT NULL) STRICT;
INSERT INTO position_buckets VALUES(50,X'0410579c23013deb8cfeceb2');
INSERT INTO position_buckets VALUES(163,X'06b0e2c7765234001e5bba45');
INSERT INTO position_buckets VALUES(187,X'02c00d66e2e1c0be1978d4cf08c00d66e2e1c0be1978d4cf');
INSERT INTO position_buckets VALUES(288,X'01705caa408dae5013b487c905705caa408dae50aa58c93f07705caa408dae50aeffeef2');
INSERT INTO position_buckets VALUES(310,X'02109f32efcddb440ce9c2ab');
INSERT INTO position_buckets VALUES(496,X'045063a4c31ba1345983cd3a');
INSERT INTO position_buckets VALUES(521,X'0250546d8d237f86850dabd2');
INSERT INTO position_buckets VALUES(563,X'02a0726a994f8067dd150533');
INSERT INTO position_buckets VALUES(581,X'0330284f87eb0af71978d4cf');
INSERT INTO position_buckets VALUES(611,X'063044dc57724d6d13b487c9');
INSERT INTO position_buckets VALUES(623,X'05702ecacf37732700000000');
INSERT INTO position_buckets VALUES(816,X'01604c8e0491ed75b64324b0');
INSERT INTO position_buckets VALUES(911,X'03b0fa6fc58ae94400000000');
INSERT INTO position_buckets VALUES(968,X'027055894b462677672524cb');
INSERT INTO position_buckets VALUES(1054,X'01e0068339219a949fc29283');
INSERT INTO position_buckets VALUES(1098,X'0120e61762a728d6a560c80d');
INSERT INTO position_buckets VALUES(1293,X'017066bea17ce86acefe595902907a0f9b8a8c0c1ef846c4');
INSERT INTO position_buckets VALUES(1403,X'0290c2e213d8c80a2c6dca7d');
INSERT INTO position_buckets VALUES(1498,X'0670e92d0923573bb92a9d42');
INSERT INTO position_buckets VALUES(1553,X'06103d2ce7a012ba00000000');
INSERT INTO position_buckets VALUES(1659,X'02203c7d58f169ad30bb5adc03203c7d58f169ad52a773d9');
INSERT INTO position_buckets VALUES(1940,X'0140fbd889edc528672524cb');
INSERT INTO position_buckets VALUES(2165,X'0250a76d25fac89bac39566f');
INSERT INTO position_buckets VALUES(2167,X'035036fd7d8ae309672524cb');
INSERT INTO position_buckets VALUES(2185,X'01f0524b29052aa766bb05c302f0524b29052aa712c3e7db03f0524b29052aa715037bfc05f0524b29052aa766bb05c306f0524b29052aa75656d9ad07f0524b29052aa766bb05c308f0524b29052aa712c3e7db');
INSERT INTO position_buckets VALUES(2361,X'0280cf2ad1e5fc0400000000');
INSERT INTO position_buckets VALUES(2379,X'0380fb4f3025cbdc12c3e7db');
INSERT INTO position_buckets VALUES(2521,X'02f053c61fbe9ea715037bfc08f053c61fbe9ea700000000');
INSERT INTO position_buckets VALUES(2783,X'0270920dbde213e0c1f27ce5');
INSERT INTO position_buckets VALUES(2835,X'0480d0fc0ff5492600000000');
INSERT INTO position_buckets VALUES(3546,X'01404ace632ca6f300000000');
INSERT INTO position_buckets VALUES(3620,X'0260447accea277830dc5874');
INSERT INTO position_buckets VALUES(3905,X'05602c6bc2d8a765ab196eaa07602c6bc2d8a76500000000');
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
INSERT INTO ratings VALUES('chess',1,1337.6891060937023212,290.31896371798040945,0.059999675372338141798,1799064720);
INSERT INTO ratings VALUES('chess',2,1750.5421098017520762,256.34516998314427383,0.059999052127923432897,1799065380);
INSERT INTO ratings VALUES('chess',6,1383.3580792733678208,286.92720667234573284,0.059999277078063059653,1799065380);
INSERT INTO ratings VALUES('marseillais',1,1337.6891060937023212,290.31896371798040945,0.059999675372338141798,1799065020);
INSERT INTO ratings VALUES('marseillais',3,1662.3108939062976787,290.31896371798040945,0.059999675372338141798,1799065020);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('outbox',131);
INSERT INTO sqlite_sequence VALUES('challenges',18);
INSERT INTO sqlite_sequence VALUES('holds',6);
INSERT INTO sqlite_sequence VALUES('set_aside',1);
CREATE INDEX outbox_by_recipient ON outbox (recipient, id);
CREATE INDEX outbox_by_urgency ON outbox (urgent DESC, id);
CREATE INDEX aliases_by_player ON aliases (player);
CREATE INDEX challenges_open ON challenges (lapses) WHERE lapses IS NOT NULL;
CREATE INDEX challenges_by_challenger ON challenges (challenger, lapses) WHERE lapses IS NOT NULL;
CREATE INDEX challenges_by_invitee ON challenges (invitee, challenger);
CREATE INDEX games_by_white ON games (white, ending IS NULL);
CREATE INDEX games_by_black ON games (black, ending IS NULL);
CREATE INDEX games_by_alarm ON games (alarm) WHERE alarm IS NOT NULL;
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
COMMIT;
