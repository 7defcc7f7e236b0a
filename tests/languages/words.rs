//! The lists in each `words.txt`, against the grammar and against each other.

use std::collections::HashMap;

use doublepost::internals::command::{Command, verbs};
use doublepost::internals::notation::{self, Shape};
use doublepost::internals::phrases::{LanguageCode, Languages, built_in_words, folded, parts};

use crate::{command, translations};

/// Short first names of our countries, and what else stands alone under a mail.
const NAMES: &str = "ada alain ale ana anna arne bas bea ben bo cees chris dan dick ed eva fede gerd gino hans ida ina jan jo joop juan kees lea leo lia luc luca \
    mara marc max mia nico nina noa ole otto paco paul pepe pia piet remi remy rik rita rob ruud sal sara teo tim tom ton udo ugo ulli uwe val wim yves tel fax mobil name web email";

/// Each entry of a part, with its language and its English.
fn entries(part: &str) -> Vec<(&'static str, String, String)> {
    let mut entries = Vec::new();
    for (code, text) in built_in_words() {
        for (_, text) in parts(text).into_iter().filter(|(name, _)| name == part) {
            for (english, own) in text.lines().filter_map(|line| line.split_once('=')) {
                entries.extend(
                    own.split(',')
                        .map(|own| (code, own.trim().to_owned(), english.trim().to_owned())),
                );
            }
        }
    }
    assert!(!entries.is_empty());
    entries
}

#[track_caller]
fn none_of(faults: impl Iterator<Item = String>) {
    let faults: Vec<String> = faults.collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn each_line_is_its_english_command_however_it_is_typed() {
    let is_read = |(code, own, english): &(&str, String, String)| {
        let meant = command("en", english).filter(|meant| !matches!(meant, Command::Faulty(_)));
        let spellings =
            [own.clone(), own.to_uppercase() + "!", folded(own), own.replace('\'', "’")];
        meant.is_some() && spellings.iter().all(|line| command(code, line) == meant)
    };
    none_of(
        entries("lines").iter().filter(|entry| !is_read(entry)).map(|entry| format!("{entry:?}")),
    );
}

#[test]
fn each_verb_stands_for_one_of_ours() {
    let is_ours = |english: &str| {
        verbs()
            .chain(["play", "note:", "unblock", "game"])
            .any(|verb| english.split(' ').next() == Some(verb))
    };
    none_of(
        entries("verbs")
            .iter()
            .filter(|(_, _, english)| !is_ours(english))
            .map(|entry| format!("{entry:?}")),
    );
}

#[test]
fn help_explains_each_verb_and_line() {
    let is_explained = |(code, own, english): &(&str, String, String)| {
        let help = Languages::built_in().get(&LanguageCode::new(code)).words.native("help");
        let page = command("en", &format!("help {english}"));
        let is_a_page = page != command("en", "help") && !english.contains(' ');
        !is_a_page || command(code, &format!("{help} {}", own.trim_end_matches(':'))) == page
    };
    let all = ["verbs", "lines"].into_iter().flat_map(entries);
    none_of(all.filter(|entry| !is_explained(entry)).map(|entry| format!("{entry:?}")));
}

#[test]
fn no_command_is_a_turn_a_name_or_a_courtesy() {
    let languages = Languages::built_in();
    let known = &languages.courtesies;
    let is_taken = |own: &str| {
        let (word, mut all_letters) = (folded(own), translations().into_iter().chain(["en"]));
        all_letters.any(|letters| notation::shape(own, letters.parse().unwrap()) != Shape::Prose)
            || NAMES.split_whitespace().any(|name| name == word.trim_end_matches(':'))
            || word.split(' ').all(|word| {
                known.greetings.contains(word)
                    || known.closings.contains(word)
                    || known.fillers.contains(word)
            }) && word.split(' ').any(|word| !known.fillers.contains(word))
    };
    none_of(
        ["lines", "verbs"]
            .into_iter()
            .flat_map(entries)
            .filter(|(_, own, _)| is_taken(own))
            .map(|entry| format!("{entry:?}")),
    );
}

#[test]
fn a_line_means_the_same_in_every_language_that_has_it() {
    let mut meanings = HashMap::new();
    none_of(entries("lines").into_iter().filter_map(|(code, own, english)| {
        let first = meanings
            .entry(folded(&own))
            .or_insert_with(|| command("en", &own).or_else(|| command("en", &english)));
        (*first != command("en", &english)).then(|| format!("{code}: {own} is {first:?} elsewhere"))
    }));
}

#[test]
fn the_everyday_forms_are_understood() {
    let forms = [
        ("accept", "de Annehmen|nl Akkoord|fr J'accepte|es Acepto|it Accetto"),
        ("resign", "de Ich gebe auf|nl Ik geef op|fr J’abandonne|es ¡Me rindo!|it Abbandono"),
        ("draw", "de Remis|nl remise|fr nulle|es tablas|it patta"),
        ("help", "de Hilfe|nl hulp|fr aide|es ayuda|it aiuto"),
        ("help draw", "de Hilfe Remis|nl hulp remise|fr aide nulle|es ayuda tablas|it aiuto patta"),
        (
            "challenge house easy",
            "de spiele gegen den Computer leicht|nl speel tegen de computer makkelijk|fr défier l'ordinateur niveau facile|es retar a la máquina fácil|it sfida il computer facile",
        ),
        (
            "challenge house level 6",
            "de spiele gegen den Computer schwer|nl speel tegen de computer moeilijk|fr défier l'ordinateur difficile|es retar a la máquina difícil|it sfida il computer difficile",
        ),
        (
            "rematch level 2",
            "de Revanche Stufe 2|nl revanche niveau 2|fr revanche niveau 2|es revancha nivel 2|it rivincita livello 2",
        ),
        (
            "rematch medium",
            "de Revanche mittel|nl revanche gemiddeld|fr revanche moyen|es revancha medio|it rivincita medio",
        ),
        (
            "puzzle marseillais",
            "de Rätsel Marseiller Schach|nl puzzel marseillais|fr exercice marseillais|es ejercicio marseillais|it esercizio marseillais",
        ),
        ("yes", "de ja|nl ja|fr oui|es si|it sì"),
        (
            "O-O",
            "de kurze Rochade|nl korte rokade|fr petit roque|es enroque corto|it arrocco corto",
        ),
        ("e4 and d4", "de e4 und d4|nl e4 en d4|fr e4 et d4|es e4 y d4|it e4 e d4"),
        (
            "if e5 then d4",
            "de wenn e5, dann d4|nl als e5 dan d4|fr si e5 alors d4|es si e5 entonces d4|it se e5 allora d4",
        ),
        (
            "leave until 10 Jan",
            "de Urlaub bis 10.1.|nl vakantie tot 10-1|fr congé jusqu'au 10/01|es vacaciones hasta el 10 de enero|it ferie fino al 10/1",
        ),
        // As our own mails write it.
        (
            "leave until Sun 10 Jan",
            "de Urlaub bis So., 10. Jan.|nl vakantie tot zo 10 jan|fr congé jusqu'au dim. 10 janv.|es vacaciones hasta el domingo 10 ene|it ferie fino a domenica 10 gen",
        ),
        (
            "leave until Sun 9 May 10:36 UTC",
            "de Urlaub bis So., 9. Mai, 10:36 UTC|nl vakantie tot zo 9 mei 10:36 CET|fr congé jusqu'au dim. 9 mai à 10:36 UTC|es vacaciones hasta el domingo 9 may (10:36 UTC)|it ferie fino a domenica 9 mag (10:36 UTC)",
        ),
        (
            "leave from 9 Mar to 14 Mar",
            "de Urlaub vom Di., 9. März bis So., 14. März|de Urlaub vom So., 9. März bis 14. März|nl vakantie van di 9 mrt tot zo 14 mrt|fr congé du mar. 9 mars au dim. 14 mars|es vacaciones del martes 9 mar al domingo 14 mar|it ferie da martedì 9 mar a domenica 14 mar",
        ),
        (
            "leave until Friday",
            "de Urlaub bis Fr.|nl vakantie tot vr|fr congé jusqu'à ven.|de Urlaub bis Freitag|nl vakantie tot vrijdag|fr congé jusqu'à vendredi|es vacaciones hasta el viernes|it ferie fino a venerdi",
        ),
        (
            "leave 30d",
            "de Urlaub einen Monat|nl verlof een maand|fr congé un mois|es vacaciones un mes|it ferie 1 mese",
        ),
        (
            "leave 14d",
            "de Urlaub 2 Wochen|nl verlof 14 dagen|fr conge 2 semaines|es vacaciones 14 días|it ferie 2 settimane",
        ),
        (
            "leave from 1 Jul to 21 Jul",
            "de Urlaub vom 1.7. bis 21.7.|nl vakantie van 1 juli tot 21 juli|fr congé du 1er au 21 juillet|es vacaciones del 1 al 21 de julio|it ferie dal 1 al 21 luglio",
        ),
    ];
    let cases = forms
        .into_iter()
        .flat_map(|(english, lines)| lines.split('|').map(move |line| (english, line)));
    let is_read = |&(english, line): &(&str, &str)| {
        command("en", english).is_some()
            && command(&line[..2], &line[3..]) == command("en", english)
    };
    none_of(
        cases
            .filter(|case| !is_read(case))
            .map(|(_, line)| format!("{line} is {:?}", command(&line[..2], &line[3..]))),
    );
}
