//! The style sheet, the scripts, and the pieces, which come from the same drawings as the mail's picture.

use include_dir::{Dir, include_dir};

static ASSETS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets");
static ART: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/art");

fn text(folder: &Dir<'static>, name: &str) -> Option<&'static str> {
    folder.get_file(name)?.contents_utf8()
}

/// Such as `wN` and `bN`.
fn pieces() -> impl Iterator<Item = String> {
    let drawings = ART.get_dir("pieces").into_iter().flat_map(Dir::files);
    let letters = drawings.filter_map(|file| file.path().file_stem()?.to_str());
    letters.flat_map(|letter| ["w", "b"].map(|side| format!("{side}{letter}")))
}

/// Those that the style sheet names, and no page.
pub fn piece_files() -> impl Iterator<Item = String> {
    pieces().map(|piece| format!("{piece}.svg"))
}

/// An asset's content type and text.
pub fn find(name: &str) -> Option<(&'static str, String)> {
    match name.rsplit_once('.')? {
        (_, "js") => Some(("text/javascript; charset=utf-8", text(&ASSETS, name)?.to_owned())),
        (_, "css") => {
            let rule = |piece| format!(".{piece} {{ background-image: url({piece}.svg); }}\n");
            Some((
                "text/css; charset=utf-8",
                text(&ASSETS, name)?.to_owned() + &pieces().map(rule).collect::<String>(),
            ))
        }
        (piece, "svg") => {
            let (side, letter) = piece.split_at_checked(1)?;
            let white = text(&ART, &format!("pieces/{letter}.svg"))?;
            let style = format!("</title><style>{}</style>", text(&ART, "black.css")?);
            let drawing = match side {
                "w" => white.to_owned(),
                "b" => white.replace("</title>", &style),
                _ => return None,
            };
            Some(("image/svg+xml", drawing))
        }
        _ => None,
    }
}
