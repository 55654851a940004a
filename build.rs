//! Builds the migrations and the catalogue into the binary.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Resource,
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("migrations.rs"), migrations()?)?;
    fs::write(out.join("locales.rs"), locales()?)?;
    fs::write(out.join("messages.rs"), messages()?)?;
    Ok(())
}

/// What is in `folder`, in order of name. Hidden files, such as an editor's, are left out.
fn entries(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = std::path::absolute(entry?.path())?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        if !name.starts_with('.') {
            entries.push((name, path));
        }
    }
    entries.sort();
    Ok(entries)
}

/// For each database, a list of every migration's version, description and SQL.
/// sqlx's own macro would compile SQLite and both drivers a second time, for the host.
fn migrations() -> Result<String> {
    let mut code = String::new();
    for database in ["sqlite", "postgres"] {
        writeln!(code, "const {}: &[(i64, &str, &str)] = &[", database.to_uppercase())?;
        for (name, path) in entries(&Path::new("migrations").join(database))? {
            let (version, description) =
                name.split_once('_').ok_or("a migration is named like 0001_first_tables.sql")?;
            let (version, description) = (version.parse::<i64>()?, description.replace('_', " "));
            writeln!(code, "({version}, {description:?}, include_str!({path:?})),")?;
        }
        writeln!(code, "];")?;
    }
    Ok(code)
}

/// A list of each language's name, English first, with the id and source of each of its messages in order
/// of id. A syntax error fails the build.
fn locales() -> Result<String> {
    let mut folders = entries(Path::new("locales"))?;
    folders.sort_by_key(|(locale, _)| locale != "en-US");
    let mut code = String::from("pub(super) const LOCALES: &[(&str, &[(&str, &str)])] = &[");
    for (locale, folder) in folders {
        let mut messages = Vec::new();
        let is_fluent = |(_, file): &(String, PathBuf)| file.extension() == Some("ftl".as_ref());
        for (_, file) in entries(&folder)?.into_iter().filter(is_fluent) {
            let source = fs::read_to_string(&file)?;
            let resource =
                fluent_syntax::parser::parse(source.as_str()).map_err(|(_, errors)| {
                    let line = source[..errors[0].pos.start].split('\n').count();
                    format!("{}, line {line}: {}", file.display(), errors[0])
                })?;
            for entry in resource.body {
                let Entry::Message(message) = entry else { continue };
                let id = message.id.name.to_owned();
                let body = vec![Entry::Message(Message { comment: None, ..message })];
                messages.push((id, fluent_syntax::serializer::serialize(&Resource { body })));
            }
        }
        messages.sort();
        writeln!(code, "({locale:?}, &{messages:?}),")?;
    }
    Ok(code + "];")
}

/// A struct for each English message. Commands' descriptions are looked up by name instead.
fn messages() -> Result<String> {
    let mut code = String::new();
    for (name, file) in entries(Path::new("locales/en-US"))? {
        if name == "descriptions" {
            continue;
        }
        let source = fs::read_to_string(file)?;
        let resource = fluent_syntax::parser::parse(source.as_str()).map_err(|_| "bad Fluent")?;
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let (id, mut names) = (message.id.name, BTreeSet::new());
            message.value.iter().for_each(|pattern| collect_arguments(pattern, &mut names));
            let fields: String = names.iter().map(|name| format!("pub {name}: Text,")).collect();
            let pairs: String =
                names.iter().map(|name| format!("({name:?}, self.{name}),")).collect();
            writeln!(code, "pub struct {id} {{ {fields} }}")?;
            writeln!(
                code,
                "impl {id} {{ pub fn text(self) -> Text {{ Text::Message({id:?}, vec![{pairs}]) }} }}"
            )?;
        }
    }
    Ok(code)
}

fn collect_arguments<'a>(pattern: &Pattern<&'a str>, names: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(id.name);
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| collect_arguments(&variant.value, names));
        }
    }
}
