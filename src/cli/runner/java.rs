//! Reads from a Java source the names that `javac` and `java` must be told.

use super::tokens::{is_word, tokens};

#[derive(Default)]
pub struct JavaClasses {
    /// The public class, after which the file must be named.
    pub public: Option<String>,
    /// The class with `main`, as `java` spells it.
    pub main: Option<String>,
}

impl JavaClasses {
    /// Finds the classes in `source`. `stem` is its file's name without the extension.
    pub fn read(source: &str, stem: &str) -> Self {
        let tokens = tokens(source);
        let mut classes = Self::default();
        let mut package = String::new();
        // For each open brace, the class whose body it starts.
        let mut braces: Vec<Option<&str>> = Vec::new();
        let mut declared = None;
        let mut is_public = false;
        // Of several classes with `main`, the public one is run, or else the one that the file is
        // named after, or else `Main`, or else the first.
        let mut best_rank = None;
        for index in 0..tokens.len() {
            match tokens[index..] {
                ["package", ref rest @ ..] => {
                    package = rest.iter().copied().take_while(|&token| token != ";").collect();
                    package.push('.');
                }
                ["public", ..] if braces.is_empty() => is_public = true,
                ["class" | "interface" | "enum" | "record", name, ..] if is_word(name) => {
                    declared = Some(name);
                    if is_public {
                        classes.public = Some(name.into());
                        is_public = false;
                    }
                }
                ["{", ..] => braces.push(declared.take()),
                ["}", ..] => _ = braces.pop(),
                ["void", "main", "(", ref rest @ ..] if takes_strings(rest) => {
                    let path: Vec<_> = braces.iter().flatten().copied().collect();
                    let rank =
                        (braces == [classes.public.as_deref()], path == [stem], path == ["Main"]);
                    if best_rank < Some(rank) {
                        best_rank = Some(rank);
                        classes.main = Some(package.clone() + &path.join("$"));
                    }
                }
                _ => {}
            }
        }
        classes
    }
}

fn takes_strings(parameters: &[&str]) -> bool {
    parameters.iter().take_while(|&&token| token != ")").any(|&token| token == "String")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_public_class_and_the_main_class_are_found() {
        let cases = [
            ("public final class A { MAIN }", Some("A"), "A"),
            ("class Pair { public int x; } class B { public class C {} MAIN }", None, "B"),
            ("package a.b; class Test { MAIN } public class É { MAIN }", Some("É"), "a.b.É"),
            ("// public class X {\n/* public class Y \\*/ class Z { MAIN }", None, "Z"),
            (r#"class S { char c = '{', d = '\''; String s = "\"}"; MAIN }"#, None, "S"),
            ("public class O { Object o = O.class; static class I { MAIN } }", Some("O"), "O$I"),
            ("class Test { MAIN } class Main { MAIN } class Solution { MAIN }", None, "Solution"),
            ("class Helper { MAIN } class Main { MAIN }", None, "Main"),
            ("public class A { MAIN } class Main { MAIN }", Some("A"), "A"),
            ("class S { void main(int x) {} } class T { MAIN }", None, "T"),
            ("class Solver { void main() {} } class Main { MAIN }", None, "Main"),
        ];
        for (source, public_class, main_class) in cases {
            let source = source.replace("MAIN", "public static void main(String[] args) {}");
            let found = JavaClasses::read(&source, "Solution");
            assert_eq!(found.public.as_deref(), public_class, "{source}");
            assert_eq!(found.main.unwrap(), main_class, "{source}");
        }
    }
}
