//! Recognises what clients write in front of another person's mail.

use super::line::BodyLine;

/// An attribution is never longer, even with a long name and a reply key in it.
const LONGEST: usize = 400;
/// The first line of a wrapped one is longer than `leave until 3 April 2027`.
const SHORTEST_WRAPPED: usize = 32;

const WROTE: &str = "wrote|writes|quoting|schrieb|zitat von|schreef|a écrit|escribió|ha scritto|\
    escreveu|va escriure|skrev|kirjoitti|napisał|pisze|napsal|napísal|írta|a scris|yazdı|έγραψε|\
    написал|написав|пишет|כתב|كتب|写道|寫道|書きました|のメッセージ|작성|menulis|đã viết";

/// Titles over text that follows with no quote marks, and is not the sender's.
const TITLES: &str = "begin pgp signature|original message|original mail|original email|forwarded message|\
    begin forwarded message|reply message|ursprüngliche nachricht|original-nachricht|\
    originalnachricht|weitergeleitete nachricht|anfang der weitergeleiteten nachricht|\
    oorspronkelijk bericht|origineel bericht|doorgestuurd bericht|begin doorgestuurd bericht|\
    message d'origine|message original|mail original|message transféré|\
    début du message réexpédié|mensaje original|mensaje reenviado|inicio del mensaje reenviado|\
    messaggio originale|messaggio inoltrato|inizio messaggio inoltrato|mensagem original|\
    mensagem encaminhada|ursprungligt meddelande|oprindelig meddelelse|opprinnelig melding|\
    alkuperäinen viesti|wiadomość oryginalna|oryginalna wiadomość|původní zpráva|původní e-mail|\
    исходное сообщение|пересылаемое сообщение|原始邮件|元のメッセージ|원본 메시지";

/// From, Sent, To and Subject, as Outlook and its kin repeat them.
const LABELS: [&str; 4] = [
    "from|von|van|de|da|från|fra|lähettäjä|od|feladó|kimden|από|от|от кого|від|发件人|寄件者|差出人|보낸 사람",
    "sent|date|gesendet|datum|verzonden|envoyé|enviado|enviado el|enviada em|fecha|inviato|data|\
     skickat|sendt|dato|lähetetty|wysłano|odesláno|отправлено|дата|发送时间|送信日時|보낸 날짜",
    "to|an|aan|à|pour|para|a|till|til|vastaanottaja|do|komu|кому|收件人|宛先|받는 사람",
    "subject|betreff|onderwerp|objet|sujet|asunto|oggetto|assunto|ämne|emne|aihe|temat|předmět|\
     тема|主题|件名|제목",
];

const REPLY_PREFIXES: &str = "re|aw|antw|antwort|sv|vs|r|rif|ref|res|odp|ynt|отв|ответ|回复|答复|\
    fw|fwd|wg|tr|rv|i|enc|doorst|vb|vl|pd|转发";

pub fn is_reply_subject(subject: &str) -> bool {
    // Some clients count: `Re[2]:`, `Re(2):`.
    let prefix = subject.split_once(':').and_then(|(prefix, _)| prefix.split(['[', '(']).next());
    prefix.is_some_and(|prefix| is_listed(prefix.trim(), REPLY_PREFIXES))
}

/// How many lines at the start of `lines` say "On Monday, Bob wrote:", if any do.
pub fn length(lines: &[BodyLine]) -> Option<usize> {
    let first = &lines.first()?.text;
    // Gmail may wrap just before an address's `>`, so that the rest passes for a quoted line.
    let ends_in_address = first.rsplit_once('<').is_some_and(|(_, end)| end.contains('@'));
    if ends_in_address && has_date(first) && lines.get(1).is_some_and(|next| next.is_quoted) {
        return Some(1);
    }
    let run = lines.iter().take(3).take_while(|line| line.is_unquoted_text());
    let most = run.take_while(|line| line.text.len() <= LONGEST).count();
    // The date opens an attribution, so a line above a date is the sender's own.
    let opens = first.len() >= SHORTEST_WRAPPED && has_date(first);
    let wrapped = lines.iter().take(most).skip(1).take_while(|line| opens && !has_date(&line.text));
    let lengths = 1..=most.min(1 + wrapped.count());
    let text = |length: usize| {
        let text: Vec<&str> = lines[..length].iter().map(|line| line.text.as_str()).collect();
        text.join(" ").to_lowercase()
    };
    let is_closed = |&length: &usize| {
        let last = &lines[length - 1].text;
        last.ends_with(':') || last.starts_with("--") && last.ends_with("--")
    };
    let by_colon = lengths.clone().find(is_closed).filter(|&length| {
        let next = lines[length..].iter().find(|line| !line.is_blank());
        attributes_with_colon(&text(length), next)
    });
    by_colon.or_else(|| lengths.into_iter().find(|&length| attributes_without_colon(&text(length))))
}

/// "As I wrote on the phone, this is my move:" has the verb too, but nothing else.
fn attributes_with_colon(text: &str, next: Option<&BodyLine>) -> bool {
    const LONGEST_BARE: usize = 5;
    let signs =
        count([has_date(text), text.contains('@'), next.is_some_and(|line| line.is_quoted)]);
    let is_bare = text.split(' ').count() <= LONGEST_BARE || ends_in_verb(text);
    signs >= 2 || has_verb(text) && (signs > 0 || is_bare)
}

/// With no colon it could be a sentence, so more signs are needed.
fn attributes_without_colon(text: &str) -> bool {
    let signs = count([has_year(text), has_time(text), text.contains('@'), ends_in_verb(text)]);
    let ends_in_address = text.ends_with('>') && text.contains('@') && !text.contains("<mailto:");
    has_verb(text) && signs >= 2 || ends_in_address && signs >= 3
}

fn count<const N: usize>(signs: [bool; N]) -> usize {
    signs.into_iter().filter(|&sign| sign).count()
}

fn has_verb(text: &str) -> bool {
    WROTE.split('|').any(|verb| text.contains(verb))
}

fn ends_in_verb(text: &str) -> bool {
    let text = text.trim_end_matches([':', '.', '-', ' ']);
    WROTE.split('|').any(|verb| text.ends_with(verb))
}

/// Whether a mail that has no quote marks begins here, under a title or a block of headers.
pub fn opens_unmarked_mail(lines: &[BodyLine]) -> bool {
    lines.first().is_some_and(|first| {
        is_title(&first.text) || label(&first.text).is_some() && is_header_block(lines)
    })
}

fn is_title(text: &str) -> bool {
    let title = text.trim_matches(['-', '_', '=', '*', ':', ' ']);
    title.len() < text.len() && is_listed(title, TITLES)
}

fn is_header_block(lines: &[BodyLine]) -> bool {
    // Some clients space the block out with blank lines, and a long header may be wrapped.
    let block = || lines.iter().take(8).filter(|line| line.is_unquoted_text());
    let has = |names: &str| block().filter_map(|l| label(&l.text)).any(|l| is_listed(l, names));
    let opening = lines.first().and_then(|line| label(&line.text)).unwrap_or_default();
    if LABELS.iter().any(|names| is_listed(opening, names)) {
        return LABELS.into_iter().filter(|names| has(names)).count() >= 2;
    }
    // In a language that is not listed, the shape must do: a sender, then a date and more.
    let fields = || lines.iter().take(5).take_while(|line| label(&line.text).is_some());
    fields().count() >= 3
        && fields().take(1).any(|line| line.text.contains('@'))
        && fields().any(|line| has_date(&line.text))
}

/// The `From` of `From: Bob`, `*From:* Bob` or `De : Bob`.
fn label(text: &str) -> Option<&str> {
    let colon = text.bytes().take(48).position(|byte| byte == b':')?;
    let label = text[..colon].trim_matches(['*', ' ']);
    let is_words = label.chars().all(|c| c.is_alphabetic() || c == ' ' || c == '-');
    (is_words && !label.is_empty()).then_some(label)
}

/// No move has a year or a time of day: ICCF numbers have no 0 or 9.
fn has_date(text: &str) -> bool {
    has_year(text) || has_time(text)
}

fn has_year(text: &str) -> bool {
    let is_year = |number: &str| number.len() == 4 && ["19", "20"].contains(&&number[..2]);
    let words = text.split(' ').filter(|word| !word.contains('@'));
    words.flat_map(|word| word.split(|c: char| !c.is_ascii_digit())).any(is_year)
}

fn has_time(text: &str) -> bool {
    text.as_bytes().windows(4).any(|bytes| {
        bytes[1] == b':' && [bytes[0], bytes[2], bytes[3]].iter().all(u8::is_ascii_digit)
    })
}

fn is_listed(text: &str, list: &str) -> bool {
    let text = if text.len() <= LONGEST { text.to_lowercase() } else { return false };
    list.split('|').any(|entry| entry == text)
}
